import { expect, test } from "vitest";
import { RECHARGES } from "../../../../../src/games/rogue/rules/runes/charges.js";
import { ARENA, dummy, proveEach } from "../../../../support/arena.js";
import { chargesOf, knowing } from "../../../../support/runes.js";

/** The player knows one rune, which holds 3 charges and has none. */
function spent(recharge, drawing, changes) {
  const rows = { smoke: { ...ARENA.runes.smoke, charges: 3, recharge } };
  const player = { runes: [{ type: "smoke", charges: 0 }] };
  return knowing("smoke", drawing, { rows, player, ...changes });
}

/** The player takes the prize of a tomb with one guard. */
function rob(recharge) {
  const tombs = { cell: { name: "cell", description: "", wrath: 1, weight: 0, minDepth: 1 } };
  const game = spent(recharge, "#@!.c#", { legend: { "!": "bead" }, tombs });
  const { level } = game.state;
  const [prize] = level.items;
  level.items = [{ ...prize, price: "seal" }];
  level.tombs = [
    { type: "cell", seal: 0, floor: [prize.at], guards: level.creatures, isSeen: true },
  ];
  level.creatures = [];
  return game.restart().play("move e", "pickup");
}

test.each(Object.keys(RECHARGES))("waiting is no %s", (recharge) => {
  expect(chargesOf(spent(recharge, "#@.r#").repeat(50, "wait"))).toEqual([0]);
});

proveEach(RECHARGES, {
  kill() {
    test("each killing blow gives one, unless the creature is worth nothing", () => {
      expect(chargesOf(spent("kill", "#w@w#", { wearing: ["sweep"] }).play("move e"))).toEqual([2]);
      const legend = { w: dummy([], { hp: 1, xp: 0 }) };
      expect(chargesOf(spent("kill", "#@w#", { legend }).play("move e"))).toEqual([0]);
    });
  },

  dodge() {
    test("a step off the marks gives one, and a step along them none", () => {
      const drawing = "#@...a#\n#.#####";
      expect(chargesOf(spent("dodge", drawing).play("wait", "move s"))).toEqual([1]);
      expect(chargesOf(spent("dodge", drawing).play("wait", "move e"))).toEqual([0]);
    });

    test("a robbery gives all", () => {
      expect(chargesOf(rob("dodge"))).toEqual([3]);
    });
  },

  beset() {
    test("it takes two foes", () => {
      expect(chargesOf(spent("beset", "#c@c#").play("wait"))).toEqual([1]);
      expect(chargesOf(spent("beset", "#@c#").play("wait"))).toEqual([0]);
    });
  },

  robbery() {
    test("a robbery or a new depth gives all", () => {
      expect(chargesOf(rob("robbery"))).toEqual([3]);
      expect(chargesOf(spent("robbery", "#@>#").play("move e", "down"))).toEqual([3]);
    });
  },

  depth() {
    test("only a depth that is new", () => {
      const game = spent("depth", "#@>#").play("move e", "down");
      expect(chargesOf(game)).toEqual([3]);
      game.state.player.runes[0].charges = 0;
      expect(chargesOf(game.restart().play("up", "down"))).toEqual([0]);
    });
  },
});
