// How a bot's process ended, and whether it ever began.
import fs from "node:fs";
import path from "node:path";

/** How a process ended. */
export interface Exit {
  readonly status: number | null;
  readonly signal?: string | null;
  /** Why there was no process at all. */
  readonly error?: string;
}

/** Not executable and not found, as a POSIX shell says them, and not found in a batch file of Windows. */
const SHELL_FAILURES = [126, 127, 9009];

/** As shells, Python, Node.js, Java, Ruby and Perl say that they cannot find what they were to run. */
const NOT_FOUND =
  /no such file|can(no|')t (open|find)|could not find|unable to access|not recognized|no module named/i;

export function describeExit({ status, signal, error }: Exit): string {
  if (error !== undefined) {
    return `could not be started (${error})`;
  }
  return signal ? `was killed by ${signal}` : `exited with status ${status}`;
}

/** An interpreter that lacks its script exits like any program that crashes, so its words are read. */
export function couldNotStart(
  command: string,
  exit: Exit,
  stderr: string,
  platform: string,
): boolean {
  if (exit.error !== undefined || SHELL_FAILURES.includes(exit.status ?? 0)) {
    return true;
  }
  const [program = "", ...args] = command.match(/"[^"]*"|'[^']*'|\S+/g) ?? [];
  if (
    platform === "win32" &&
    exit.status === 1 &&
    isUnknownToCmd(program.replaceAll('"', ""), stderr)
  ) {
    return true;
  }
  const names = args
    .map((arg) => path.basename(arg.replace(/["']/g, "")))
    .filter((name) => /^\w[\w .-]{2,}$/.test(name));
  return stderr.split("\n").some((line) => {
    return NOT_FOUND.test(line) && names.some((name) => line.includes(name));
  });
}

/** cmd.exe exits with 1, as a crash does. In any language it quotes the name, unless its folder is missing. */
function isUnknownToCmd(program: string, stderr: string): boolean {
  const [complaint = ""] = stderr.trimStart().split("\n");
  // It takes a forward slash for the start of a switch.
  const names = [program, program.replace(/\/.*/, "")];
  return (
    names.some((name) => complaint.includes(`'${name}'`) || complaint.includes(`"${name}"`)) ||
    (!program.includes("%") && !fs.existsSync(path.win32.dirname(program)))
  );
}
