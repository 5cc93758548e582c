import { setImmediate as tick } from "node:timers/promises";
import xterm from "@xterm/headless";
import { onTestFinished, vi } from "vitest";
import { GAMES } from "../../src/apps/cli/games.js";
import { DEFAULT_SETTINGS } from "../../src/apps/cli/settings/print.js";
import { Terminal } from "../../src/kit/terminal/screen/terminal.js";
import { loadWidthsIfWanted, widthOf } from "../../src/kit/terminal/screen/text.js";

export const FRONT_ENDS = Object.fromEntries(
  await Promise.all(GAMES.map(async (each) => [each.game.id, await each.loadFrontEnd()])),
);

// Now, or some later test would press its keys while a screen still waits for this import.
widthOf("牢");
await loadWidthsIfWanted();

/** A `Terminal` that draws on an emulated one. `use` is given it, and runs until it ends. */
export async function openScreen(
  use,
  {
    columns = 80,
    rows = 24,
    color = true,
    background = "dark",
    unicode = true,
    settings = DEFAULT_SETTINGS,
  } = {},
) {
  const emulator = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
  const written = [];
  const display = {
    columns,
    rows,
    write(codes) {
      written.push(codes);
      emulator.write(codes);
    },
  };
  const terminal = new Terminal(display, { color, background, unicode }, settings);
  const screen = {
    written,
    result: use(terminal),

    async press(...keys) {
      for (const key of keys) {
        terminal.press(key);
        await tick();
      }
      await new Promise((resolve) => emulator.write("", resolve));
      return screen.text;
    },

    /** As `press`, but the terminal's clock shows a good pause before each key. */
    async tap(...keys) {
      const clock = vi.spyOn(performance, "now");
      onTestFinished(() => clock.mockRestore());
      for (const key of keys) {
        clock.mockReturnValue(performance.now() + 2000);
        await screen.press(key);
      }
      return screen.text;
    },

    type: (line) => screen.press(...line, "enter"),

    resize(newColumns, newRows) {
      emulator.resize(newColumns, newRows);
      Object.assign(display, { columns: newColumns, rows: newRows });
      terminal.repaint();
      return screen.press();
    },

    cellAt: (x, y) => emulator.buffer.active.getLine(y).getCell(x),

    get text() {
      const lineAt = (_, y) => emulator.buffer.active.getLine(y).translateToString().trimEnd();
      return Array.from({ length: display.rows }, lineAt).join("\n");
    },
  };
  await screen.press();
  return screen;
}
