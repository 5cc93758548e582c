import { afterEach, expect, test, vi } from "vitest";
import { start } from "../../src/index.js";
import { smallFront } from "../../src/terminal/games/small/index.js";
import { Terminal } from "../../src/terminal/screen/terminal.js";
import { openScreen } from "../support/screen.js";

afterEach(() => vi.useRealTimers());

test("the screen shows the rooms, the hero's place, hp bars and the story", async () => {
  const run = start("small", { seed: 3 });
  const screen = await openScreen((terminal) => smallFront.play(terminal, run));
  const text = await screen.press(" ", "enter", "right");
  expect(text).toMatch(/@ +X .* M .* X .* B /);
  expect(text).toMatch(/Bertram +■{24}·{6} +80 hp/);
  expect(text).toMatch(/Goblin +■{15}·{15} +26 hp/);
  expect(text).toContain("24 damage");
  await screen.press("s");
  expect(run.frame.status).toBe("lost");
});

test("beats come by themselves, but not while paused or reading the help", async () => {
  vi.useFakeTimers();
  const run = start("small", { seed: 3 });
  const terminal = new Terminal({ columns: 80, rows: 24, write() {} }, {});
  const turnAfter = async (...keys) => {
    for (const key of keys) {
      terminal.press(key);
    }
    await vi.advanceTimersByTimeAsync(0);
    await vi.advanceTimersToNextTimerAsync();
    return run.frame.turn;
  };
  smallFront.play(terminal, run);
  expect(await turnAfter()).toBe(1);
  expect(await turnAfter(" ")).toBe(1);
  expect(await turnAfter(" ")).toBe(2);
  expect(await turnAfter("?")).toBe(2);
  expect(await turnAfter("escape")).toBe(3);
});
