import { afterEach, expect, test, vi } from "vitest";
import { DEFAULT_SETTINGS } from "../../../src/apps/cli/settings/print.js";
import { start } from "../../../src/apps/library/index.js";
import { autopilotFor, findBot } from "../../../src/kit/bots/index.js";
import { unstoredRun } from "../../../src/kit/terminal/front-end.js";
import { Terminal } from "../../../src/kit/terminal/screen/terminal.js";
import { watch } from "../../../src/kit/terminal/watch.js";
import { FRONT_ENDS, openScreen } from "../../support/screen.js";

afterEach(() => vi.useRealTimers());

function watching(terminal, run, bot) {
  const { game } = run.setup;
  return watch(
    terminal,
    FRONT_ENDS[game],
    unstoredRun(run),
    autopilotFor(findBot(game, bot), 3000),
  );
}

test.each(["rogue", "doom", "small"])("%s can be paused, stepped and skipped", async (game) => {
  const run = start(game, { seed: 1 });
  const screen = await openScreen((terminal) => watching(terminal, run));
  expect(await screen.press(" ")).toContain(`${findBot(game).name} paused`);
  const { turn } = run.frame;
  await screen.press("enter", "right");
  expect(run.frame.turn).toBe(turn + 2);
  await screen.press("s");
  expect(await screen.result).toHaveProperty("draw");
  expect(run.frame.status).not.toBe("playing");
});

test("the speed keys change how many commands are played a second, and Q leaves", async () => {
  vi.useFakeTimers();
  const run = start("rogue", { seed: 1, content: "{ level: { creatures: 0 } }" });
  const terminal = new Terminal({ columns: 80, rows: 24, write() {} }, {}, DEFAULT_SETTINGS);
  const turnsInASecond = async (...keys) => {
    const before = run.frame.turn;
    for (const key of keys) {
      terminal.press(key);
    }
    await vi.advanceTimersByTimeAsync(1000);
    return run.frame.turn - before;
  };
  const ending = watching(terminal, run, "random");
  expect(await turnsInASecond()).toBe(20);
  expect(await turnsInASecond("+", "+")).toBe(100);
  expect(await turnsInASecond("-", "-", "-")).toBe(10);
  expect(await turnsInASecond(" ")).toBe(0);
  terminal.press("q");
  expect(await ending).toBeUndefined();
});

/** Watches a bot whose answers the test gives. */
async function watchingSlowBot(run) {
  const asked = [];
  const ask = () => new Promise((resolve, reject) => asked.push({ resolve, reject }));
  const bot = { name: "slow", takeOver: () => ask };
  const screen = await openScreen((terminal) => {
    return watch(terminal, FRONT_ENDS.doom, unstoredRun(run), bot).catch((error) => error);
  });
  await screen.press("enter");
  return { screen, asked };
}

test("the keys work while a bot thinks, and an answer that comes after Q is not played", async () => {
  const run = start("doom", { seed: 1 });
  const { screen, asked } = await watchingSlowBot(run);
  expect(await screen.press("?")).toContain("Watching slow");
  await screen.press("escape", "enter", "q");
  expect(await screen.result).toBeUndefined();
  expect(asked).toHaveLength(1);
  await asked[0].resolve("LOOK");
  expect(run.frame.turn).toBe(0);
});

test("a bot's failure is shown, and then thrown", async () => {
  const { screen, asked } = await watchingSlowBot(start("doom", { seed: 1 }));
  const failure = new Error("it has crashed");
  asked[0].reject(failure);
  await expect.poll(() => screen.press()).toContain("It has crashed");
  await screen.press("escape");
  expect(await screen.result).toBe(failure);
});
