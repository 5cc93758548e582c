import { afterEach, expect, test, vi } from "vitest";
import { DEFAULT_SETTINGS } from "../../../../src/apps/cli/settings/print.js";
import { start } from "../../../../src/apps/library/index.js";
import { smallFrontEnd } from "../../../../src/games/small/terminal/index.js";
import { unstoredRun } from "../../../../src/kit/terminal/front-end.js";
import { Terminal } from "../../../../src/kit/terminal/screen/terminal.js";
import { openScreen } from "../../../support/screen.js";
import { fightWith, inRespite } from "../../../support/small.js";

afterEach(() => vi.useRealTimers());

test("the screen shows the rooms, the hero's place, hp bars and the story", async () => {
  const run = start("small", { seed: 3 });
  const screen = await openScreen((terminal) => smallFrontEnd.play(terminal, unstoredRun(run)));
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
  const terminal = new Terminal({ columns: 80, rows: 24, write() {} }, {}, DEFAULT_SETTINGS);
  const turnAfter = async (...keys) => {
    for (const key of keys) {
      terminal.press(key);
    }
    await vi.advanceTimersByTimeAsync(0);
    await vi.advanceTimersToNextTimerAsync();
    return run.frame.turn;
  };
  smallFrontEnd.play(terminal, unstoredRun(run));
  expect(await turnAfter()).toBe(1);
  expect(await turnAfter(" ")).toBe(1);
  expect(await turnAfter(" ")).toBe(2);
  expect(await turnAfter("?")).toBe(2);
  expect(await turnAfter("escape")).toBe(3);
});

test("the exact chance of a win follows each beat", async () => {
  // The hero gets two blows, and needs one to land. Each does with a chance of 1 in 4.
  const content = `
    dungeon: { rooms: { min: 1, max: 1 } }
    hero: { hp: 2, attack: 0, spread: 1 }
    boss: { hp: 1, damage: 1 }`;
  const run = start("small", { seed: 1, content });
  const screen = await openScreen((terminal) => smallFrontEnd.play(terminal, unstoredRun(run)));
  expect(await screen.press(" ", "enter")).toContain("Chance to win 43.8% ─");
  expect(await screen.press("enter")).toContain("Chance to win 25.0% down from 43.8%");
});

test("a long dungeon scrolls, and says so if its odds are out of reach", async () => {
  const content = "{ dungeon: { rooms: { min: 60, max: 60 } }, hero: { hp: 1000000 } }";
  const run = start("small", { seed: 3, content });
  const screen = await openScreen(async (terminal) => {
    await terminal.ask((await smallFrontEnd.play(terminal, unstoredRun(run))).draw);
  });
  expect(await screen.press(" ")).toMatch(/Rooms 1 to 5 of 60.*Too many outcomes/s);
  expect(await screen.press("s")).toMatch(/Rooms 56 to 60 of 60.*@ +B.*Chance to win 100%/s);
});

test("under the extended rules each choice has a key that stays, and a threat is spelled out", async () => {
  const run = fightWith("smash");
  const screen = await openScreen((terminal) => smallFrontEnd.play(terminal, unstoredRun(run)));
  expect(screen.text).toMatch(
    /Next: a crushing blow.*S +Strike +deal 25, take 40.*G +Guard +take 10/s,
  );
  expect(await screen.press("x")).toMatch(/50\/100 hp.*X +Special +not enough focus/s);
  await screen.press("x", "l", "1", "enter");
  expect(run.frame.turn).toBe(2);
  await screen.press("S", "s");
  expect(run.frame.status).toBe("won");
});

test("a room's offers have numbers and prices, and the arrows take the doors", async () => {
  const run = inRespite("merchant");
  const screen = await openScreen((terminal) => smallFrontEnd.play(terminal, unstoredRun(run)));
  expect(screen.text).toMatch(/@merchant.*2 +Buy sword +-40 gold, \+5 attack/s);
  expect(await screen.press("2")).toMatch(
    /2 +Buy sword +sold out.*3 +Buy armor.*; not enough gold/s,
  );
  await screen.press("right");
  expect(run.frame.view.path).toEqual(["left", "left", "right"]);
});
