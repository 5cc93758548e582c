// What comes with a creature's blows.
import { expect, test } from "vitest";
import { arena, dummy, FACE_TO_FACE, post } from "../../../../support/arena.js";

function provesSting(trait, condition) {
  test(`its blow leaves the player ${condition}, from beside or afar`, () => {
    for (const drawing of [FACE_TO_FACE, "#@.c#"]) {
      const game = arena(drawing, { c: dummy([trait, "reaching"]) }).play("wait");
      expect(Object.keys(game.player.conditions)).toEqual([condition]);
    }
  });
}

export const BLOWS = {
  reaching() {
    test("strikes from 2 tiles away, and no farther", () => {
      const game = arena("#@..c#", { c: dummy(["reaching"]) });
      expect(game.watch(3, "wait", ({ player }) => player.hp)).toEqual([100, 90, 80]);
      expect(game.foe.x).toBe(3);
    });

    test.each([["#@pc#"], ["#@+c#"], ["#@.#\n#.c#"]])("needs a clear line: %j", (drawing) => {
      const game = arena(drawing, { c: dummy(["reaching", "rooted"]), p: post() });
      expect(game.repeat(3, "wait").player.hp).toBe(100);
    });
  },

  piercing() {
    test("ignores half of the armor, but none of the base defense", () => {
      const changes = { wearing: ["mail"], player: { baseDefense: 2 } };
      const game = arena(FACE_TO_FACE, { c: dummy(["piercing"]) }, changes).play("wait");
      expect(game.blowsOn("player")).toMatchObject([{ defense: 4, damage: 6 }]);
      expect(game.foe.damageToYou).toBe(6);
    });
  },

  holding() {
    const held = (changes) => {
      return arena("#.@c#", { c: dummy(["holding"], { hp: 20 }) }, changes).play("wait");
    };

    test("refuses a step away, at no cost, but not an attack", () => {
      const { frame } = held().play("move w");
      expect(frame).toMatchObject({ turn: 1, events: [{ reason: "held" }] });
      expect(frame.commands).toEqual(["move e", "wait"]);
    });

    test.each([
      ["slain", [], ["move e", "move e"]],
      ["dazed", ["thunder"], ["use 1"]],
      ["frightened", ["fear"], ["use 1"]],
    ])("lets go when %s", (_, pack, commands) => {
      expect(held({ pack }).play(...commands, "move w").player.x).toBe(1);
    });
  },

  raging() {
    test("strikes twice from half of its hp down", () => {
      const game = arena(FACE_TO_FACE, { c: dummy(["raging"], { hp: 40 }) });
      expect(game.watch(3, "move e", ({ player }) => player.hp)).toEqual([90, 70, 50]);
    });
  },

  thieving() {
    const thief = { c: dummy(["thieving"], { hp: 10 }) };

    test("steals a consumable, runs, and drops it when slain", () => {
      const game = arena("#@c.#", thief, { pack: ["sword", "salve"] }).repeat(2, "wait");
      expect(game.pack).toEqual(["1 sword"]);
      expect(game.foe).toMatchObject({ x: 3, mood: "fleeing" });
      expect(game.repeat(3, "move e").play("pickup").pack).toEqual(["1 sword", "2 salve"]);
      expect(game.blowsOn("player")).toHaveLength(1);
    });

    test("fights on if there is none to steal", () => {
      const game = arena("#@c.#", thief, { pack: ["sword"] }).repeat(2, "wait");
      expect([game.pack, game.player.hp]).toEqual([["1 sword"], 80]);
    });

    test("steals nothing from afar", () => {
      const game = arena("#@.c#", { c: dummy(["thieving", "reaching"]) }, { pack: ["salve"] });
      expect([game.play("wait").pack, game.player.hp]).toEqual([["1 salve"], 90]);
    });
  },

  venomous: () => provesSting("venomous", "poisoned"),

  withering: () => provesSting("withering", "withered"),

  shoving() {
    const shoved = (drawing) => arena(drawing, { c: dummy(["shoving"]), p: post() }).play("wait");

    test("drives the player back a tile", () => {
      expect(shoved("#.@c#").player).toMatchObject({ x: 1, hp: 90 });
    });

    test.each(["##@c#", "#:@c#", "#p@c#"])("hurts twice if there is no room: %s", (drawing) => {
      expect(shoved(drawing).player).toMatchObject({ x: 2, hp: 80 });
    });
  },
};
