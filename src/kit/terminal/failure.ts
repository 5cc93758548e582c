// Turns whatever goes wrong into a message and an exit status, never a stack trace.
import fs from "node:fs";
import type { Writable } from "node:stream";
import { CommanderError } from "commander";
import { BarrowError } from "../../engine/errors.js";
import { causeOfWriteFailure } from "../files/files.js";
import { remark } from "./lines/output.js";

export const EXIT_FAILED = 1;
const EXIT_WRONG_USAGE = 2;

export function printUsageError(message: string): void {
  remark(`barrow: ${message.replace(/^error: /, "").trimEnd()}`.split("\n"));
}

/** Reports the error, unless that is done already. */
export function exitStatusFor(error: unknown): number {
  if (error instanceof CommanderError) {
    return error.exitCode === 0 ? 0 : EXIT_WRONG_USAGE;
  }
  if (error instanceof BarrowError && error.code === "bad-option") {
    printUsageError(error.message);
    return EXIT_WRONG_USAGE;
  }
  if (error instanceof BarrowError) {
    remark(error.message.split("\n"));
    return EXIT_FAILED;
  }
  remark(`barrow: ${error instanceof Error ? error.message : String(error)}`.split(/\r?\n/));
  if (process.env.BARROW_DEBUG) {
    console.error(error);
  }
  return EXIT_FAILED;
}

/** A reader that has had enough, such as `head`, is no fault. */
export function isClosedPipe({ code }: NodeJS.ErrnoException): boolean {
  return code === "EPIPE" || code === "ECONNRESET";
}

/** Node.js writes to a redirected file once, and drops without an error whatever did not fit. */
function finishShortWrites(stream: Writable & { fd: number }): void {
  if (fs.fstatSync(stream.fd).isFile()) {
    stream._write = (chunk: Buffer, _encoding, done) => {
      try {
        fs.writeFileSync(stream.fd, chunk);
      } catch (error) {
        done(error as Error);
        return;
      }
      done();
    };
  }
}

export function guardProcess(): void {
  finishShortWrites(process.stdout);
  finishShortWrites(process.stderr);
  process.stdout.on("error", (error) => {
    if (isClosedPipe(error)) {
      process.exit();
    }
    remark([`barrow: cannot write to standard output: ${causeOfWriteFailure(error)}`]);
    process.exit(EXIT_FAILED);
  });
  process.stderr.on("error", () => {
    // There is nowhere left to say so, and the game can go on without its remarks.
  });
  process.on("uncaughtException", (error) => {
    // Said last, once the full screen has been given back.
    process.on("exit", () => exitStatusFor(error));
    process.exit(EXIT_FAILED);
  });
}
