// Runs `barrow sim`: the progress bar, Ctrl-C, and the output.
import os from "node:os";
import { type Plan, roundAt, roundsIn } from "../lab/plan.js";
import { playCommand } from "../lab/replay-commands.js";
import { renderReport } from "../lab/report/html.js";
import type { Results } from "../lab/results.js";
import { simulate } from "../lab/simulate.js";
import { checkReportFile, writeReportFile } from "../storage/reports.js";
import { ProgressBar } from "../terminal/lab/progress.js";
import { describeResults } from "../terminal/lab/results.js";
import { outputWidth, print, printJson, remark } from "../terminal/lines/output.js";
import { exitStatusAfter, FATAL_SIGNALS } from "../terminal/signals.js";

export interface RunFlags {
  jobs?: number;
  json?: boolean;
  report?: string;
}

export async function runSimulation(plan: Plan, flags: RunFlags): Promise<void> {
  const { report } = flags;
  if (report !== undefined) {
    checkReportFile(report);
  }
  const results = await simulateUntilStopped(plan, flags.jobs ?? os.availableParallelism());
  try {
    // First, since a closed pipe ends the process.
    if (report !== undefined && results.games > 0) {
      writeReportFile(report, renderReport(plan, results, report));
      remark([`The report is in ${report}`]);
    }
  } finally {
    await (flags.json ? printJson(results) : printResults(plan, results));
  }
}

async function simulateUntilStopped(plan: Plan, jobs: number): Promise<Results> {
  const stop = new AbortController();
  for (const signal of FATAL_SIGNALS) {
    process.on(signal, () => {
      process.exitCode = exitStatusAfter(signal);
      stop.abort();
    });
  }
  const bar = new ProgressBar(roundsIn(plan));
  let hasSeenFault = false;
  try {
    return await simulate(plan, {
      jobs,
      signal: stop.signal,
      onRound(round, outcomes) {
        bar.done = round + 1;
        const fault = outcomes.find((outcome) => outcome.fault)?.fault;
        // Nobody should sit through a thousand timeouts to learn of the first.
        if (fault && !hasSeenFault) {
          hasSeenFault = true;
          bar.announce(`A program failed at seed ${roundAt(plan, round).seed}. ${fault.message}`);
        }
      },
    });
  } finally {
    bar.close();
  }
}

function printResults(plan: Plan, results: Results): Promise<void> {
  const watch = playCommand(plan, results);
  const advice = watch === undefined ? [] : ["", "To watch a game:", `  ${watch}`];
  return print([...describeResults(results, outputWidth()), ...advice]);
}
