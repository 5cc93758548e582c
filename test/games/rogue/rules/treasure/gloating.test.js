import { expect, test } from "vitest";
import { forecast } from "../../../../../src/games/rogue/frame/forecast.js";
import { GLOAT_TURNS } from "../../../../../src/games/rogue/rules/treasure/gloating.js";
import { arena, dummy } from "../../../../support/arena.js";

/** The foes have noticed the player, who has a treasure in slot 1. */
function hunted(drawing, kind = dummy(), changes = {}) {
  const game = arena(drawing, { c: kind }, { pack: ["toll", "bead"], ...changes }).play("wait");
  game.events = [];
  return game;
}

test("a drop takes a turn, and hunters do nothing for as long as the view says", () => {
  const game = hunted("#c@c#").play("drop 1");
  expect(game.frame).toMatchObject({ turn: 2, view: { gloating: GLOAT_TURNS, hunted: true } });
  expect(game.repeat(GLOAT_TURNS, "wait").blowsOn("player")).toEqual([]);
  expect(game.frame.text).toEqual(["The gloating is over."]);
  expect(game.play("wait").blowsOn("player")).toHaveLength(2);
});

test("hunters out of sight gloat too", () => {
  const game = hunted("#.+@.......c#").play("move w", "move w");
  const { at } = game.creatures[0];
  expect(game.play("drop 1", "wait", "wait").creatures[0].at).toBe(at);
});

test("nothing gloats over a trinket, or over a treasure dropped before the chase", () => {
  expect(hunted("#@c#").play("drop 2").blowsOn("player")).toHaveLength(1);
  expect(hunted("#@#c#").play("drop 1").view.gloating).toBe(0);
});

test("it frees a player who is held, and nothing follows them on the stairs", () => {
  const game = hunted("#>@c#", dummy(["holding"])).play("drop 1", "move w");
  expect(game.player.x).toBe(1);
  const onStairs = hunted("#>@c#").play("move w", "drop 1", "down");
  expect(onStairs.view).toMatchObject({ depth: 2, creatures: [], gloating: 0 });
});

test("what a hunter had announced counts as dodged", () => {
  const game = hunted("#@c#", dummy(["smashing"]));
  expect(game.foe.intent).toBeDefined();
  expect(game.play("drop 1").foe).not.toHaveProperty("intent");
  expect(game.foe.braced).toBe(true);
});

test.each(["move e", "pickup"])("%s ends it for all, who answer at once", (command) => {
  const game = hunted("#c@c#").play("drop 1", command);
  expect(game.view.gloating).toBe(0);
  expect(game.blowsOn("player")).toHaveLength(2);
});

test("a kill ends it too", () => {
  const game = hunted("#c@c#", dummy([], { hp: 1 })).play("drop 1", "move e");
  expect(game.blowsOn("player")).toHaveLength(1);
});

test("a loop of drop, blow and pickup takes more blows than it gives, even with a dagger", () => {
  const game = hunted("#@c#", dummy(), { wearing: ["ambush"] });
  for (let round = 0; round < 3; round++) {
    game.play("drop 1", "move e", "pickup");
  }
  expect([game.foe.hp, game.blowsOn("player").length]).toEqual([70, 6]);
});

test("the forecast knows to the turn when it ends", () => {
  const game = hunted("#@c#").play("drop 1");
  const dangers = game.watch(GLOAT_TURNS, "wait", ({ frame }) => forecast(frame).danger);
  expect(dangers).toEqual([...Array(GLOAT_TURNS - 1).fill(0), 10]);
});
