import readline from "node:readline";
import { Readable } from "node:stream";
import { describe, expect, test } from "vitest";
import { start } from "../../../src/apps/library/index.js";
import { barrow, jsonLinesOf, linesOf, spawnBarrow } from "../../support/command.js";
import { botPlayer, playOut } from "../../support/players.js";

const PLAYERS = {
  rogue: botPlayer("rogue", "diver:1"),
  doom: botPlayer("doom", "explorer"),
  small: () => "next",
};

describe.each(Object.keys(PLAYERS))("%s", (game) => {
  const commands = playOut(start(game, { seed: 5 }), PLAYERS[game]);
  const run = start(game, { seed: 5 });
  const frames = [run.frame, ...commands.map((command) => run.send(command))];

  test("--json answers each line at once with the library's frame, and exits at the end", async () => {
    const { child, ended } = spawnBarrow([game, "--json", "--seed", "5"]);
    const received = [];
    for await (const line of readline.createInterface(child.stdout)) {
      child.stdin.write(`${commands[received.length]}\n`);
      received.push(line);
    }
    expect(received).toEqual(frames.map((frame) => JSON.stringify(frame)));
    expect(await ended).toEqual({ status: 0, stderr: "" });
  });

  test("piped, it tells the same game in plain text, whatever the line endings", () => {
    const { stdout, status } = barrow([game, "--seed", "5"], `\uFEFF${commands.join("\r\n")}`);
    const told = frames.flatMap((frame) => frame.text);
    expect(linesOf(stdout).filter((line) => told.includes(line))).toEqual(told);
    expect(stdout).toMatch(/^[ -~\n]+$/);
    expect(status).toBe(0);
  });

  test("a fresh seed is shown on standard error, and the end of input ends the process", () => {
    const { stdout, stderr, status } = barrow([game, "--json"]);
    const [, seed] = /^Seed: (\d+)\n$/.exec(stderr);
    expect([status, jsonLinesOf(stdout)]).toEqual([0, [start(game, { seed }).frame]]);
  });

  test("a line of 100 MB is one unknown command, and play goes on", async () => {
    const { child, ended } = spawnBarrow([game, "--json", "--seed", "5"]);
    Readable.from([...Array(100).fill(Buffer.alloc(2 ** 20, "x")), "\nquit\n"]).pipe(child.stdin);
    const events = jsonLinesOf((await child.stdout.toArray()).join("")).map(
      (frame) => frame.events[0],
    );
    expect(events.slice(1)).toMatchObject([
      { type: "unknownCommand", tooLong: true },
      { type: "quit" },
    ]);
    expect((await ended).status).toBe(0);
  });

  test("a closed pipe ends the process quietly", async () => {
    const { child, ended } = spawnBarrow([game, "--json", "--episodes", "--seed", "5"]);
    child.stdout.once("data", () => child.stdout.destroy());
    child.stdin.write("look\n".repeat(100_000));
    expect(await ended).toEqual({ status: 0, stderr: "" });
  });
});

test("the limit on a line is the library's, to the byte", () => {
  const lines = [4096, 4097, 4101, 4102].map((bytes) => `\uFEFF${"wait".padEnd(bytes)}\r\n`);
  const frames = jsonLinesOf(barrow(["rogue", "--json"], lines.join("")).stdout);
  expect(frames.slice(1).map(({ events }) => events[0].tooLong)).toEqual([
    undefined,
    true,
    true,
    true,
  ]);
});

test("doom's standard output has the replies and nothing else", () => {
  const { stdout, stderr } = barrow(
    ["doom", "--seed", "5", "--replies", "course"],
    "hello\n\npickup\n",
  );
  expect(stdout).toBe("Gold to win: 2\nINVALID\nFAIL. Gold owned: 0\n");
  expect(stderr).toContain("Example Map");
});

test("small prints its map first, and reads no input", async () => {
  const { child, ended } = spawnBarrow(["small", "--plain", "--seed", "3"]);
  const lines = linesOf((await child.stdout.toArray()).join(""));
  expect(lines.slice(0, 16)).toEqual([
    "Map of dungeon:",
    ..."*B|X|M|X|".split("").map((mark) => `* * ${mark} * *`),
    "",
    "The dungeon contains:",
    "0 item rooms. ?",
    "2 enemy rooms. X",
    "1 merchant. M",
    "And one boss room. B",
  ]);
  expect([lines.at(-1), (await ended).status]).toEqual(["Game Over.", 0]);
});

test("--episodes outlives the game, and reset starts another", () => {
  const input = "quit\nwait\nreset\nRESET My Cave\nreset\n";
  const { stdout } = barrow(
    ["rogue", "--json", "--episodes", "--depth", "2", "--seed", "9"],
    input,
  );
  const [, last, again, ...starts] = jsonLinesOf(stdout);
  expect([last.status, again]).toEqual(["lost", last]);
  const seeds = ["10", "My Cave", "My Cave1"];
  expect(starts).toEqual(seeds.map((seed) => start("rogue", { seed, depth: 2 }).frame));
});

test("without --episodes, reset is an unknown command", () => {
  const [, frame] = jsonLinesOf(barrow(["small", "--json"], "reset\n").stdout);
  expect(frame.events[0].type).toBe("unknownCommand");
});

test.each([[[]], [["--help"]], [["help"]]])("barrow %j prints the help", (args) => {
  expect(barrow(args)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("Usage: barrow"),
  });
});

test.each([
  ["rogue --sed 1", "Did you mean --seed?"],
  ["rouge", "Did you mean rogue?"],
  ["map chek", "Did you mean check?"],
  ["map check", "missing required argument"],
  ["rogue --seed", "argument missing"],
  ["rogue --seed --json", "'--seed <text>' argument missing"],
  ["doom --map --plain", "'--map <file>' argument missing"],
  ["doom cave.txt", "use --map FILE"],
  ["--seed 7", "Name a command first"],
  ["rogue --seed=", "the seed must be"],
  ["rogue --depth 0", "from 1 to 1,000,000"],
  ["rogue --depth 2.5", "--depth"],
  ["rogue extra", "too many arguments"],
  ["rogue --json --plain", "cannot be used with"],
  ["rogue --episodes", "only with --json"],
  ["doom --replies terse", "classic, course"],
  ["doom --map a --maps b", "cannot be used with"],
  ["doom --\x1b[2J", "--\\u001b[2J"],
])("%j is wrong usage", (line, message) => {
  const { status, stdout, stderr } = barrow(line.split(" "));
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toContain(message);
  expect(stderr).not.toMatch(/\n\s+at /);
});

test.each(["doom", "sim doom", "map check"])("help %s is that command's own", (words) => {
  const { stdout, status } = barrow(["help", ...words.split(" ")]);
  expect(stdout).toContain(`Usage: barrow ${words} [options]`);
  expect(status).toBe(0);
});
