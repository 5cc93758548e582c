// Choosing runes. Their moves are weighed with all others in `choices.ts`.
import { leastBy } from "../../../../engine/math.js";
import { tileOf } from "../../frame/reading.js";
import type { RuneFacts } from "../../frame/view.js";
import type { Situation, Tactic } from "../situation.js";

/** About how many blows a power spares a bot in a fight. One that is not named here is taken for middling. */
const BLOWS_SPARED: Readonly<Record<string, number>> = {
  execute: 2,
  hurl: 2,
  vault: 1.8,
  hook: 1.7,
  lunge: 1.6,
  parting: 1.7,
  passing: 1.8,
  swap: 1.5,
  discord: 1.5,
  shove: 1.3,
  lance: 1.2,
  whirl: 1.2,
  feast: 1.2,
  rampage: 0.4,
  cleave: 0.5,
  fray: 0.5,
  millstone: 0.3,
  decoy: 0.3,
  bulwark: 0.3,
  cutthroat: 0.6,
};
const USUAL_BLOWS = 1;
const RIVALRY = 0.8;
const FAVOR = 100;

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

function appealOf({ view, family }: Situation, rune: RuneFacts): number {
  // Runes that a kill recharges are spent in the same fights, and the first does the most.
  const rivals = view.runes.filter(({ use }) => use !== "passive" && rune.use !== "passive");
  const appeal = (BLOWS_SPARED[rune.power] ?? USUAL_BLOWS) * RIVALRY ** rivals.length;
  return rune.family === family ? appeal + FAVOR : appeal;
}
