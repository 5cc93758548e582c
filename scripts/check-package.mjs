// Packs the project, installs it in an empty folder, and uses it there.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { root } from "./checkout.mjs";

const folder = fs.mkdtempSync(path.join(os.tmpdir(), "barrow-package-"));

/** @param {string} command */
function run(command, { cwd = folder, input = "" } = {}) {
  return execSync(command, { cwd, input, encoding: "utf8", stdio: "pipe", timeout: 300_000 });
}

try {
  run(`npm pack --pack-destination "${folder}"`, { cwd: root });
  const [tarball] = fs.readdirSync(folder);
  run("npm init --yes");
  run(`npm install ./${tarball}`);

  const barrow = path.join("node_modules", ".bin", "barrow");
  assert.match(run(`${barrow} small --seed 3`), /^Map of dungeon:.*Game Over\.\n$/s);
  assert.equal(run(`${barrow} doom --seed 5`, { input: "HELLO\n" }), "Gold to win: 2\n");
  assert.match(run(`${barrow} rogue --seed 5`, { input: "quit\n" }), /You give up at depth 1/);

  assert.match(run(`${barrow} content small`), /^boss:$/m);
  assert.match(run(`${barrow} sim doom --games 20 --report report.html`), /^explorer /m);
  run(`${barrow} web --out barrow.html`);
  assert.match(fs.readFileSync(path.join(folder, "barrow.html"), "utf8"), /Dungeon of Doom/);

  const program = `
    import { load, start, type Frame } from "barrow";
    const frame: Frame<"rogue"> = start("rogue", { seed: 7, depth: 2 }).send("wait");
    const again = load(start("small", { content: "hero: { hp: 99 }" }).save()).frame;
    // @ts-expect-error: the types know each game's options
    const wrong = () => start("rogue", { replies: "course" });
    console.log([frame.view.depth, again.game === "small" && again.view.hero.hp].join(" "));`;
  fs.writeFileSync(path.join(folder, "program.mts"), program);
  fs.copyFileSync(
    path.join(root, "examples", "search_bot.ts"),
    path.join(folder, "search_bot.mts"),
  );
  const compiler = path.join(root, "node_modules", "typescript", "bin", "tsc");
  run(`node "${compiler}" --strict --module nodenext program.mts search_bot.mts`);
  assert.equal(run("node program.mjs"), "2 99\n");
  assert.match(run("node search_bot.mjs"), /^Won 20 of 20\.$/m);
  console.log(`${tarball} installs and plays.`);
} finally {
  fs.rmSync(folder, { recursive: true, force: true });
}
