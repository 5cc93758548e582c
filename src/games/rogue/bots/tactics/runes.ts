// Choosing runes. Their moves are weighed with all others in `choices.ts`.
import { leastBy } from "../../../../engine/math.js";
import { tileOf } from "../../frame/reading.js";
import type { RuneFacts } from "../../frame/view.js";
import type { Situation, Tactic } from "../situation.js";

export const learnRune: Tactic = (situation) => {
  const { view, here, navigator, trip } = situation;
  const stone = view.runestone;
  if (!stone || trip.isLate || (trip.isHomeward && view.depth < view.deepest)) {
    return undefined;
  }
  if (here !== tileOf(stone)) {
    return navigator.toward(here, [tileOf(stone)]);
  }
  const rune = leastBy(stone.runes, (offer) => -appealOf(situation, offer));
  return rune && `learn ${rune.type}`;
};

function appealOf({ family }: Situation, rune: RuneFacts): number {
  return Number(rune.family === family) * 100 + (rune.use === "invoked" ? 0 : 1);
}
