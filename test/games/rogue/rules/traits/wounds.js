// What follows when a creature is hurt or slain.
import { expect, test } from "vitest";
import {
  DAZZLE,
  NOURISHING_PERCENT,
} from "../../../../../src/games/rogue/rules/creatures/traits/wounds.js";
import { arena, dummy, FACE_TO_FACE, post } from "../../../../support/arena.js";

export const WOUNDS = {
  regenerating() {
    test("regains a twentieth of its hp each turn, up to the maximum", () => {
      const game = arena(FACE_TO_FACE, { c: post(["regenerating"]) }).repeat(2, "move e");
      expect(game.foe.hp).toBe(90);
      expect(game.watch(3, "wait", ({ foe }) => foe.hp)).toEqual([95, 100, 100]);
    });
  },

  splitting() {
    test("its halves share its hp and its worth", () => {
      const game = arena("#@c.#", { c: dummy(["splitting"]) }).play("move e");
      expect(game.view.creatures).toMatchObject([
        { x: 2, hp: 45, xp: 4 },
        { x: 3, hp: 45, xp: 4 },
      ]);
    });

    test("stays whole where there is no room", () => {
      const game = arena(FACE_TO_FACE, { c: dummy(["splitting"]) }).play("move e");
      expect(game.view.creatures).toMatchObject([{ hp: 90 }]);
    });
  },

  undying() {
    test("gets up once with half of its hp, and is worth experience once", () => {
      const game = arena(FACE_TO_FACE, { c: dummy(["undying"], { hp: 20 }) }).repeat(2, "move e");
      expect(game.view).toMatchObject({ creatures: [{ hp: 10, traits: [] }], player: { xp: 0 } });
      expect(game.play("move e").view).toMatchObject({ creatures: [], player: { xp: 8 } });
    });
  },

  dazzling() {
    const legend = { m: post(["dazzling"], { hp: 1 }), c: dummy(), p: post() };

    test("its death dazes the creatures near it, and no others", () => {
      const game = arena(`#@m${".".repeat(DAZZLE.steps - 1)}pp#`, legend).play("move e");
      expect(game.view.creatures.map(({ mood }) => mood)).toEqual(["dazed", "wandering"]);
    });

    test("they lose so many turns", () => {
      const game = arena("#c@m#", legend)
        .play("move e")
        .repeat(DAZZLE.turns - 1, "wait");
      expect([game.player.hp, game.play("wait").player.hp]).toEqual([100, 90]);
    });
  },

  nourishing() {
    test("slaying it heals", () => {
      const game = arena(
        FACE_TO_FACE,
        { c: post(["nourishing"], { hp: 1 }) },
        { player: { hp: 1 } },
      );
      expect(game.play("move e").player.hp).toBe(1 + NOURISHING_PERCENT);
    });
  },

  revealing() {
    test("slaying it shows the map, but no creature", () => {
      const game = arena("#####\n#@c#p.>#\n########", {
        c: post(["revealing"], { hp: 1 }),
        p: post(),
      });
      expect(game.view.map[1]).not.toContain(">");
      expect(game.play("move e").view.map[1]).toContain("#..#..>#");
      expect(game.view.creatures).toEqual([]);
    });
  },
};
