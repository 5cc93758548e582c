import { expect, test } from "vitest";
import { CONDITIONS } from "../../../../src/games/rogue/frame/conditions.js";
import {
  CALM_WRATH,
  EFFECTS,
  FEAR_TURNS,
  FIRE,
  IMPROVEMENT,
  THUNDER_TURNS,
} from "../../../../src/games/rogue/rules/items/consumables.js";
import { ARENA, arena, dummy, FACE_TO_FACE, post, proveEach } from "../../../support/arena.js";
import { seeds } from "../../../support/drawing.js";

function carrying(effect, drawing, changes) {
  return arena(drawing, { c: dummy(), p: post() }, { pack: [effect], ...changes });
}

/** What the condition then does is proved with the other conditions. */
function provesCondition(effect, condition) {
  test(`is used up, and leaves the player ${condition} for the turns promised`, () => {
    const { turns } = CONDITIONS[condition];
    const game = carrying(effect, "#@#").play("use 1");
    expect([game.pack, game.player.conditions]).toEqual([[], { [condition]: turns }]);
    expect(game.repeat(turns - 1, "wait").player.conditions).toEqual({ [condition]: 1 });
    expect(game.play("wait").player.conditions).toEqual({});
  });
}

function provesImprovement(effect, gear, figure) {
  test(`adds ${figure} to the one in use, and not to its spare`, () => {
    const game = carrying(effect, "#@#", { wearing: [gear] });
    game.state.player.pack[1].count = 2;
    const before = game.player[figure];
    expect(game.play("use 1").player[figure]).toBe(before + IMPROVEMENT);
    expect(game.pack).toEqual([`1 ${gear} equipped`, `2 ${gear}`]);
  });

  test("the gear keeps its slot, and its gain when dropped", () => {
    const game = carrying(effect, "#@#", { wearing: [gear] }).play("use 1");
    expect(game.pack).toEqual([`2 ${gear} equipped`]);
    expect(game.play("drop 2").view.items[0][figure]).toBe(ARENA.items[gear][figure] + IMPROVEMENT);
  });

  test("with nothing equipped it is kept and not offered, even if it also heals", () => {
    const items = { [effect]: { ...ARENA.items[effect], heals: 5 } };
    const game = carrying(effect, "#@#", { content: { items }, player: { hp: 1 } }).play("use 1");
    expect(game.frame).toMatchObject({
      turn: 0,
      events: [{ reason: "nothing-equipped" }],
      commands: ["wait", "drop 1"],
    });
  });
}

proveEach(EFFECTS, {
  mend: () => provesCondition("mend", "mending"),
  ward: () => provesCondition("ward", "warded"),
  fury: () => provesCondition("fury", "furious"),
  haste: () => provesCondition("haste", "hasted"),
  snare() {
    test("lays a snare underfoot", () => {
      const game = carrying("snare", "#@.#").play("use 1");
      expect([game.pack, game.view.map[0].trimEnd()]).toEqual([[], "#;.#"]);
    });

    test.each([
      ["off bare floor", "#@~#"],
      ["while hunted", "#@....c#"],
    ])("is refused %s, and kept", (_, drawing) => {
      const game = carrying("snare", drawing).play("move e");
      expect(game.frame.commands).not.toContain("use 1");
      expect(game.play("use 1").frame).toMatchObject({ turn: 1, events: [{ reason: "no-snare" }] });
      expect(game.pack).toEqual(["1 snare"]);
    });
  },

  hone: () => provesImprovement("hone", "sword", "attack"),
  reinforce: () => provesImprovement("reinforce", "mail", "defense"),

  vanish() {
    provesCondition("vanish", "unseen");

    test("shakes off every hunter", () => {
      const game = carrying("vanish", FACE_TO_FACE).play("wait", "use 1");
      expect([game.view.hunted, game.player.hp]).toEqual([false, 90]);
    });
  },

  teleport() {
    test("leads far off, but never past a price, and shakes off every hunter", () => {
      for (const seed of seeds(10)) {
        const game = carrying("teleport", `#c@<${".".repeat(30)}=..........#`, { seed });
        const { player, hunted } = game.play("wait", "use 1").view;
        expect([player.x > 20, player.x < 34, hunted]).toEqual([true, true, false]);
      }
    });
  },

  recall() {
    test("leads to the stairs up, even out of a web", () => {
      const game = carrying("recall", "#<.....@#", { player: { conditions: { stuck: 3 } } });
      expect([game.play("use 1").player.x, game.player.conditions]).toEqual([1, {}]);
    });

    test("leads beside them if they are taken", () => {
      const game = carrying("recall", "#<p...@#");
      game.creatures[0].at = game.state.level.up;
      expect(game.restart().play("use 1").player.x).toBe(2);
    });
  },

  fear() {
    test("sends every foe in sight running, and no other creature", () => {
      const game = carrying("fear", "#p@c..#c#").play("use 1");
      expect(game.view.creatures).toMatchObject([{ mood: "wandering" }, { mood: "fleeing", x: 4 }]);
      expect(game.creatures[2].afraid).toBe(0);
    });

    test("lasts the turns promised", () => {
      const game = carrying("fear", FACE_TO_FACE)
        .play("use 1")
        .repeat(FEAR_TURNS - 1, "wait");
      expect([game.player.hp, game.play("wait").player.hp]).toEqual([100, 90]);
    });
  },

  thunder() {
    test("dazes every creature in sight for the turns promised", () => {
      const game = carrying("thunder", "#c@c#c#").play("use 1");
      expect(game.creatures.map(({ dazed }) => dazed)).toEqual([THUNDER_TURNS, THUNDER_TURNS, 0]);
      expect(game.repeat(THUNDER_TURNS, "wait").player.hp).toBe(100);
      expect(game.play("wait").player.hp).toBe(80);
    });

    test("makes a creature forget what it announced", () => {
      const game = arena("#@..c#", { c: dummy(["shooting"]) }, { pack: ["thunder"] });
      expect(game.play("wait", "use 1").foe.intent).toBeUndefined();
    });
  },

  fire() {
    test("burns the creatures that are both near and in sight", () => {
      const game = carrying("fire", `#p#@${".".repeat(FIRE.steps - 1)}pp#`).play("use 1");
      expect(game.creatures.map(({ hp }) => hp)).toEqual([100, 100 - FIRE.percent, 100]);
      expect(game.player.hp).toBe(100);
    });
  },

  map() {
    test("shows the terrain, but no creature", () => {
      const { view } = carrying("map", "#######\n#@#p^>#\n#######").play("use 1");
      expect([view.map[1].trimEnd(), view.creatures]).toEqual(["#.#.^>#", []]);
    });
  },

  calm() {
    test.each([
      [10, 10 - CALM_WRATH],
      [2, 1],
    ])("takes a wrath of %i to %i", (depth, wrath) => {
      expect(carrying("calm", "#@#", { depth }).play("use 1").view.wrath).toBe(wrath);
    });
  },
});
