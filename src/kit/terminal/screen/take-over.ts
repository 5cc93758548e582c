// Borrows the real terminal, and gives it back as it was on every way out.
import { printable } from "../../../engine/text.js";
import type { FatalSignal } from "../../files/signals.js";
import type { Settings } from "../../play/settings.js";
import { exitBy, exitOnFatalSignals } from "../exit.js";
import { SHOW_CURSOR } from "./ansi-encoder.js";
import { capabilitiesOf } from "./capabilities.js";
import { listenForKeys } from "./keyboard.js";
import { Terminal } from "./terminal.js";

/** The alternate screen; no wrapping, so that the last cell cannot scroll it; and marks around a paste. */
const ENTER = "\x1b[?1049h\x1b[?7l\x1b[?2004h";
const LEAVE = `\x1b[0m\x1b[?2004l\x1b[?7h${SHOW_CURSOR}\x1b[?1049l`;

/** A shell that kills a suspended job also wakes it. The kill must be heard before the terminal is touched. */
const WAKING_MILLISECONDS = 20;

const HAS_JOB_CONTROL = process.platform !== "win32";

export async function takeOverTerminal<Result>(
  settings: Settings,
  use: (terminal: Terminal) => Promise<Result>,
): Promise<Result> {
  const { stdin, stdout } = process;
  const terminal = new Terminal(stdout, capabilitiesOf(process.env, settings), settings);
  let isTaken = false;
  let waking: NodeJS.Timeout | undefined;

  function enter(): void {
    // After SIGSTOP the shell has changed the mode, and Node.js would think it still raw.
    stdin.setRawMode(false);
    stdin.setRawMode(true);
    stdout.write(ENTER);
    stdin.resume();
    isTaken = true;
    terminal.isShown = true;
  }

  function leave(exitLines: readonly string[] = []): void {
    if (!isTaken) {
      return;
    }
    isTaken = false;
    terminal.isShown = false;
    stdin.pause();
    // Not to the descriptor: Windows's console would read those bytes in its own code page.
    stdout.write(LEAVE + exitLines.map((line) => `${printable(line)}\r\n`).join(""));
    // Otherwise the window has been closed, and there is nothing left to restore.
    if (!stdout.errored) {
      stdin.setRawMode(false);
    }
  }

  /** The key stops the whole group, so that npm stops too. A signal was meant for this process alone. */
  function suspend(target: number): void {
    terminal.beforeSuspending?.();
    leave();
    process.off("SIGTSTP", onStopSignal);
    // This returns once the shell resumes us.
    process.kill(target, "SIGTSTP");
    process.on("SIGTSTP", onStopSignal);
    wake();
  }

  function onStopSignal(): void {
    suspend(process.pid);
  }

  function wake(): void {
    clearTimeout(waking);
    waking = setTimeout(() => {
      enter();
      // The window may have changed meanwhile, and only this makes Node.js look.
      process.kill(process.pid, "SIGWINCH");
      terminal.repaint();
    }, WAKING_MILLISECONDS);
  }

  function endBy(signal: FatalSignal): void {
    if (!isTaken) {
      // Node.js resets the terminal as it exits, and in the background that would stop it for good.
      process.on("exit", () => {
        process.removeAllListeners(signal);
        process.kill(process.pid, signal);
      });
    }
    exitBy(signal);
  }

  process.on("exit", () => leave(terminal.exitLines));
  exitOnFatalSignals(endBy);
  if (HAS_JOB_CONTROL) {
    process.on("SIGTSTP", onStopSignal);
    process.on("SIGCONT", wake);
  }
  stdin.on("end", () => exitBy("SIGHUP"));
  stdin.on("error", () => exitBy("SIGHUP"));
  stdout.on("resize", () => terminal.repaint());
  listenForKeys(stdin, (key) => {
    if (key === "ctrl-c") {
      exitBy("SIGINT");
    } else if (key === "ctrl-z" && HAS_JOB_CONTROL) {
      suspend(0);
    } else if (key === "ctrl-l") {
      terminal.repaint();
    } else {
      terminal.press(key);
    }
  });

  enter();
  try {
    return await use(terminal);
  } finally {
    clearTimeout(waking);
    process.off("SIGTSTP", onStopSignal);
    process.off("SIGCONT", wake);
    leave(terminal.exitLines);
  }
}
