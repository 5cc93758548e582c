import { GAME_CARDS } from "../../../kit/play/games.js";
import { layOutTable } from "../../../kit/terminal/simulation/table.js";
import type { DungeonOdds } from "../frame/classic/odds/index.js";

export function describeOdds(odds: DungeonOdds, width: number): string[] {
  const percent = (chance: number): string => `${(chance * 100).toFixed(4)}%`;
  const sizes = [...odds.bySize, { ...odds, rooms: "All" }].map(({ rooms, win, meanScore }) => {
    return [String(rooms), percent(win), meanScore.toFixed(2)];
  });
  const deaths = odds.killedBy
    .toSorted((a, b) => b.chance - a.chance)
    .map(({ name, chance }) => [name, percent(chance)]);
  return [
    `${GAME_CARDS.small.title}: the exact chance of a win is ${percent(odds.win)}`,
    "This covers only the classic rules.",
    "",
    ...layOutTable({ head: ["Rooms", "Win", "Mean score"], rows: sizes, nameColumns: 1 }, width),
    "",
    ...layOutTable({ head: ["Killed by", "Chance"], rows: deaths, nameColumns: 1 }, width),
  ];
}
