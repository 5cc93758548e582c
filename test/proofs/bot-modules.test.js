// The slower half of what users' modules promise: each case here starts several processes.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect, test, vi } from "vitest";
import { botThat } from "../support/bot-module.js";
import { folderWith, sim, spawnBarrow, TINY_MAP } from "../support/command.js";

const PATIENCE = { timeout: 30_000, interval: 50 };

test.each([
  ["return Promise.reject(new Error('no'))", "crash", /threw Error: no \(bot\.js:6:/],
  ["Promise.reject(new Error('stray'))", "crash", /threw Error: stray/],
  ["return new Promise(() => {})", "timeout", /no answer within 0\.5 s/],
  ["return { command: 'LOOK' }", "bad-answer", /answered \{ command: 'LOOK' \}/],
  ["process.exit(0)", "crash", /On turn 2, it called process\.exit\(0\)/],
  ["process.kill(process.pid, 'SIGKILL')", "crash", /killed by SIGKILL/],
  // This one aborts the whole process of a thread that has a limit on its heap.
  ["for (const list = []; ; ) list.push(0.5)", "memory", /On turn 2, it took more than 1,024 MB/],
])("%s costs one game", (deed, cause, message) => {
  const cwd = folderWith({ "bot.js": botThat(deed), "tiny.txt": TINY_MAP });
  const flags = [
    "--jobs",
    "1",
    "--games",
    "3",
    "--bot-timeout",
    cause === "timeout" ? "0.5" : "50",
  ];
  const [result] = sim(["doom", "--map", "tiny.txt", "--bot", "./bot.js", ...flags], {
    cwd,
  }).results;
  expect(result).toMatchObject({ won: 2, faultReports: [{ cause, games: 1, seed: 2 }] });
  expect(result.faultReports[0].message).toMatch(message);
});

test("an endless loop at import is a fault", () => {
  const cwd = folderWith({ "bot.js": "for (;;);" });
  const flags = ["--games", "1", "--bot-start-timeout", "0.3"];
  const [result] = sim(["doom", "--bot", "./bot.js", ...flags], { cwd }).results;
  expect(result.faultReports).toMatchObject([{ cause: "slow-start" }]);
});

test("a module that wraps a built-in bot has its results, whatever it does to the frames", () => {
  const bot = `import { createBot } from "barrow/bots";
    function spoil(part) {
      for (const key of Object.keys(part)) {
        if (typeof part[key] === "object" && part[key]) spoil(part[key]);
        if (Reflect.set(part, key, null)) throw new Error(key + " can be changed");
      }
    }
    export default class {
      bot = createBot("rogue", "diver:1");
      choose = (frame) => (spoil(frame), this.bot.choose(frame));
    }`;
  const cwd = folderWith({ "bot.js": bot, "more.yaml": "level: { items: 9 }" });
  const bots = ["--bot", "diver:1", "--bot", "./bot.js"];
  const content = ["--content", "more.yaml", "--against-built-in"];
  const [builtIn, module] = sim(["rogue", "--games", "3", ...bots, ...content], { cwd }).results;
  const figures = (result) =>
    JSON.stringify({ ...result, versus: undefined }).replaceAll(result.bot, "");
  expect(figures(module)).toBe(figures(builtIn));
});

test("results with lost processes do not depend on --jobs", () => {
  const bot = `export default ({ turn, view }) => {
    console.log(turn);
    if (turn === 3 && view.player.x % 4 === 0) process.exit(1);
    return turn < 5 ? "wait" : "quit";
  };`;
  const cwd = folderWith({ "bot.js": bot });
  const [one, two] = ["1", "2"].map((jobs) => {
    return sim(["rogue", "--games", "3", "--bot", "./bot.js", "--jobs", jobs], { cwd }).results[0];
  });
  expect(one.faults * one.lost).toBeGreaterThan(0);
  expect(two).toEqual(one);
});

test.each([
  ["sim doom --jobs 1", "SIGINT"],
  ["sim doom --jobs 1", "SIGKILL"],
  ["doom --json", "SIGTERM"],
])("%s leaves no stuck module behind after %s", async (command, signal) => {
  const folder = folderWith({
    "bot.cjs": `require("fs").writeFileSync(__dirname + "/id", String(process.pid)); for (;;);`,
  });
  const flags = ["--bot", path.join(folder, "bot.cjs"), "--bot-timeout", "100"];
  const { child, ended } = spawnBarrow([...command.split(" "), ...flags]);
  const state = () => {
    const id = fs.readFileSync(path.join(folder, "id"), "utf8");
    return spawnSync("ps", ["-o", "stat=", "-p", id], { encoding: "utf8" }).stdout;
  };
  await vi.waitFor(() => expect(state()).toMatch(/^[RS]/), PATIENCE);
  child.kill(signal);
  await ended;
  await vi.waitFor(() => expect(state()).toMatch(/^(Z|$)/), PATIENCE);
});
