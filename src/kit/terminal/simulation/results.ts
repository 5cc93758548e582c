// A simulation's results, as lines of text.
import { linesOf, printable } from "../../../engine/text.js";
import { gameOf } from "../../games.js";
import { SHOWN_STDERR_LINES } from "../../simulation/fault.js";
import type { BotResults, Results } from "../../simulation/results.js";
import {
  botTable,
  comparisonTables,
  describeFaults,
  describeRun,
  differenceTable,
  type Fact,
  factsAbout,
  mapTable,
} from "../../simulation/wording.js";
import { wrap } from "../screen/text.js";
import { layOutTable } from "./table.js";

const LABEL_WIDTH = 13;

export function describeResults(results: Results, width: number): string[] {
  const headline = `${gameOf(results.game).title}: ${describeRun(results)}`;
  if (results.games === 0) {
    return [headline];
  }
  const tables = [
    mapTable(results),
    botTable(results),
    differenceTable(results),
    ...comparisonTables(results),
  ]
    .filter((table) => table.rows.length > 0)
    .map((table) => layOutTable(table, width));
  const broken = (results.brokenMaps ?? []).map(({ file, reason }) => `  ${file}: ${reason}`);
  const sections = [
    ...(broken.length > 0 ? [["Left out, because they are broken:", ...broken]] : []),
    ...tables,
    ...results.results.map((bot) => describeBot(bot, results.games, width)),
  ];
  return [headline, ...sections.flatMap((section) => ["", ...section])];
}

function describeBot(bot: BotResults, games: number, width: number): string[] {
  const layOut = ([label, text]: Fact): string[] => {
    return wrap(printable(text), width - LABEL_WIDTH).map((line, index) => {
      return labelled(label, index) + line;
    });
  };
  const faults = bot.faultReports.flatMap((report) => [
    ...layOut(["Fault", describeFaults(report)]),
    ...linesOf(report.stderr)
      .slice(-SHOWN_STDERR_LINES)
      .map((line, index) => labelled("Stderr", index) + line),
  ]);
  return [bot.bot, ...factsAbout(bot, games).flatMap(layOut), ...faults];
}

/** Only the first line of a fact has its label. */
function labelled(label: string, lineIndex: number): string {
  return (lineIndex === 0 ? `  ${label}` : "").padEnd(LABEL_WIDTH);
}
