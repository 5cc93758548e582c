import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { expect, test } from "vitest";
import { simulate } from "../../../src/apps/library/sim.js";
import { folderWith, ROOT, sim } from "../../support/command.js";

test("a program gets the results of sim --json, and then exits", () => {
  const bot = `${folderWith({ "bot.js": "export default (frame) => frame.commands.at(-1)" })}/bot.js`;
  const command = "while read frame; do case $frame in *playing*) echo QUIT; esac; done";
  const options = { games: 4, seed: 9, jobs: 1, hunter: "tracker" };
  const program = `import { simulate } from "barrow/sim";
    const options = ${JSON.stringify({ ...options, bots: ["explorer", bot, { command }] })};
    console.log(JSON.stringify(await simulate("doom", options)));`;
  const settings = { cwd: ROOT, encoding: "utf8", timeout: 60_000 };
  const ran = spawnSync(process.execPath, ["--input-type=module", "-e", program], settings);
  expect(ran.status, ran.stderr).toBe(0);

  const flags = Object.entries(options).flatMap(([name, value]) => [`--${name}`, String(value)]);
  const printed = sim(["doom", ...flags, "--bot", "explorer", "--bot", bot, "--bot-cmd", command]);
  expect(JSON.parse(ran.stdout)).toEqual({ ...printed, seconds: expect.any(Number) });
});

test("Ctrl-C ends a script as ever, and its stalled program with it", async () => {
  const file = `${folderWith()}/pid`;
  const command = `read frame; echo $$ > "${file}"; kill -INT PARENT; exec sleep 100`;
  const program = `import { simulate } from "barrow/sim";
    const command = ${JSON.stringify(command)}.replace("PARENT", process.pid);
    await simulate("doom", { jobs: 1, botTimeout: 100, bots: [{ command }] });`;
  const settings = { cwd: ROOT, encoding: "utf8", timeout: 60_000 };
  const ran = spawnSync(process.execPath, ["--input-type=module", "-e", program], settings);
  expect(ran.signal, ran.stderr).toBe("SIGINT");
  const pid = fs.readFileSync(file, "utf8").trim();
  const state = () => spawnSync("ps", ["-o", "stat=", "-p", pid], settings).stdout.trim();
  await expect.poll(state).toMatch(/^$|^Z/);
});

test.each([
  ["doom", { game: 5 }, /Did you mean "games"/],
  ["doom", { games: 0 }, /games must be a whole number from 1/],
  ["doom", { bots: [() => "LOOK"] }, /bots must be a list of built-in bots' names, modules' paths/],
  ["doom", { bots: ["diver"] }, /unknown doom bot "diver"/],
  ["doom", { hunter: "wolf" }, /unknown hunter/],
  ["rogue", { bots: [{ command: "cat" }], botProtocol: "text" }, /only for the game "doom"/],
  ["small", { auto: true }, /unknown option "auto"/],
])("%s refuses %o", async (game, options, message) => {
  const refusal = { code: "bad-option", message: expect.stringMatching(message) };
  await expect(simulate(game, options)).rejects.toMatchObject(refusal);
});
