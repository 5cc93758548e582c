// What creatures do when hurt or slain, and to the level around them.
import { expect, test } from "vitest";
import { LIGHT_RADIUS } from "../../../../../src/games/rogue/frame/terrain.js";
import {
  DAZZLE,
  DIM_RADIUS,
  HEALING,
  NOURISHING_PERCENT,
  TOLL_TURNS,
} from "../../../../../src/games/rogue/rules/creatures/traits.js";
import { arena, dummy, FACE_TO_FACE, post } from "../../../../support/arena.js";

export const POWERS = {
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

  healing() {
    /** The hp of a wounded foe so many steps from the healer, over four turns. */
    const tended = (steps) => {
      const legend = { c: dummy(["healing", "rooted"]), w: dummy(["rooted"], { sight: 0 }) };
      const game = arena(`#@.c${".".repeat(steps - 1)}w#`, legend);
      game.creatures[1].hp = 1;
      return game.watch(4, "wait", ({ creatures }) => creatures[1].hp);
    };

    test("heals another near it every other turn", () => {
      const doses = [1, 1, 2, 2].map((count) => Math.min(100, 1 + count * HEALING.percent));
      expect(tended(HEALING.steps)).toEqual(doses);
      expect(tended(HEALING.steps + 1)).toEqual([1, 1, 1, 1]);
    });

    test("never heals itself", () => {
      const game = arena(FACE_TO_FACE, { c: dummy(["healing"]) }).play("move e", "wait");
      expect(game.foe.hp).toBe(90);
    });
  },

  snuffing() {
    test("dims the light until it is slain", () => {
      const game = arena("#@c.........#", { c: dummy(["snuffing"], { hp: 20 }) });
      const reach = ({ view }) => view.visible.filter((tile) => tile < 79).at(-1) - 1;
      expect(game.watch(2, "move e", reach)).toEqual([DIM_RADIUS, LIGHT_RADIUS]);
    });

    test("nothing is told of the light after the player's death", () => {
      const game = arena(FACE_TO_FACE, { c: dummy(["snuffing"], { attack: 100 }) }).play("wait");
      expect(game.events.at(-1).type).toBe("death");
    });
  },

  tolling() {
    const turnsSpent = (drawing) => {
      const game = arena(drawing, { c: dummy(["tolling"]) });
      return game.view.turnsToWrath - game.play("wait").view.turnsToWrath;
    };

    test("stirs the barrow from afar, but not from beside the player or out of sight", () => {
      expect(["#@..c#", "#@c#", "#@#c#"].map(turnsSpent)).toEqual([1 + TOLL_TURNS, 1, 1]);
    });
  },
};
