// The daily dungeon: its seed, and the result that a player passes to friends.
import type { Frame, Setup } from "../../../engine/game.js";
import { counted, withCommas } from "../../../engine/text.js";
import { GAME_CARDS } from "../../../kit/play/games.js";
import { aCreature } from "../frame/wording/creatures.js";
import type { Rogue } from "../types.js";
import { finalEventOf } from "./summary.js";

const DAILY_SEED = /^daily-(\d{4}-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\d|3[01]))$/;

/** Of the date in UTC, so that everyone has the same dungeon at the same moment. */
export function dailySeed(moment: { toISOString(): string }): string {
  const [date] = moment.toISOString().split("T");
  return `daily-${date}`;
}

/** Of a daily game. One on its seed with another depth or other content is practice, and has none. */
export function dailyDate({ seed, options }: Setup<Rogue>): string | undefined {
  const isUsualGame = options.depth === 1 && options.content === undefined;
  return isUsualGame ? DAILY_SEED.exec(seed)?.[1] : undefined;
}

/** No lines unless this is a daily game that has ended. They tell nothing of the map. */
export function dailyResult(frame: Frame<Rogue>, setup: Setup<Rogue>): string[] {
  const date = dailyDate(setup);
  if (date === undefined || frame.status === "playing") {
    return [];
  }
  return [
    `${GAME_CARDS.rogue.title}, daily dungeon ${date}`,
    describeFate(frame),
    `Reached depth ${frame.view.deepest}, in a game of ${counted(frame.turn, "turn")}.`,
  ];
}

function describeFate(frame: Frame<Rogue>): string {
  if (frame.status === "won") {
    return `Escaped with a score of ${withCommas(frame.score)}.`;
  }
  const fate = finalEventOf(frame);
  if (fate?.type === "death") {
    const { depth, deepest } = frame.view;
    const when = depth < deepest ? " on the climb out" : "";
    return `Killed by ${aCreature(fate)}${when}, and lost ${withCommas(fate.xp)} experience.`;
  }
  return fate?.type === "quit" ? "Gave up." : "Turned back with no score.";
}
