import { type Command, Option } from "commander";
import * as v from "valibot";
import { formatProblem, inFile } from "../../engine/errors.js";
import { badOption } from "../../engine/options.js";
import { kindOf } from "../../kit/files/files.js";
import { readRecording } from "../../kit/files/recordings.js";
import { recordingCalled } from "../../kit/files/scores.js";
import { forToday } from "../../kit/recordings/entries.js";
import type { Recording } from "../../kit/recordings/recording.js";
import { verify } from "../../kit/recordings/verify.js";
import {
  describeGap,
  describeShortfall,
  describeVerdict,
  linesOfStep,
} from "../../kit/scores/wording.js";
import { ID } from "../../kit/sessions/metadata.js";
import { EXIT_FAILED, exitStatusFor } from "../../kit/terminal/exit.js";
import { canUseFullScreen } from "../../kit/terminal/front-end.js";
import { print, printJson, printStderr } from "../../kit/terminal/lines/output.js";

interface ReplayFlags {
  plain?: boolean;
  json?: boolean;
  commands?: boolean;
  verify?: boolean;
}

const WHERE_TO_LOOK = '"barrow scores" lists the recordings of your games.';

export function addReplayCommand(program: Command): void {
  const plain = new Option("--plain", "print each command and its text");
  const commands = new Option("--commands", "as --json, but each line is { command, frame }");
  program
    .command("replay")
    .description("watch or verify a recording")
    .argument("<file...>", 'a recording, or its name in "barrow scores"; several with --verify')
    .addOption(plain.conflicts("json"))
    .option("--json", "print its frames, one a line; with --verify, the verdict")
    .addOption(commands.conflicts(["plain", "verify"]).implies({ json: true }))
    .option("--verify", "play the commands again, and fail at the first frame that differs")
    .showHelpAfterError(WHERE_TO_LOOK)
    .action(async (names: string[], flags: ReplayFlags) => {
      if (names.length > 1 && !flags.verify) {
        throw badOption("only --verify takes several recordings at once.");
      }
      for (const name of names) {
        const file = (kindOf(name) === "unknown" && recordingCalled(name)) || name;
        try {
          await (flags.verify ? check : watch)(file, flags);
        } catch (error) {
          // One bad file does not keep the rest from being checked.
          process.exitCode = exitStatusFor(error);
          if (v.is(ID, file) && kindOf(file) === "unknown") {
            printStderr([WHERE_TO_LOOK]);
          }
          if (flags.verify && flags.json) {
            await printJson({ file, result: "unreadable" });
          }
        }
      }
    });
}

async function watch(file: string, flags: ReplayFlags): Promise<void> {
  const recording = readRecording(file);
  reportShortfall(file, recording, await show(recording, flags));
}

/** Gives why the recording stops before the end of its game, if it does. */
async function show(recording: Recording, flags: ReplayFlags): Promise<string | undefined> {
  if (!flags.plain && !flags.json && canUseFullScreen()) {
    const { replayOnScreen } = await import("./on-screen.js");
    return replayOnScreen(recording);
  }
  let last = recording.firstFrame;
  for (const step of recording.steps()) {
    if (step.save !== undefined) {
      const change = `From here the game is played under rules version ${step.rulesVersion}.`;
      printStderr([step.isMigration ? change : describeGap(step.frame.turn)]);
    }
    const line = flags.commands ? { command: step.command ?? null, frame: step.frame } : step.frame;
    await (flags.json ? printJson(line) : print(linesOfStep(forToday(step))));
    last = step.frame;
  }
  return describeShortfall(recording.readError, last);
}

async function check(file: string, flags: ReplayFlags): Promise<void> {
  const recording = readRecording(file);
  const verdict = await verify(recording).catch((error: unknown) => {
    throw inFile(file, error);
  });
  const [headline, ...details] = describeVerdict(verdict);
  const lines = [`${file}: ${headline}`, ...details];
  if (verdict.result === "differs") {
    process.exitCode = EXIT_FAILED;
    printStderr(lines);
  }
  if (flags.json) {
    await printJson({ file, ...verdict });
  } else if (verdict.result !== "differs") {
    await print(lines);
  }
  if ("gaps" in verdict) {
    reportShortfall(file, recording, describeShortfall(recording.readError, verdict));
  }
}

/** A kill can leave a recording cut short, so only damage is a failure. */
function reportShortfall(
  file: string,
  { readError }: Recording,
  message: string | undefined,
): void {
  const isDamaged = readError?.kind === "damaged";
  if (message !== undefined) {
    const level = isDamaged ? "error" : "warning";
    printStderr([formatProblem(file, { level, code: "bad-recording", message })]);
  }
  if (isDamaged) {
    process.exitCode = EXIT_FAILED;
  }
}
