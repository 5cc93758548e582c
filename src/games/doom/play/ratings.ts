// Written by "npm run ratings", since it takes minutes to measure.
import type { HunterKind } from "../content/hunters.js";

export const RATED_GAMES = 1000;
export const SAMPLE_GAMES = 3;

/** The explorer's wins from seed 1 on, against one hunter of each kind and with no lantern. */
interface Rating extends Readonly<Record<HunterKind, number>> {
  /** The turns of the first few games against each. A test plays those, to notice a stale table. */
  readonly sampleTurns: number;
}

export const RATINGS: Readonly<Record<string, Rating>> = {
  lesson: { zombie: 1000, tracker: 1000, looter: 1000, sampleTurns: 144 },
  example: { zombie: 955, tracker: 737, looter: 653, sampleTurns: 424 },
  catacombs: { zombie: 937, tracker: 570, looter: 521, sampleTurns: 5412 },
  cloister: { zombie: 920, tracker: 390, looter: 130, sampleTurns: 1322 },
  pillars: { zombie: 902, tracker: 460, looter: 268, sampleTurns: 1256 },
  cellars: { zombie: 894, tracker: 328, looter: 273, sampleTurns: 1216 },
  warren: { zombie: 789, tracker: 67, looter: 68, sampleTurns: 1028 },
  oubliette: { zombie: 465, tracker: 18, looter: 0, sampleTurns: 1688 },
  random: { zombie: 944, tracker: 560, looter: 545, sampleTurns: 2727 },
};
