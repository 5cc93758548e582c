// Borrows the real terminal, and gives it back as it was on every way out.
import fs from "node:fs";
import { printable } from "../../engine/text.js";
import type { Settings } from "../../ui/settings.js";
import { exitStatusAfter, FATAL_SIGNALS, type FatalSignal } from "../signals.js";
import { listenForKeys } from "./keyboard.js";
import { lookOf } from "./look.js";
import { SHOW_CURSOR } from "./painter.js";
import { Terminal } from "./terminal.js";

/** The alternate screen, without wrapping, so that the last cell cannot scroll it. */
const ENTER = "\x1b[?1049h\x1b[?7l";
const LEAVE = `\x1b[0m\x1b[?7h${SHOW_CURSOR}\x1b[?1049l`;

export function canUseFullScreen(): boolean {
  return Boolean(process.stdin.isTTY && process.stdout.isTTY) && process.env.TERM !== "dumb";
}

export async function takeOverTerminal(
  settings: Settings,
  use: (terminal: Terminal) => Promise<void>,
): Promise<void> {
  const { stdin, stdout } = process;
  const terminal = new Terminal(stdout, lookOf(process.env, settings.theme), settings);
  let isTaken = false;

  function enter(): void {
    stdin.setRawMode(true);
    stdout.write(ENTER);
    isTaken = true;
  }

  function leave(partingLines: readonly string[] = []): void {
    if (!isTaken) {
      return;
    }
    isTaken = false;
    try {
      // Written at once, because the process may be about to end.
      fs.writeSync(
        stdout.fd,
        LEAVE + partingLines.map((line) => `${printable(line)}\r\n`).join(""),
      );
      stdin.setRawMode(false);
    } catch {
      // The window has been closed, so there is nothing left to restore.
    }
  }

  function suspend(): void {
    leave();
    // The whole group, so that npm stops too. This returns once the shell resumes us.
    process.kill(0, "SIGTSTP");
    enter();
    terminal.repaint();
  }

  function exitBy(signal: FatalSignal): void {
    process.exit(exitStatusAfter(signal));
  }

  process.on("exit", () => leave(terminal.partingLines));
  for (const signal of FATAL_SIGNALS) {
    process.on(signal, () => exitBy(signal));
  }
  stdin.on("end", () => exitBy("SIGHUP"));
  stdin.on("error", () => exitBy("SIGHUP"));
  stdout.on("resize", () => terminal.repaint());
  listenForKeys(stdin, (key) => {
    if (key === "ctrl-c") {
      exitBy("SIGINT");
    } else if (key === "ctrl-z" && process.platform !== "win32") {
      suspend();
    } else if (key === "ctrl-l") {
      terminal.repaint();
    } else {
      terminal.press(key);
    }
  });

  enter();
  try {
    await use(terminal);
  } finally {
    leave(terminal.partingLines);
    stdin.pause();
  }
}
