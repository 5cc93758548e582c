// Scores as rows of text, for the screen and for the command.
import { clamp } from "../../../engine/math.js";
import { printable, withCommas } from "../../../engine/text.js";
import type { Score } from "../../scores/score.js";
import { describeEnd } from "../../scores/wording.js";
import { localTime } from "../dates.js";
import { padded } from "../screen/text.js";

/** A fresh seed's, and a daily one's. How a game ended has the room that is left. */
const SEED_WIDTHS = { least: 9, most: 16 };

export function rankLabel(index: number): string {
  return String(index + 1).padStart(2);
}

export class ScoreTable {
  readonly #width: number;
  readonly #seedWidth: number;

  constructor(scores: readonly Score[], width: number) {
    const longest = scores.reduce((most, { seed }) => Math.max(most, seed.length), 0);
    this.#width = width;
    this.#seedWidth = clamp(longest, SEED_WIDTHS.least, SEED_WIDTHS.most);
  }

  head(first: string): string {
    return this.#layOut([first, "Score", "Depth", "Turns", "Date", "Seed", "End"]);
  }

  /** `first` is the rank, or the game in a list of several. No heading names the `marks` there. */
  row(first: string, score: Score, marks: readonly string[] = []): string {
    const [day = ""] = localTime(new Date(score.date)).split(" ");
    const depth = score.depth === null ? "-" : withCommas(score.depth);
    const figures = [withCommas(score.score), depth, withCommas(score.turns)];
    const end = describeEnd(score) + (marks.length > 0 ? ` (${marks.join(", ")})` : "");
    return this.#layOut([first, ...figures, day, score.seed, end]);
  }

  #layOut(cells: readonly string[]): string {
    const [first = "", score = "", depth = "", turns = "", day = "", seed = "", end = ""] =
      cells.map(printable);
    const figures = [first, score.padStart(6), depth.padStart(5), turns.padStart(6)].join(" ");
    const columns = [figures, day.padEnd(10), padded(seed, this.#seedWidth), end];
    return padded(columns.join("  "), this.#width);
  }
}
