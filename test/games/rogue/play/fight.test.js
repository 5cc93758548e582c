import { describe, expect, test } from "vitest";
import { chooseInFight } from "../../../../src/games/rogue/play/fight.js";
import { arena, dummy, post } from "../../../support/arena.js";

const weak = (traits, changes) => dummy(traits, { hp: 30, attack: 4, ...changes });

const choiceIn = (game) => chooseInFight(game.frame);

/** Presses the key until it refuses, and gives the reason. */
function fightOn(game) {
  for (let presses = 0; presses < 100; presses++) {
    const { command, reason } = choiceIn(game);
    if (reason) {
      return reason;
    }
    game.play(command);
  }
  throw new Error("the fight key never refused");
}

test("it waits for a hunter, strikes first, and stops when the fight is over", () => {
  const game = arena("#@....c#", { c: weak() }).play("wait");
  expect(fightOn(game)).toBe("No foe is beside you, and none is coming.");
  expect([game.player.x, game.player.kills]).toEqual([1, 1]);
  expect(game.eventsOf("attack")[0].attacker).toBe("player");
});

test("of two foes it strikes the one whose death spares the most", () => {
  const game = arena("#a@b#", { a: weak(), b: weak([], { hp: 10 }) }).play("wait");
  expect(choiceIn(game)).toEqual({ command: "move e" });
});

test("it strikes with a spear from two tiles away", () => {
  const game = arena("#@..c#", { c: weak() }, { wearing: ["reach"] }).play("wait");
  expect([game.foe.x, choiceIn(game)]).toEqual([3, { command: "move e" }]);
});

test("it waits out a raised shield", () => {
  const game = arena("#@c#", { c: weak(["guarding"], { hp: 60 }) });
  fightOn(game.play("wait"));
  expect(game.eventsOf("announce").map(({ intent }) => intent)).toContain("guard");
  expect([game.eventsOf("parried"), game.player.kills]).toEqual([[], 1]);
});

test("it lets a sleeper lie while another foe comes", () => {
  const game = arena("#s@...c#", { s: weak(["dormant"]), c: weak() }).play("wait");
  expect(choiceIn(game)).toEqual({ command: "wait" });
});

describe("it refuses", () => {
  test.each([
    ["a losing fight", "#@c#", dummy([], { attack: 30 }), /trade blows .* you die in/],
    ["to wait for a losing fight", "#@....c#", dummy([], { attack: 30 }), /trade blows/],
    ["a turn that could kill", "#@c#", dummy([], { attack: 60 }), /To strike could kill you: 60/],
    ["two foes that are too much together", "#c@c#", dummy([], { hp: 60 }), /Together/],
    ["a marked tile", "#@...c#", weak(["shooting", "rooted"]), /will strike. Step off its line/],
    ["to wait under a spear", "#@.c#", weak(["reaching"]), /reaches you from there/],
    ["to wait for what is rooted", "#@..c#", weak(["rooted"]), /will not come to you/],
    ["to wait across a chasm", "#@.:c#", weak(), /will not come to you/],
    ["to wait for the unaware", "#@...c#", weak(["rooted"], { sight: 1 }), /has not noticed/],
    ["to strike the harmless", "#@c#", post(), /No foe is beside you/],
  ])("%s", (_, drawing, c, reason) => {
    expect(choiceIn(arena(drawing, { c }).play("wait")).reason).toMatch(reason);
  });

  test("to rest", () => {
    const content = { resting: { percent: 10, turns: 100 } };
    const game = arena("#@.#", {}, { content, player: { hp: 50 } });
    expect(choiceIn(game)).toEqual({ reason: "No foe is beside you, and none is coming." });
  });

  test("to spend the time that a dropped treasure buys", () => {
    const game = arena("#@...c#", { c: weak() }, { pack: ["vigil"] }).play("wait", "drop 1");
    expect(choiceIn(game).reason).toMatch(/gloating/);
  });
});
