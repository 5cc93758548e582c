import { beforeEach, describe, expect, test } from "vitest";
import { DEFAULT_SETTINGS } from "../../../../src/apps/cli/settings/print.js";
import { start } from "../../../../src/apps/library/index.js";
import { TRIALS } from "../../../../src/games/rogue/content/trials/index.js";
import { LineTrial } from "../../../../src/games/rogue/play/trials/line-trial.js";
import { progressFile } from "../../../../src/games/rogue/terminal/progress-file.js";
import { findSaves } from "../../../../src/kit/files/saves.js";
import { playGames } from "../../../../src/kit/terminal/play-games.js";
import SOLUTIONS from "../../../fixtures/trials/solutions.json";
import { barrow, folderWith, jsonLinesOf } from "../../../support/command.js";
import { FRONT_ENDS, openScreen } from "../../../support/screen.js";
import { startTrial, trialOf } from "../../../support/trials.js";

const DEADLY = ["#@.T#", { name: "The Troll", hint: "Run.", hero: { hp: 1, attack: 1 } }];
const KEYS = { "move n": "w", "move e": "d", "move s": "s", "move w": "a", wait: "." };

beforeEach(() => {
  process.env.BARROW_HOME = folderWith();
});

describe("the full screen", () => {
  const show = ({ setup }, options = {}) => {
    const settings = { ...DEFAULT_SETTINGS, hints: false };
    return openScreen((it) => playGames(it, FRONT_ENDS.rogue, setup, options), { settings });
  };

  test("states the trial, and undoes a turn, a death and a retry", async () => {
    const screen = await show(startTrial(...DEADLY));
    expect(screen.text).toMatch(/Turn 0 {2}Slay 1 foe.*The Troll.*creature\. Run\..*Z undo/s);
    expect(await screen.tap(".", ".")).toMatch(/You died.*killed you on turn 2/s);
    expect(await screen.tap("z")).toMatch(/Turn 1 .*#@T·#.*back at turn 1/s);
    expect(await screen.tap("r")).toMatch(/Turn 0 .*#@·T#/s);
    expect(await screen.tap("z")).toContain("as before the retry");
    await screen.tap("q", "y");
    expect([await screen.result, findSaves()]).toEqual(["quit", []]);
  });

  test("notes a win, goes on to the next trial, and marks the win in the list", async () => {
    const [[id, first], [, second]] = Object.entries(TRIALS);
    const screen = await show(start("rogue", { trialName: id }));
    const keys = SOLUTIONS[id].map((command) => KEYS[command]);
    expect(await screen.tap(...keys)).toContain("which is par!");
    expect(progressFile().read().trials).toEqual({ [id]: first.par });
    expect(await screen.tap("escape")).toMatch(new RegExp(`${first.name} .* won at par`));
    expect(await screen.tap("enter", ...keys, "enter")).toContain(second.name);
  });

  test("says what the hero starts with, and that they have escaped", async () => {
    const hero = { items: ["sun-cape", "mead"] };
    const screen = await show(startTrial("#@<#", { goal: "escape", hero }));
    expect(screen.text).toMatch(/You carry: sun cape \+3 \(equipped\) and mead/);
    expect(await screen.tap("d", "<")).toMatch(/Turn 2 +Escaped/);
  });

  test("has no undo in a recorded trial, or in another game", async () => {
    const recordFile = `${folderWith()}/trial.rec`;
    const recorded = await show(startTrial(...DEADLY), { recordFile });
    expect(await recorded.tap(".", "z")).toMatch(/Turn 1 .*cannot be undone/s);
    const usual = await show(start("rogue"));
    expect(await usual.tap("z")).toContain("Only a trial can be undone");
  });
});

test("line mode waits for a person after a defeat, and not for a program", () => {
  const [person, program] = [true, false].map((is) => new LineTrial(startTrial(...DEADLY), is));
  for (const game of [person, program]) {
    game.answer("wait");
    expect(game.answer("wait").join(" ")).toContain("killed by a howe troll");
  }
  expect([person.isOver, program.isOver]).toEqual([false, true]);
  expect(person.answer("east")).toEqual(["Say undo, retry or quit."]);
  expect(person.answer("undo")[0]).toBe("You are back at turn 1.");
  person.answer("quit");
  expect(person.isOver).toBe(true);
});

test("the command checks files and ids, and lists the built-in trials", () => {
  const cwd = folderWith({
    "walled.yaml": trialOf("###\n#@#r#\n"),
    "bad.yaml": "goal: win\nmap: x",
  });
  const names = ["first-blood", "walled.yaml", "bad.yaml", "first-blod"];
  const { status, stdout } = barrow(["trial", "check", ...names, "--json"], "", { cwd });
  const { par } = TRIALS["first-blood"];
  expect([status, jsonLinesOf(stdout)]).toMatchObject([
    1,
    [
      { ok: true, solved: true, par, solution: SOLUTIONS["first-blood"], problems: [] },
      { ok: true, solved: false, par: null, solution: null },
      { ok: false, solved: null, problems: [{ line: 1, column: 7 }] },
      { ok: false, problems: [{ message: expect.stringContaining('mean "first-blood"') }] },
    ],
  ]);
  const listed = jsonLinesOf(barrow(["trial", "list", "--json"]).stdout);
  expect(listed).toMatchObject(
    Object.entries(TRIALS).map(([id, { name, par }]) => ({ id, name, par })),
  );
});

test("line mode's help has neither rest nor healing in a trial", () => {
  const help = new LineTrial(startTrial(...DEADLY), true).answer("help").join("\n");
  expect(help).toContain("retry (r)");
  expect(help).not.toMatch(/rest \(r\)|heals you/);
});

test("the command checks a trial with a content file, and blames a tight limit of turns", () => {
  const cwd = folderWith({
    "mod.yaml": "creatures: { newt: { name: newt, glyph: w, hp: 1, attack: 1, xp: 1 } }",
    "newt.yaml": trialOf("####\n#@w#\n####", { legend: { w: "newt" } }),
    "late.yaml": trialOf("######\n#@..r#\n######", { turns: 1 }),
  });
  const flags = ["--content", "mod.yaml", "--json"];
  const { stdout } = barrow(["trial", "check", "newt.yaml", "late.yaml", ...flags], "", { cwd });
  expect(jsonLinesOf(stdout)).toMatchObject([
    { par: 1, problems: [] },
    { solved: false, problems: [{ code: "out-of-turns" }] },
  ]);
});
