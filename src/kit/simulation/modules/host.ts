// The process in which a user's module plays. The rules run here too, so a turn costs no message.
// A thread would not do: V8 aborts a whole process when one of its threads grows a list without end.
import { once } from "node:events";
import { setImmediate as afterCallbacks } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { freeze } from "../../../engine/freeze.js";
import { WATCHDOG_FILE } from "../../files/built-files.js";
import { type Fault, TRACED_STDERR_BYTES } from "../fault.js";
import { Schedule } from "../schedule.js";
import { crashBy, Guest, unloadable } from "./guest.js";
import { loadBot } from "./load.js";
import { type HostSetup, REPORTS_FD, type Report, type Request, writeLine } from "./messages.js";
import { PHASE, Vitals } from "./vitals.js";
import type { WatchdogData } from "./watchdog.js";

const IDLE_BEAT_MILLISECONDS = 1000;

const vitals = new Vitals();
/** Since the last answer. Only a host that is asked frame by frame keeps it. */
let printed = "";
let lastFault: Fault | undefined;

export async function serve(): Promise<void> {
  const [{ file, rules, contest }] = (await once(process, "message")) as [HostSetup];
  const workerData: WatchdogData = { memory: vitals.memory, rules };
  await once(new Worker(WATCHDOG_FILE, { workerData }), "message");
  guardProcess((text) => {
    vitals.notePrinted(text);
    printed = contest ? "" : (printed + text).slice(-TRACED_STDERR_BYTES);
  });

  const schedule =
    contest && new Schedule(freeze(contest.plan), contest.index, { isStopped: false });
  let guest: Guest | undefined;
  let isIdle = true;
  setInterval(() => isIdle && vitals.enter(PHASE.rules), IDLE_BEAT_MILLISECONDS);
  process.on("message", async (request: Request) => {
    if (request === "leave") {
      process.exit();
    }
    isIdle = false;
    guest ??= await load(file);
    try {
      await answer(request, guest, schedule);
    } catch (error) {
      report({ error: error instanceof Error ? error.message : String(error) });
    }
    isIdle = true;
  });
  report({});
}

async function answer(
  request: Exclude<Request, "leave">,
  guest: Guest,
  schedule?: Schedule,
): Promise<void> {
  if ("frame" in request) {
    if (request.isFirst) {
      guest.beginGame();
    }
    const answer = await guest.choose(freeze(request.frame));
    await afterCallbacks();
    report({ answer, printed });
    printed = "";
  } else if (schedule) {
    for (let game = request.from; game < request.to; game++) {
      guest.beginGame();
      const outcome = await schedule.play(game, () => guest);
      // So that a promise which it left to be rejected costs this game, and not a later one.
      await afterCallbacks();
      report({ outcome });
    }
  }
}

function report(message: Report): void {
  vitals.enter(PHASE.reader);
  writeLine(REPORTS_FD, message);
  vitals.noteReport();
  vitals.enter(PHASE.rules);
}

async function load(file: string): Promise<Guest> {
  vitals.enter(PHASE.import);
  try {
    const create = await loadBot(file);
    vitals.enter(PHASE.rules);
    return new Guest(create, vitals);
  } catch (error) {
    lastFault = unloadable(error);
    // Node.js tells where a syntax error is only as it dies of one.
    process.removeAllListeners("uncaughtException");
    throw error;
  }
}

/** Takes in what the module prints, and has the last word however it ends the process. */
function guardProcess(onPrint: (text: string) => void): void {
  for (const stream of [process.stdout, process.stderr]) {
    stream.write = (chunk: string | Uint8Array, ...rest: unknown[]): boolean => {
      onPrint(typeof chunk === "string" ? chunk : Buffer.from(chunk).toString());
      const done = rest.at(-1);
      if (typeof done === "function") {
        done();
      }
      return true;
    };
  }
  process.on("uncaughtException", (error) => {
    lastFault = crashBy(error, vitals);
    process.exit(1);
  });
  process.on("exit", (status) => {
    if (process.connected) {
      vitals.sayLastWords(lastFault ?? vitals.fault("crash", `called process.exit(${status}).`));
    }
  });
  process.on("disconnect", () => process.exit());
}
