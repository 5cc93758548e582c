import { describe, expect, test } from "vitest";
import { load, start } from "../../../../src/apps/library/index.js";
import { playOn, startTrial, trialOf } from "../../../support/trials.js";

const typesIn = ({ events }) => events.map(({ type }) => type);

describe("the goal", () => {
  test("to slay is won by the last hostile creature's death, whatever else lives", () => {
    const run = startTrial("#j#r@r#");
    expect(run.frame.view.trial).toMatchObject({ goal: "slay", left: 2, par: null });
    expect(run.send("move e")).toMatchObject({ status: "playing", score: 0 });
    expect(run.send("move w")).toMatchObject({ status: "won", score: 100, turn: 2, commands: [] });
    expect(run.frame.events.at(-1)).toEqual({ type: "trial", outcome: "won" });
  });

  test("to slay counts a mimic in disguise, which looks like the first item", () => {
    const run = startTrial("#!.r@...M#", { legend: { M: "mimic" } });
    expect(run.frame.view.items.map(({ type }) => type)).toEqual(["mead", "mead"]);
    expect(run.send("move w")).toMatchObject({ status: "playing", view: { trial: { left: 1 } } });
  });

  test.each([1, 7])("to escape is won with no experience, from depth %i", (depth) => {
    const run = startTrial("#@<#", { goal: "escape", depth });
    expect(playOn(run, "move e, up")).toMatchObject({ status: "won", turn: 2, view: { depth } });
  });

  test.each([
    ["slay", "#@<#r#", "a foe still lives"],
    ["rob", "#@<$#", "a treasure is left behind"],
  ])("to %s keeps the stairs shut until it is done", (goal, map, reason) => {
    const run = startTrial(map, { goal });
    expect(run.send("move e").commands).not.toContain("up");
    expect(run.send("up")).toMatchObject({ turn: 1, text: [`You cannot leave yet: ${reason}.`] });
  });

  test("to rob is won with the treasure in the pack", () => {
    const run = startTrial("#@$<#", { goal: "rob" });
    expect(playOn(run, "move e, pickup, move e, up").status).toBe("won");
  });

  test("must be reached within the limit of turns, of which the last counts", () => {
    const begin = () => startTrial("#@<#", { goal: "escape", turns: 2 });
    expect(playOn(begin(), "move e, up").status).toBe("won");
    const late = playOn(begin(), "move e, wait");
    expect(late).toMatchObject({ status: "lost", score: 0, text: ["Your time is up."] });
  });
});

test("nothing rises, wanders or heals, and kills bring no loot and no level", () => {
  const keys = { hero: { hp: 5, maxHp: 50, attack: 999 }, depth: 30, legend: { W: "wight" } };
  const run = startTrial(`#W@${".".repeat(30)}r.....#`, keys);
  const seen = typesIn(run.send("move w"));
  const { creatures } = run.save().state.level;
  for (let turn = 0; turn < 2000; turn++) {
    seen.push(...typesIn(run.send("wait")));
  }
  expect(new Set(seen)).toEqual(new Set(["attack", "kill", "wait", "wrath"]));
  expect(run.save().state.level.creatures).toEqual(creatures);
  expect(run.frame.view.player).toMatchObject({ hp: 5, level: 1 });
});

test("its own content adds creatures and brings back healing, but never repopulation", () => {
  const content = {
    creatures: { imp: { name: "imp", glyph: "i", hp: 3, attack: 1, xp: 1 } },
    resting: { percent: 50 },
    repopulation: { every: 1, chance: 100, limit: 50 },
  };
  const keys = { hero: { hp: 1, maxHp: 20 }, legend: { i: "imp" }, content };
  const run = startTrial(`#@${".".repeat(30)}i#`, keys);
  expect(playOn(run, "wait, wait, wait").view).toMatchObject({
    player: { hp: 20 },
    trial: { left: 1 },
  });
});

test("the seed changes nothing, even the dice, and a save goes on alike", () => {
  const framesOf = (seed, reloads) => {
    let run = startTrial(
      "#########\n#@......#\n#.....b.#\n#########",
      { legend: { b: "bat" } },
      { seed },
    );
    return Array.from({ length: 8 }, () => {
      run = reloads ? load(JSON.parse(JSON.stringify(run.save()))) : run;
      return run.send("wait");
    });
  };
  expect(framesOf("other", true)).toEqual(framesOf(1, false));
});

test("the hero starts with the kit, of which the first weapon is equipped", () => {
  const hero = { items: ["thighbone", "oak-maul", "mead", "mead"], runes: ["hook"] };
  const { view } = startTrial("#@.r#", { hero }).frame;
  expect(view.inventory.map(({ type, count, equipped }) => [type, count, equipped])).toEqual([
    ["thighbone", 1, true],
    ["oak-maul", 1, false],
    ["mead", 2, false],
  ]);
  expect([view.player.attack, view.runes[0].type]).toEqual([7, "hook"]);
});

test("a runestone offers what the trial says", () => {
  const run = startTrial("#@&#r#", { runestone: ["hook", "vault"] });
  expect(run.send("move e").commands).toEqual(
    expect.arrayContaining(["learn hook", "learn vault"]),
  );
});

test("items that need stairs do no harm where there are none", () => {
  const run = startTrial("#@.........#r#", { hero: { items: ["thread", "elf-cup"] } });
  const { x } = run.frame.view.player;
  expect(run.frame.commands).not.toContain("use 1");
  expect(run.send("use 1").view.player.x).toBe(x);
  expect(run.send("use 2").view.player.x).toBeGreaterThan(x + 5);
});

test("a king is drawn with his phases", () => {
  const run = startTrial("#@...K#", { legend: { K: "barrow-reaper-king" } });
  expect(run.frame.view.creatures[0].king).toMatchObject({ phase: 1 });
});

describe("the options", () => {
  const trial = trialOf("#@r#");

  test("lay content files under a trial of either kind", () => {
    const content = "creatures: { rat: { hp: 77 } }";
    for (const options of [{ trial }, { trialName: "first-blood" }]) {
      const { setup } = start("rogue", { ...options, content });
      expect([setup.content.creatures.rat.hp, setup.content.trial.goal]).toEqual([77, "slay"]);
    }
  });

  test.each([
    [{ trial, depth: 3 }, /its own depth/],
    [{ trial, oaths: 3 }, /its own hero/],
    [{ trial, trialName: "first-blood" }, /not both/],
    [{ trialName: "first-blod" }, /Did you mean "first-blood"/],
    [{ trial: "first-blood" }, /trialName the id/],
    [{ trialName: "first-blood", content: "creatures: { rat: null }" }, /with this content: "rat"/],
  ])("refuse %o", (options, message) => {
    expect(() => start("rogue", options)).toThrow(message);
  });
});
