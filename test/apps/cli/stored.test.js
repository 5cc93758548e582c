// Saves, recordings and scores through the built command.
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { start } from "../../../src/apps/library/index.js";
import { gzip } from "../../../src/kit/files/gzip.js";
import { joinChunks, packChunk } from "../../../src/kit/recordings/chunks.js";
import {
  BARROW,
  barrow,
  folderWith,
  jsonLinesOf,
  linesOf,
  sim,
  spawnBarrow,
  TINY_MAP,
} from "../../support/command.js";
import { asLines, filesIn, freshHome, KINDS, wholeGame } from "../../support/stored.js";

const typed = (commands) => commands.map((command) => `${command}\n`).join("");
const saveOf = (game, options) => JSON.stringify(start(game, { seed: 1, ...options }).save());

test("a game runs across resumes to its fatal command, and leaves a score and a recording", () => {
  const home = freshHome();
  const cwd = folderWith();
  const { commands, frames } = wholeGame({ ...KINDS.rogue, options: { depth: 30 }, bot: "random" });
  const play = (flags, part) => {
    return linesOf(
      barrow(["rogue", "--json", "--save", "s", ...flags], typed(part), { cwd }).stdout,
    );
  };
  const flags = ["--seed", "1", "--depth", "30", "--record", "r"];
  expect(play(flags, commands.slice(0, 9))).toEqual(asLines(frames.slice(0, 10)));
  expect(filesIn(home)).toEqual([]);
  expect(play([], commands.slice(9))).toEqual(asLines(frames.slice(9)));
  expect(filesIn(cwd)).toEqual(["r"]);

  const [score] = JSON.parse(barrow(["scores", "rogue", "--json"]).stdout).games;
  expect(score).toMatchObject({ seed: "1", rank: 1, marks: ["easier", "seed", "bot"] });
  expect(fs.readFileSync(score.recording)).toEqual(fs.readFileSync(path.join(cwd, "r")));
  expect(barrow(["scores"]).stdout).toMatch(new RegExp(`${score.id} .* Fell to ${score.cause}`));
  expect(linesOf(barrow(["replay", score.id, "--json"]).stdout)).toEqual(asLines(frames));
});

test("a piped game stores only what it is told to", () => {
  const home = freshHome();
  const cwd = folderWith();
  barrow(["small"], "", { cwd });
  barrow(["small", "--record", "r"], "", { cwd });
  expect([filesIn(home), filesIn(cwd)]).toEqual([[], ["r"]]);
});

test("a save needs no file of the map that it began with", () => {
  const cwd = folderWith({ s: saveOf("doom", { map: TINY_MAP, mapFile: "gone.txt" }) });
  const { stdout } = barrow(["doom", "--save", "s"], "move e\npickup\nmove e\nquit\n", { cwd });
  expect(stdout).toContain("WIN");
});

test.each([
  [["doom", "--save", "s", "--seed", "2"], 2, /--seed contradicts the save, whose game has "1"/],
  [["doom", "--save", "s", "--map", "tiny.txt"], 2, /--map contradicts the save/],
  [["doom", "--save", "s", "--record", "s.previous"], 2, /a file of its own/],
  [["rogue", "--save", "s"], 1, /^s: error: this is a save of Dungeon of Doom/],
  [["doom", "--save", "tiny.txt"], 1, /not a Barrow save.\nNothing has been changed/],
  [["doom", "--record", "tiny.txt"], 1, /not a recording, so it is not written over/],
  [["doom", "--save", "gone", "--recover"], 1, /no such file.*\n.*no previous good copy/],
  [["doom", "--save", "/dev/null"], 1, /a device or a pipe/],
  [["replay", "/dev/zero"], 1, /not a Barrow recording/],
])("barrow %j is refused, and changes no file", (args, status, message) => {
  const files = { s: saveOf("doom"), "tiny.txt": TINY_MAP };
  const cwd = folderWith(files);
  const result = barrow(args, "quit\n", { cwd });
  expect(result).toMatchObject({ status, stdout: "", stderr: expect.stringMatching(message) });
  const after = filesIn(cwd).map((name) => [name, fs.readFileSync(path.join(cwd, name), "utf8")]);
  expect(Object.fromEntries(after)).toEqual(files);
});

test("a damaged save offers its previous copy, and is kept", () => {
  const cwd = folderWith({ s: saveOf("doom").slice(0, 99), "s.previous": saveOf("doom") });
  const play = (...flags) => barrow(["doom", "--json", "--save", "s", ...flags], "", { cwd });
  expect(play().stderr).toMatch(/cut short.*\n.*previous good copy .*turn 0.*add --recover/);
  expect(jsonLinesOf(play("--recover").stdout)).toMatchObject([{ turn: 0 }]);
  expect(fs.readFileSync(path.join(cwd, "s.set-aside"), "utf8")).toHaveLength(99);
});

test("under ulimit -f the last good save is kept, and play goes on", () => {
  const good = saveOf("rogue");
  const cwd = folderWith({ s: good });
  const command = `ulimit -f 4; exec "${process.execPath}" "${BARROW}" rogue --json --save s`;
  const result = spawnSync(command, { cwd, shell: true, input: "wait\nwait\n", encoding: "utf8" });
  expect([result.status, jsonLinesOf(result.stdout).length]).toEqual([0, 3]);
  expect(result.stderr.match(/warning: The game cannot be saved to s: .*ulimit/g)).toHaveLength(1);
  expect([filesIn(cwd), fs.readFileSync(path.join(cwd, "s"), "utf8")]).toEqual([["s"], good]);
});

test("a suspended process keeps its save, a signal loses nothing, and a kill leaves no lock", async () => {
  const args = ["doom", "--json", "--hunters", "0", "--save", path.join(folderWith(), "s")];
  async function afterOneCommand() {
    const game = spawnBarrow(args);
    const [first] = await once(game.child.stdout, "data");
    game.child.stdin.write("hello\n");
    await once(game.child.stdout, "data");
    return { ...game, turn: JSON.parse(first).turn };
  }
  const first = await afterOneCommand();
  first.child.kill("SIGSTOP");
  expect(barrow(args).stderr).toContain(`being played by process ${first.child.pid}`);
  first.child.kill("SIGTERM");
  first.child.kill("SIGCONT");
  expect((await first.ended).status).toBe(143);

  const second = await afterOneCommand();
  expect(second.turn).toBe(1);
  // Nothing here waits for it, so the next process meets it unreaped.
  second.child.kill("SIGKILL");
  expect(barrow(args)).toMatchObject({ status: 0, stderr: "" });
});

test("a small file that unpacks to a great deal is refused within the cap on memory", () => {
  const chunk = packChunk(gzip, 0, ["\n".repeat(60_000_000)]);
  const { status, stderr } = barrow(["replay", "r"], "", {
    cwd: folderWith({ r: joinChunks([chunk]) }),
  });
  expect([status, stderr]).toEqual([1, expect.stringContaining("damaged at byte 19")]);
});

test("sim keeps its games; verify passes them, and replay plays a cut one as far as it goes", () => {
  const cwd = folderWith();
  sim(["doom", "--games", "2", "--bot", "explorer", "--bot", "random", "--record", "kept"], {
    cwd,
  });
  const names = filesIn(path.join(cwd, "kept"));
  expect(names.join()).toBe(
    "doom-explorer-1.rec,doom-explorer-2.rec,doom-random-1.rec,doom-random-2.rec",
  );
  const files = names.map((name) => path.join(cwd, "kept", name));
  const verdicts = barrow(["replay", "--verify", "--json", "missing", ...files]);
  expect(jsonLinesOf(verdicts.stdout).map(({ result }) => result)).toEqual([
    "unreadable",
    ...Array(4).fill("same"),
  ]);
  expect(verdicts).toMatchObject({ status: 1, stderr: expect.stringMatching(/^missing: error/) });

  fs.truncateSync(files[0], fs.statSync(files[0]).size - 200);
  const cut = barrow(["replay", files[0]]);
  expect(cut).toMatchObject({ status: 0, stdout: expect.stringContaining("> LOOK\n") });
  expect(cut.stderr).toMatch(/warning: this recording is cut short .* as far as turn \d+/);
});
