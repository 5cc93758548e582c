import { expect, test } from "vitest";
import {
  CONDITIONS,
  MENDING_PERCENT,
  POISON_PERCENT,
} from "../../../../src/games/rogue/frame/conditions.js";
import { arena, dummy, FACE_TO_FACE, proveEach } from "../../../support/arena.js";

const hpOf = ({ player }) => player.hp;

/** With 4 turns of it left. */
function under(condition, drawing, { player, kind = dummy(), ...changes } = {}) {
  const conditions = { [condition]: 4 };
  return arena(drawing, { c: kind }, { ...changes, player: { conditions, ...player } });
}

proveEach(CONDITIONS, {
  poisoned() {
    test("takes hp on each of its turns, in place of regeneration", () => {
      const { turns } = CONDITIONS.poisoned;
      const changes = { content: { regeneration: { percent: 1 } } };
      const game = arena(FACE_TO_FACE, { c: dummy(["venomous"], { hp: 1 }) }, changes);
      game.play("wait", "move e").repeat(turns - 2, "wait");
      const hp = 90 - turns * POISON_PERCENT;
      expect([game.player.hp, game.play("wait").player.hp]).toEqual([hp, hp + 1]);
    });

    test("never takes the last", () => {
      expect(under("poisoned", "#@#", { player: { hp: 2 } }).watch(3, "wait", hpOf)).toEqual([
        1, 1, 1,
      ]);
    });

    test.each(["use 1", "move e"])("healing or water ends it: %s", (command) => {
      const game = under("poisoned", "#@~#", { pack: ["salve"] }).play(command);
      expect([game.player.hp, game.player.conditions]).toEqual([100, {}]);
    });
  },

  withered() {
    test("no item heals, and none is offered, until it ends", () => {
      const game = under("withered", "#@#", {
        pack: ["salve", "mend", "salve"],
        player: { hp: 1 },
      });
      expect(game.frame.commands).not.toContain("use 1");
      expect(game.play("use 1", "use 2", "wait").player.hp).toBe(1);
      expect(game.play("wait", "use 3").player.hp).toBe(1 + 20 + 2 * MENDING_PERCENT);
    });
  },

  stuck() {
    test("a step spends a turn in the web, until it ends", () => {
      const game = under("stuck", "#@.#");
      expect(game.frame.commands).toEqual(["wait"]);
      expect(game.watch(5, "move e", ({ player }) => player.x)).toEqual([1, 1, 1, 1, 2]);
    });

    test("halves defense, and leaves the player free to strike", () => {
      const game = under("stuck", FACE_TO_FACE, { wearing: ["mail"] }).play("move e");
      expect([game.player.hp, game.foe.hp]).toEqual([92, 90]);
    });

    test("the web stays behind on its level", () => {
      const game = arena("#@>#").play("move e");
      game.state.player.conditions.stuck = 4;
      expect(game.play("down").player.conditions).toEqual({});
    });
  },

  mending() {
    test("heals on each of its turns, even in a chase", () => {
      const changes = { pack: ["mend"], player: { hp: 1, maxHp: 1000 } };
      const game = arena("#@.c#", { c: dummy(["rooted"]) }, changes).play("use 1");
      const { turns } = CONDITIONS.mending;
      expect(game.view).toMatchObject({ hunted: true, player: { hp: 1 + 10 * MENDING_PERCENT } });
      expect(game.repeat(turns + 5, "wait").eventsOf("regenerate")).toHaveLength(turns);
    });
  },

  warded() {
    test("raises defense by half", () => {
      const game = under("warded", FACE_TO_FACE, { wearing: ["mail"] });
      expect(game.watch(5, "wait", hpOf)).toEqual([96, 92, 88, 84, 78]);
    });
  },

  furious() {
    test("adds a blow to each attack", () => {
      const game = under("furious", FACE_TO_FACE);
      expect(game.watch(5, "move e", ({ foe }) => foe.hp)).toEqual([80, 60, 40, 20, 10]);
    });
  },

  hasted() {
    test.each([
      [[], 2],
      [["slow"], 1],
    ])("a creature with %j acts on %i of 4 turns", (traits, blows) => {
      const game = under("hasted", FACE_TO_FACE, { kind: dummy(traits) }).repeat(4, "wait");
      expect(game.blowsOn("player")).toHaveLength(blows);
    });
  },

  unseen() {
    test("hides the player until they strike", () => {
      const game = under("unseen", FACE_TO_FACE).repeat(2, "wait");
      expect([game.view.hunted, game.player.hp]).toEqual([false, 100]);
      expect([game.play("move e").player.hp, game.player.conditions]).toEqual([90, {}]);
    });
  },
});
