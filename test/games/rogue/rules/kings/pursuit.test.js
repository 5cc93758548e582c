import { describe, expect, test } from "vitest";
import { thaw } from "../../../../../src/engine/codec.js";
import { freeze } from "../../../../../src/engine/freeze.js";
import { resumeRun } from "../../../../../src/engine/run.js";
import { readSave } from "../../../../../src/engine/save.js";
import { SNARE_TURNS } from "../../../../../src/games/rogue/frame/terrain.js";
import { rogue } from "../../../../../src/games/rogue/index.js";
import { CASTING_TURNS, STAIR_STEPS } from "../../../../../src/games/rogue/rules/kings/pursuit.js";
import { GLOAT_TURNS } from "../../../../../src/games/rogue/rules/treasure/gloating.js";
import { arena } from "../../../../support/arena.js";
import { court, dummyKing, ORB } from "../../../../support/kings.js";

const behind = ({ view }) => view.pursuers[0]?.stepsBehind;

/** On depth 4, with the orb in slot 1. The other levels are each a tunnel of 4 steps. */
function robbed(drawing, { legend = { K: dummyKing() }, pack = [], ...changes } = {}) {
  const game = court(drawing, legend, { depth: 4, pack: ["orb", ...pack], ...changes });
  const levels = [1, 2, 3, 5].map((depth) => {
    return [depth, { ...thaw(arena("#<.@.>#").state.level), depth }];
  });
  Object.assign(game.state, { levelsLeft: freeze(Object.fromEntries(levels)), deepest: 5 });
  game.state.player.xp = 1;
  return game.restart();
}

/** He is 5 steps from the stairs as the player takes them. */
const fled = (changes, row = "#<@....K#") => robbed(row, changes).play("move w", "up");
const crossLevel = (game) => game.repeat(4, "move w").play("up");
const LEAD = 4 + STAIR_STEPS;

test("he is counted on the player's own level, and each staircase adds to the lead of a clean run", () => {
  const game = robbed("#<@....K#");
  expect(game.view.pursuers).toEqual([{ type: "K", name: "Test King", stepsBehind: 5 }]);
  expect(behind(game.play("move w", "up"))).toBe(LEAD);
  expect(game.watch(4, "move w", behind)).toEqual([LEAD, LEAD, LEAD, LEAD]);
  expect(behind(game.play("up"))).toBe(LEAD + STAIR_STEPS - 1);
  expect(crossLevel(crossLevel(game)).frame.status).toBe("won");
});

test("he gains a step with each turn lost, warns, and arrives by the player's stairs without a blow", () => {
  const game = fled().play("move w");
  const steps = game.watch(LEAD - 1, "wait", behind);
  expect(steps).toEqual(steps.map((_, turn) => LEAD - 1 - turn));
  expect(game.frame.text).toEqual(["The Test King steps off the stairs!"]);
  expect(game.eventsOf("kingNears")).toHaveLength(1);
  expect([game.foe.x, game.foe.hunting, game.player.hp]).toEqual([5, true, 100]);
  expect(game.state.pursuits).toEqual([]);
});

test("he follows down too, over several levels, and comes beside a player who blocks the stairs", () => {
  const down = robbed("#>@....K#").play("move w", "down").repeat(LEAD, "wait");
  expect([down.view.depth, down.foe.x, down.player.hp]).toEqual([5, 2, 100]);
  const up = crossLevel(fled());
  expect(up.repeat(behind(up) - 1, "wait").view.creatures).toEqual([]);
  expect(up.play("wait").foe.x).toBe(4);
});

test("nobody rests while he is on the stairs", () => {
  const game = fled({ player: { hp: 10 }, content: { resting: { percent: 1 } } });
  const hp = game.watch(LEAD - 1, "wait", ({ player }) => player.hp);
  expect([hp[0] > 10, hp.at(-1), game.view.hunted]).toEqual([true, hp.at(-STAIR_STEPS), true]);
});

test.each([
  ["slow", 2],
  ["fast", 8],
])("one who is %s takes %i steps in 4 turns", (trait, steps) => {
  const game = crossLevel(fled({ legend: { K: dummyKing([[trait]]) } }, "#<@..........K#"));
  expect(behind(game) - behind(game.repeat(4, "wait"))).toBe(steps);
});

describe("turning back", () => {
  test("finds him where he has got to, with his wounds", () => {
    const game = robbed("#<@....K#");
    game.creatures[0].hp = 70;
    game.play("move w", "up", "wait", "down");
    expect([game.foe.x, game.foe.hp, behind(game)]).toEqual([4, 70, 3]);
  });

  test("meets him on the stairs, and the player acts first", () => {
    const game = fled().repeat(6, "wait").play("down");
    expect([game.foe.x, game.player.hp]).toEqual([2, 100]);
  });

  test("shortens a way of several levels", () => {
    const game = crossLevel(fled({}, "#<@..........K#"));
    const before = behind(game);
    expect(behind(game.play("down"))).toBe(before - STAIR_STEPS - 1);
  });
});

describe("on his own level", () => {
  const FAR = `#@~${".".repeat(60)}K#`;

  test("he never tires of the chase", () => {
    expect(robbed(FAR).repeat(50, "wait").view).toMatchObject({ hunted: true });
  });

  test("water buys a few steps", () => {
    const game = robbed(FAR).play("move e");
    const { at } = game.creatures[0];
    expect(game.repeat(CASTING_TURNS + 2, "wait").creatures[0].at).toBe(at - 2);
  });

  test("vanishing buys as long as it lasts", () => {
    const game = robbed(FAR, { pack: ["vanish"] }).play("use 2");
    expect(game.view.hunted).toBe(false);
    expect(game.repeat(game.player.conditions.unseen, "wait").view.hunted).toBe(true);
  });
});

describe("dropping", () => {
  test("any treasure holds him up, even across the stairs", () => {
    const game = fled({ pack: ["toll"] }).play("drop 2");
    expect(behind(game)).toBe(LEAD + GLOAT_TURNS);
    expect(behind(crossLevel(game))).toBe(LEAD + GLOAT_TURNS + STAIR_STEPS - 1);
  });

  test("his prize ends the chase, until it is taken up again", () => {
    const game = fled().play("drop 1");
    expect(game.frame.text).toContainEqual(expect.stringContaining("gives up the chase"));
    expect(game.repeat(50, "wait").view).toMatchObject({ pursuers: [], creatures: [] });
    expect(behind(game.play("pickup"))).toBe(LEAD - 1);
  });

  test("without it he stays on his level, and is there on the player's return", () => {
    const game = robbed("#<@....K#").play("drop 1", "move w", "up").repeat(30, "wait");
    expect(game.view.pursuers).toEqual([]);
    expect(game.play("down").foe.x).toBe(7);
  });
});

describe("a snare", () => {
  test("on his way hurts and delays him, is used up, and is told", () => {
    const game = fled({}, "#<@;...K#").repeat(2, "wait");
    expect(game.frame.text).toEqual([expect.stringContaining("snare has caught the Test King")]);
    expect(behind(game)).toBe(LEAD - 2 + SNARE_TURNS);
    expect(game.play("down").view.map[0]).not.toContain(";");
    expect(game.foe).toMatchObject({ x: 3, hp: 90, mood: "dazed" });
  });

  test("cannot be laid while he follows", () => {
    const game = fled({ pack: ["snare"] }).play("move w", "use 2");
    expect(game.frame.events).toEqual([{ type: "refused", reason: "no-snare" }]);
  });
});

test("several kings follow at once, each for his own prize, and the nearest is first", () => {
  const legend = { K: dummyKing(), Q: dummyKing([[]], { prize: "rod" }) };
  const content = { treasures: { orb: ORB, rod: ORB } };
  const game = fled({ legend, content, pack: ["rod"] }, "#<@..Q.K#");
  expect(game.view.pursuers.map(({ type }) => type)).toEqual(["Q", "K"]);
  expect(game.run.clone().send("drop 2").view.pursuers).toMatchObject([{ type: "K" }]);
  expect(game.repeat(LEAD, "wait").view.creatures).toHaveLength(2);
});

test("a game saved or cloned in mid-pursuit plays on alike", () => {
  const game = crossLevel(fled({}, "#<@;.........K#"));
  const stored = readSave(JSON.parse(JSON.stringify(game.run.save())));
  const runs = [resumeRun(rogue, stored), game.run.clone(), game.run];
  const [loaded, cloned, played] = runs.map((run) => {
    return Array.from({ length: 40 }, () => run.send("wait"));
  });
  expect(played.flatMap(({ events }) => events.map(({ type }) => type))).toEqual(
    expect.arrayContaining(["kingSnared", "kingArrives"]),
  );
  expect([loaded, cloned]).toEqual([played, played]);
});
