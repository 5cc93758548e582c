import { describe, expect, test } from "vitest";
import { CONTENT } from "../../src/games/rogue/content/index.js";
import { seeds } from "../support/drawing.js";
import { scenario } from "../support/rogue.js";
import { expectShare, expectUniform } from "../support/statistics.js";

const FACE_TO_FACE = `
  ####
  #@c#
  ####`;

function withRat(changes) {
  return { creatures: { ...CONTENT.creatures, rat: { ...CONTENT.creatures.rat, ...changes } } };
}

describe("fights", () => {
  test("moving into a creature attacks it, and then it has its turn", () => {
    const game = scenario(FACE_TO_FACE, { c: "robber" }).play("move e");
    expect(game.view.player).toMatchObject({ x: 1, hp: 26 });
    expect(game.view.creatures[0]).toMatchObject({ id: 1, hp: 8 });
    expect(game.eventsOf("attack")).toMatchObject([
      { attacker: "player", target: 1, attack: 5, defense: 1, damage: 4 },
      { attacker: 1, target: "player", attack: 5, defense: 1, damage: 4 },
    ]);
  });

  test("a blow deals at least 1", () => {
    const player = { baseAttack: 0, baseDefense: 99 };
    const game = scenario(FACE_TO_FACE, { c: "robber" }, { player }).play("move e");
    expect(game.eventsOf("attack").map((blow) => blow.damage)).toEqual([1, 1]);
  });

  test("gear counts in a blow", () => {
    const game = scenario(FACE_TO_FACE, { c: "robber" }, { pack: ["ash-spear", "wolfskin"] });
    expect(game.play("equip 1", "equip 2", "move e").frame.events).toMatchObject([
      { attack: 7, damage: 6 },
      { defense: 2, damage: 3 },
    ]);
  });

  test("blows are never diagonal", () => {
    const game = scenario(
      `
      ####
      #@##
      ##c#
      ####`,
      { c: "rat" },
    );
    expect(game.repeat(5, "wait").view.creatures[0].hunting).toBe(true);
    expect(game.blowsOn("player")).toEqual([]);
  });

  test("a passive creature never chases or strikes back", () => {
    const game = scenario(FACE_TO_FACE, { c: "tomb-snail" }).play("move e").repeat(10, "wait");
    expect(game.view.creatures).toMatchObject([{ hp: 4, hostile: false, hunting: false }]);
    expect(game.blowsOn("player")).toEqual([]);
  });

  test("a slain creature may drop an item where it stood", () => {
    const drops = seeds(300).map((seed) => {
      const game = scenario(FACE_TO_FACE, { c: "robber" }, { seed }).repeat(3, "move e");
      return game.view.items;
    });
    expectShare(drops.flat().length, 300, 0.6);
    expect(drops.flat().every(({ x, y }) => x === 2 && y === 1)).toBe(true);
  });
});

describe("experience", () => {
  test("each creature is worth a set amount", () => {
    const game = scenario(FACE_TO_FACE, { c: "rat" }).play("move e", "move e");
    expect(game.view.creatures).toEqual([]);
    expect(game.view.player).toMatchObject({ xp: 3, level: 1 });
  });

  test("a new level adds 10 max hp, heals fully, and adds 1 attack or defense by a fair coin", () => {
    const gains = seeds(300).map((seed) => {
      const changes = { seed, player: { xp: 9, hp: 2 } };
      const game = scenario(FACE_TO_FACE, { c: "cave-moth" }, changes).play("move e");
      const [{ gain }] = game.eventsOf("levelUp");
      const figures = gain === "attack" ? [6, 1] : [5, 2];
      const { level, hp, maxHp, baseAttack, baseDefense } = game.view.player;
      expect([level, hp, maxHp, baseAttack, baseDefense]).toEqual([2, 40, 40, ...figures]);
      return gain;
    });
    expectUniform(gains, ["attack", "defense"]);
  });

  test.each([
    [9, 1, 10],
    [10, 2, 30],
    [30, 3, 60],
    [60, 4, 100],
  ])("each level needs more than the last: %i makes level %i", (xp, level, nextLevelXp) => {
    const content = withRat({ hp: 1, xp });
    const game = scenario(FACE_TO_FACE, { c: "rat" }, { content }).play("move e");
    expect(game.view.player).toMatchObject({ level, nextLevelXp });
    expect(game.eventsOf("levelUp")).toHaveLength(level - 1);
  });
});

describe("the chase", () => {
  test("a creature wanders until the player is within its own sight range", () => {
    const game = scenario("#@......c#", { c: "rat" }, { content: withRat({ sight: 3 }) });
    const places = new Set();
    for (let turn = 0; turn < 2000 && game.eventsOf("noticed").length === 0; turn++) {
      expect(game.view.creatures.filter((rat) => rat.x <= 4 || rat.hunting)).toEqual([]);
      places.add(game.play("wait").view.creatures[0]?.x);
    }
    expect(game.view.creatures[0]).toMatchObject({ x: 4, hunting: true });
    expect(places.size).toBeGreaterThan(2);
  });

  test("it needs a clear line", () => {
    const game = scenario(
      `
      #####
      #@#c#
      #####`,
      { c: "hound" },
    );
    expect(game.repeat(5, "wait").state.level.creatures[0].trail).toBe(0);
  });

  test("a hunter comes round corners, and attacks", () => {
    const game = scenario(
      `
      #########
      #@.....c#
      #.#######
      #.....###
      #########`,
      { c: "rat" },
    );
    game.play("wait", "move s", "move s", "move e", "move e");
    expect(game.view.creatures).toEqual([]);
    expect(game.repeat(4, "wait").view.creatures).toMatchObject([{ x: 2, y: 3 }]);
    expect(game.play("wait").blowsOn("player")).toHaveLength(1);
  });

  test("it gives up some turns after losing the trail", () => {
    const game = scenario(
      `
      ##########
      #@......c#
      #.########
      #........#
      ##########`,
      { c: "rat" },
      { content: withRat({ sight: 8, persistence: 3 }) },
    );
    const [rat] = game.state.level.creatures;
    game.play("wait", "move s", "move s", "move e");
    expect(rat.trail).toBeGreaterThan(0);
    game.play("move e");
    expect(rat.trail).toBe(0);
  });

  test("a tile holds one creature, so hunters queue in a tunnel", () => {
    const game = scenario("#@...cc#", { c: "rat" }).repeat(10, "wait");
    expect(game.view.creatures.map((rat) => rat.x)).toEqual([2, 3]);
    expect(new Set(game.blowsOn("player").map((blow) => blow.attacker)).size).toBe(1);
  });

  test("an id tells nothing of unseen creatures", () => {
    const game = scenario("#c#c#c#@c#", { c: "rat" });
    expect(game.view.creatures.map((rat) => rat.id)).toEqual([1]);
  });
});

describe("traits", () => {
  test("a slow creature strikes every other turn", () => {
    const game = scenario(FACE_TO_FACE, { c: "bog-body" }).repeat(6, "wait");
    expect(game.blowsOn("player")).toHaveLength(3);
  });

  test("an erratic hunter strays in half of its steps", () => {
    const closer = seeds(400).filter((seed) => {
      return scenario("#@...c.#", { c: "bat" }, { seed }).play("wait").view.creatures[0].x === 4;
    });
    expectShare(closer.length, 400, 1 / 2 + 1 / 8);
  });

  test("a regenerating creature regains hp, up to its maximum", () => {
    const player = { hp: 999, maxHp: 999 };
    const game = scenario(FACE_TO_FACE, { c: "troll" }, { player }).play("move e");
    expect(game.view.creatures[0].hp).toBe(19 - 4 + 1);
    expect(game.repeat(9, "wait").view.creatures[0].hp).toBe(19);
  });

  test("look tells the player of a trait", () => {
    const game = scenario(FACE_TO_FACE, { c: "bog-body" }).play("look");
    expect(game.frame.text[0]).toContain("every other turn");
  });
});
