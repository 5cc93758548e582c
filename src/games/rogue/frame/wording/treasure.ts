// Treasure in words: its curses, the gloating of hunters, and what an ending wins or loses.
import { rowOf } from "../../../../engine/game.js";
import { CURSES } from "../../rules/treasure/curses.js";
import type { Content } from "../../types.js";
import type { RogueEvent, Winnings } from "../events.js";

export function describeCurse({ type, curse }: Extract<RogueEvent, { curse: string }>): string {
  return type === "cursed"
    ? `Its curse is on you. ${rowOf(CURSES, curse).rule}`
    : "Its curse lifts.";
}

export function describeGloating(turns: number): string {
  return turns > 0
    ? `Your hunters stop to gloat for ${turns} turns, unless you hurt one or pick anything up.`
    : "The gloating is over.";
}

/** As in "30 experience and treasure worth 45". Empty if there is neither. */
export function describeWinnings({ xp, treasure = 0 }: Winnings): string {
  const parts = [xp > 0 && `${xp} experience`, treasure > 0 && `treasure worth ${treasure}`];
  return parts.filter(Boolean).join(" and ");
}

export function describeLoss(lost: Winnings): string {
  const winnings = describeWinnings(lost);
  return winnings ? `The barrow keeps your ${winnings}.` : "You had no experience to lose.";
}

export function describeEscape(won: Winnings & { victory?: string }, content: Content): string[] {
  const { xp, treasure = 0, victory } = won;
  if (xp + treasure === 0) {
    return ["You climb out as you came in, with no experience."];
  }
  const haul = treasure > 0 ? `, with ${describeWinnings(won)}` : "";
  const score = `You climb out into the daylight, alive${haul}. Your score is ${xp + treasure}.`;
  return victory === undefined ? [score] : [score, describeVictory(victory, content)];
}

export function describeVictory(victory: string, { treasures }: Content): string {
  const { ending = "" } = Object.values(treasures).find((row) => row.victory === victory) ?? {};
  return `Victory: ${victory}. ${ending}`.trimEnd();
}
