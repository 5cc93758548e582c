// The commands that line mode adds to the game's own.
import { readCommandLine } from "../../../../engine/command-line.js";
import { type Errand, readErrand } from "../errands/errand.js";
import { USUAL_BINDINGS } from "../keys.js";

const REPORTS = ["examine", "exits", "items", "stairs", "status", "log", "tombs", "runes"] as const;

export type Report = (typeof REPORTS)[number];

type LineCommand =
  | { readonly type: "errand"; readonly errand: Errand }
  | { readonly type: "report"; readonly report: Report; readonly about: readonly string[] }
  | { readonly type: "fight" | "undo" }
  | { readonly type: "unclear"; readonly advice: string };

const FIGHT_HELP =
  "fight (b): strike the foe beside you, or wait for it to come; refused if that would go badly";
const ERRAND_HELP = [
  "explore (x): walk on, and pick things up, until something turns up",
  "travel down (v), travel up (c): walk to the stairs",
  "travel tomb, travel tomb 2: walk up to a seal; step on it yourself to open the tomb",
  "travel prize, travel rune: walk onto the prize of an open tomb, or the runestone",
  "run DIRECTION (f): go on to the next junction, door or thing, as in run east",
  "rest (r): wait until you are healed, for the wrath that status states",
];
const REPORT_HELP = [
  "status, exits, items, stairs, tombs, runes (t), log (m): these take no turn either",
  "examine: the first creature, or as in examine 2, examine rat, examine north, examine slot 1",
];

/** A trial has little use for errands, and gives the letter of `rest` to `retry`. */
export function helpOnLines(isTrial: boolean): string[] {
  return [FIGHT_HELP, ...(isTrial ? [] : ERRAND_HELP), ...REPORT_HELP];
}

const ADVICE = new Map([
  ["run", "Run which way? Say run north, run east, run south or run west."],
  ["travel", "Travel where? Say travel up, travel down, travel tomb, travel prize or travel rune."],
]);

/** Nothing, if the line is for the game itself. The letters are the usual keys, whatever the settings. */
export function readLineCommand(line: string): LineCommand | undefined {
  const [first = "", ...rest] = readCommandLine(line).words;
  const action = /^[a-z]$/.test(first) ? USUAL_BINDINGS.actionFor(first) : undefined;
  const words = [...(action?.split("-") ?? [first]), ...rest];
  const errand = readErrand(words);
  if (errand) {
    return { type: "errand", errand };
  }
  const [verb = "", ...about] = words;
  if ((verb === "fight" || verb === "undo") && about.length === 0) {
    return { type: verb };
  }
  const report = REPORTS.find((known) => known === verb);
  if (report && (report === "examine" || report === "tombs" || about.length === 0)) {
    return { type: "report", report, about };
  }
  const advice = ADVICE.get(verb);
  return advice ? { type: "unclear", advice } : undefined;
}
