import { describe, expect, test } from "vitest";
import { arena, dummy, FACE_TO_FACE, post } from "../../../support/arena.js";
import { seeds } from "../../../support/drawing.js";
import { expectShare, expectUniform } from "../../../support/statistics.js";

const QUICK_LEVELS = { player: { xpStep: 5 } };

describe("fights", () => {
  test("moving into a creature attacks it, and then it has its turn", () => {
    const game = arena(FACE_TO_FACE, { c: dummy([], { attack: 7, defense: 1 }) }).play("move e");
    expect(game.view.player).toMatchObject({ x: 1, hp: 93 });
    expect(game.view.creatures[0]).toMatchObject({ id: 1, hp: 91 });
    expect(game.eventsOf("attack")).toMatchObject([
      { attacker: "player", target: 1, attack: 10, defense: 1, damage: 9 },
      { attacker: 1, target: "player", attack: 7, defense: 0, damage: 7 },
    ]);
  });

  test("a blow deals at least 1", () => {
    const player = { baseAttack: 0, baseDefense: 99 };
    const game = arena(FACE_TO_FACE, { c: dummy() }, { player }).play("move e");
    expect(game.eventsOf("attack").map((blow) => blow.damage)).toEqual([1, 1]);
  });

  test("gear counts in a blow", () => {
    const game = arena(FACE_TO_FACE, { c: dummy() }, { pack: ["sword", "mail"] });
    expect(game.play("equip 1", "equip 2", "move e").frame.events).toMatchObject([
      { attack: 12, damage: 12 },
      { defense: 4, damage: 6 },
    ]);
  });

  test("blows are never diagonal", () => {
    const game = arena(
      `
      ####
      #@##
      ##c#
      ####`,
      { c: dummy() },
    );
    expect(game.repeat(5, "wait").view.creatures[0].hunting).toBe(true);
    expect(game.blowsOn("player")).toEqual([]);
  });

  test("a passive creature never chases or strikes back", () => {
    const game = arena(FACE_TO_FACE, { c: dummy(["shooting", "guarding"], { hostile: false }) })
      .play("move e")
      .repeat(10, "wait");
    expect(game.view.creatures).toMatchObject([{ hp: 90, hostile: false, hunting: false }]);
    expect(game.blowsOn("player")).toEqual([]);
  });

  test("a slain creature may drop an item where it stood", () => {
    const drops = seeds(150).map((seed) => {
      const game = arena(FACE_TO_FACE, { c: dummy([], { hp: 1, dropChance: 60 }) }, { seed }).play(
        "move e",
      );
      return game.view.items;
    });
    expectShare(drops.flat().length, 150, 0.6);
    expect(drops.flat().every(({ x, y }) => x === 2 && y === 1)).toBe(true);
  });
});

test("look tells the player of a creature's rules", () => {
  const game = arena(FACE_TO_FACE, { c: dummy(["slow"]) }).play("look");
  expect(game.frame.text.join(" ")).toContain("every other turn");
});

describe("experience", () => {
  test("each creature is worth a set amount", () => {
    const game = arena(FACE_TO_FACE, { c: dummy([], { hp: 20, xp: 3 }) }).play("move e", "move e");
    expect(game.view.creatures).toEqual([]);
    expect(game.view.player).toMatchObject({ xp: 3, level: 1 });
  });

  test("a new level adds 10 max hp, heals fully, and adds 1 attack or defense by a fair coin", () => {
    const gains = seeds(150).map((seed) => {
      const changes = { seed, content: QUICK_LEVELS, player: { xp: 9, hp: 2 } };
      const game = arena(FACE_TO_FACE, { c: post([], { hp: 1 }) }, changes).play("move e");
      const [{ gain }] = game.eventsOf("levelUp");
      const figures = gain === "attack" ? [11, 0] : [10, 1];
      const { level, hp, maxHp, baseAttack, baseDefense } = game.view.player;
      expect([level, hp, maxHp, baseAttack, baseDefense]).toEqual([2, 110, 110, ...figures]);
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
    const legend = { c: dummy([], { hp: 1, xp }) };
    const game = arena(FACE_TO_FACE, legend, { content: QUICK_LEVELS }).play("move e");
    expect(game.view.player).toMatchObject({ level, nextLevelXp });
    expect(game.eventsOf("levelUp")).toHaveLength(level - 1);
  });
});

describe("the chase", () => {
  test("a creature wanders until the player is within its own sight range", () => {
    const game = arena("#@......c#", { c: dummy([], { sight: 3 }) });
    const places = new Set();
    for (let turn = 0; turn < 2000 && game.eventsOf("noticed").length === 0; turn++) {
      expect(game.view.creatures.filter(({ x, hunting }) => x <= 4 || hunting)).toEqual([]);
      places.add(game.play("wait").view.creatures[0]?.x);
    }
    expect(game.view.creatures[0]).toMatchObject({ x: 4, hunting: true });
    expect(places.size).toBeGreaterThan(2);
  });

  test("it needs a clear line", () => {
    const game = arena(
      `
      #####
      #@#c#
      #####`,
      { c: dummy() },
    );
    expect(game.repeat(5, "wait").state.level.creatures[0].trail).toBe(0);
  });

  test("a hunter comes round corners, and attacks", () => {
    const game = arena(
      `
      #########
      #@.....c#
      #.#######
      #.....###
      #########`,
      { c: dummy() },
    );
    game.play("wait", "move s", "move s", "move e", "move e");
    expect(game.view.creatures).toEqual([]);
    expect(game.repeat(4, "wait").view.creatures).toMatchObject([{ x: 2, y: 3 }]);
    expect(game.play("wait").blowsOn("player")).toHaveLength(1);
  });

  test("it gives up some turns after losing the trail", () => {
    const game = arena(
      `
      ##########
      #@......c#
      #.########
      #........#
      ##########`,
      { c: dummy([], { persistence: 3 }) },
    );
    const [hunter] = game.state.level.creatures;
    game.play("wait", "move s", "move s", "move e");
    expect(hunter.trail).toBeGreaterThan(0);
    game.play("move e");
    expect(hunter.trail).toBe(0);
  });

  test("a tile holds one creature, so hunters queue in a tunnel", () => {
    const game = arena("#@...cc#", { c: dummy() }).repeat(8, "wait");
    expect(game.view.creatures.map(({ x }) => x)).toEqual([2, 3]);
    expect(new Set(game.blowsOn("player").map((blow) => blow.attacker)).size).toBe(1);
  });

  test("an id tells nothing of unseen creatures", () => {
    const game = arena("#c#c#c#@c#", { c: dummy() });
    expect(game.view.creatures.map(({ id }) => id)).toEqual([1]);
  });
});
