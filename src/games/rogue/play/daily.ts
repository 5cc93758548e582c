// The result of a daily dungeon, which a player passes to friends.
import type { Frame, Setup } from "../../../engine/game.js";
import { counted, withCommas } from "../../../engine/text.js";
import { aCreature } from "../frame/wording/creatures.js";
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
  return [
    `${rogue.title}, daily dungeon ${date}`,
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
