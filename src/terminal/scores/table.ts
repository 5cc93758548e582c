// Scores as rows of text, for the screen and for the command.
import { printable, withCommas } from "../../engine/text.js";
import type { Score } from "../../records/score.js";
import { describeEnd } from "../../records/wording.js";
import { localTime } from "../dates.js";
import { padded } from "../screen/text.js";

/** Of each board, the rest are left to the list of recent games. */
export const BEST_SHOWN = 10;

/** How a game ended has all the room that is left. */
const SEED_WIDTH = { narrow: 9, wide: 16 };
const ROOM_FOR_WIDE_SEEDS = 90;

export function headRow(first: string, width: number): string {
  return layOut([first, "Score", "Depth", "Turns", "Date", "Seed", "End"], width);
}

/** `first` is the rank, or the game in a list of several. */
export function scoreRow(first: string, score: Score, width: number): string {
  const [day = ""] = localTime(new Date(score.date)).split(" ");
  const depth = score.depth === null ? "-" : withCommas(score.depth);
  const figures = [withCommas(score.score), depth, withCommas(score.turns)];
  return layOut([first, ...figures, day, score.seed, describeEnd(score)], width);
}

function layOut(cells: readonly string[], width: number): string {
  const [first = "", score = "", depth = "", turns = "", day = "", seed = "", end = ""] =
    cells.map(printable);
  const seedWidth = width >= ROOM_FOR_WIDE_SEEDS ? SEED_WIDTH.wide : SEED_WIDTH.narrow;
  const figures = [first, score.padStart(6), depth.padStart(5), turns.padStart(6)].join(" ");
  return padded([figures, day.padEnd(10), padded(seed, seedWidth), end].join("  "), width);
}
