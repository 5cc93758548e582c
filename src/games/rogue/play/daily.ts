// The result of a daily dungeon, which a player passes to friends.
import type { Frame, Setup } from "../../../engine/game.js";
import { counted, listed, withCommas } from "../../../engine/text.js";
import { aCreature } from "../frame/wording/creatures.js";
import { nameTerms } from "../frame/wording/terms.js";
import { rogue } from "../index.js";
import { dailyDate } from "../options.js";
import type { Rogue } from "../types.js";
import { finalEventOf } from "./summary.js";

/** No lines unless this is a daily game that has ended. They tell nothing of the map. */
export function dailyResult(frame: Frame<Rogue>, setup: Setup<Rogue>): string[] {
  const date = dailyDate(setup);
  if (date === undefined || frame.status === "playing") {
    return [];
  }
  const runes = frame.view.runes.map(({ name }) => name);
  return [
    `${rogue.title}, daily dungeon ${date}`,
    describeFate(frame),
    `Reached depth ${frame.view.deepest}, in a game of ${counted(frame.turn, "turn")}.`,
    ...(runes.length > 0 ? [`Runes: ${listed(runes)}.`] : []),
    `Played as ${nameTerms(frame.view)}.`,
  ];
}

function describeFate(frame: Frame<Rogue>): string {
  const fate = finalEventOf(frame);
  if (frame.status === "won") {
    const treasure = fate?.treasure ? `, ${withCommas(fate.treasure)} of it in treasure` : "";
    const victory = fate?.type === "escape" && fate.victory ? ` Victory: ${fate.victory}.` : "";
    return `Escaped with a score of ${withCommas(frame.score)}${treasure}.${victory}`;
  }
  if (fate?.type === "death") {
    const { depth, deepest } = frame.view;
    const when = depth < deepest ? " on the climb out" : "";
    const treasure = fate.treasure ? ` and treasure worth ${withCommas(fate.treasure)}` : "";
    return `Killed by ${aCreature(fate)}${when}, and lost ${withCommas(fate.xp)} experience${treasure}.`;
  }
  return fate?.type === "quit" ? "Gave up." : "Turned back with no score.";
}
