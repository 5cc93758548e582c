// What a hunter works from afar.
import { expect, test } from "vitest";
import { LIGHT_RADIUS } from "../../../../../src/games/rogue/frame/terrain.js";
import {
  DIM_RADIUS,
  HEALING,
  TOLL_TURNS,
} from "../../../../../src/games/rogue/rules/creatures/traits/spells.js";
import { arena, dummy, FACE_TO_FACE } from "../../../../support/arena.js";

export const SPELLS = {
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
