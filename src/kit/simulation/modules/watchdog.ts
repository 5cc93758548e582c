// A thread of a module's host. It ends the process if the module takes too long or too much memory.
import { parentPort, workerData } from "node:worker_threads";
import type { Fault } from "../fault.js";
import type { ProgramRules } from "../plan.js";
import { MOST_MEGABYTES, OVER_MEMORY } from "./messages.js";
import { PHASE, type Phase, Vitals } from "./vitals.js";

export interface WatchdogData {
  readonly memory: SharedArrayBuffer;
  readonly rules: ProgramRules;
}

const TICK_MILLISECONDS = 20;
/** A longer gap between ticks is the machine's doing, and not the module's. */
const LONGEST_TICK_SECONDS = 0.2;
/** No turn of the rules takes this long, so something that the module left running has the thread. */
const SECONDS_FOR_THE_RULES = 30;

const { memory, rules } = workerData as WatchdogData;
const vitals = new Vitals(memory);
const parent = process.ppid;

type Limit = readonly [seconds: number, cause: Fault["cause"], deed: string];

const { timeout, startTimeout } = rules;
const startWait = `${startTimeout} s (--bot-start-timeout)`;
const LIMITS: Readonly<Record<Phase, Limit>> = {
  [PHASE.rules]: [SECONDS_FOR_THE_RULES, "timeout", "kept running after it had answered."],
  [PHASE.import]: [startTimeout, "slow-start", `took more than ${startWait}.`],
  [PHASE.firstAnswer]: [startTimeout, "slow-start", `gave no first answer within ${startWait}.`],
  [PHASE.answer]: [timeout, "timeout", `gave no answer within ${timeout} s (--bot-timeout).`],
  // Barrow may have been suspended.
  [PHASE.reader]: [Number.POSITIVE_INFINITY, "timeout", ""],
};

let lastBeats = vitals.beats;
let lastTick = performance.now();
let stuckSeconds = 0;
let hasWarned = false;

function tick(): void {
  const now = performance.now();
  const { beats, phase } = vitals;
  const gap = Math.min((now - lastTick) / 1000, LONGEST_TICK_SECONDS);
  stuckSeconds = beats === lastBeats ? stuckSeconds + gap : 0;
  hasWarned &&= beats === lastBeats;
  [lastBeats, lastTick] = [beats, now];

  const [seconds, cause, deed] = LIMITS[phase];
  const megabytes = process.memoryUsage.rss() / 2 ** 20;
  if (process.ppid !== parent) {
    end();
  } else if (megabytes > MOST_MEGABYTES) {
    end(vitals.fault("memory", OVER_MEMORY));
  } else if (stuckSeconds >= seconds && vitals.beats === beats) {
    end(vitals.fault(cause, deed));
  } else if (stuckSeconds > 0 && megabytes > MOST_MEGABYTES / 4 && !hasWarned) {
    // V8 may abort the process between two ticks, for one allocation that is too large.
    hasWarned = true;
    vitals.sayLastWords();
  }
}

/** Nothing gentler stops a loop in native code. The process leads a group, with any children in it. */
function end(fault?: Fault): void {
  try {
    vitals.sayLastWords(fault);
  } finally {
    process.kill(process.platform === "win32" ? process.pid : -process.pid, "SIGKILL");
  }
}

setInterval(tick, TICK_MILLISECONDS);
parentPort?.postMessage("watching");
