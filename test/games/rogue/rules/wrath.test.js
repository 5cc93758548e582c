import { describe, expect, test } from "vitest";
import { GRID } from "../../../../src/games/rogue/frame/terrain.js";
import { arena, dummy } from "../../../support/arena.js";
import { seeds } from "../../../support/drawing.js";
import { expectShare } from "../../../support/statistics.js";

/** Walled off from the player, with room toward the stairs up and away from them. */
const BETWEEN_DOORS = `#<${".".repeat(10)}+@+${".".repeat(10)}#`;

/** On depth 2, having been down to `deepest`. Creatures gain 100 hp and 8 experience a level. */
function climbing(deepest, { seed, pack, ...tables } = {}) {
  const content = { growth: { hp: 100, xp: 100 }, ...tables };
  const game = arena(BETWEEN_DOORS, {}, { depth: 2, seed, pack, content });
  game.state.deepest = deepest;
  return game;
}

describe("wrath", () => {
  test("grows with the turns spent, and the view counts down to it", () => {
    const game = arena("#@#", {}, { content: { waking: { turns: 3 } } });
    const turns = game.watch(4, "wait", ({ view }) => `${view.wrath} in ${view.turnsToWrath}`);
    expect(turns).toEqual(["1 in 2", "1 in 1", "2 in 3", "2 in 2"]);
    expect(game.eventsOf("wrath")).toMatchObject([{ from: 1, to: 2 }]);
  });

  test("grows with each new depth, as the stairs foretell, and stays on the climb", () => {
    const game = arena("#@>#").play("move e");
    expect(game.frame.text.join(" ")).toContain("from 1 to 2");
    const wraths = ["down", "up", "down"].map((command) => game.play(command).view.wrath);
    expect(wraths).toEqual([2, 2, 2]);
  });
});

describe("what rises on the climb", () => {
  const always = { repopulation: { chance: 100 } };

  test("is told, hunts at once, and stands between the player and the exit", () => {
    for (const seed of seeds(10)) {
      const game = climbing(5, { ...always, seed }).play("wait");
      expect([game.eventsOf("rising").length, game.view.hunted]).toEqual([1, true]);
      expect(GRID.x(game.creatures[0].at)).toBeLessThan(game.player.x - 1);
    }
  });

  test("is as strong as the wrath, but worth only what its level is, and carries nothing", () => {
    const creatures = { plain: dummy([], { dropChance: 100 }) };
    const changes = {
      creatures,
      repopulation: { chance: 100, dwindle: 0 },
      waking: { strength: 50 },
    };
    const risen = (deepest) => climbing(deepest, changes).play("wait").creatures[0];
    expect([3, 20].map(risen)).toMatchObject([
      { maxHp: 200, xp: 16, dropChance: 0 },
      { maxHp: 1000, xp: 16, dropChance: 0 },
    ]);
  });

  test.each([
    [10, 0.1],
    [30, 0.3],
    [500, 0.5],
  ])("at a wrath of %i, comes on %f of the tries", (deepest, share) => {
    const game = climbing(deepest, { waking: { chance: 100 } });
    for (let turn = 0; turn < 400; turn++) {
      game.play("wait");
      game.creatures.length = 0;
      game.restart();
    }
    expectShare(game.eventsOf("rising").length, 400, share);
  });

  test("does not come on the deepest level", () => {
    const game = climbing(2, { waking: { chance: 10_000 } }).repeat(20, "wait");
    expect(game.creatures).toEqual([]);
  });

  test("does not find an unseen player", () => {
    const game = climbing(5, { ...always, pack: ["vanish"] }).play("use 1");
    expect([game.creatures.length, game.view.hunted]).toEqual([1, false]);
  });

  test("is never a creature that would stay away", () => {
    const creatures = { plain: dummy(["rooted"]), hare: dummy([], { hostile: false }) };
    expect(climbing(5, { ...always, creatures }).repeat(10, "wait").creatures).toEqual([]);
  });
});

describe("newcomers", () => {
  const content = { repopulation: { chance: 100, limit: 6 } };

  test("are worth less and less, down to nothing", () => {
    const game = arena("#@#####.......#", {}, { content }).repeat(10, "wait");
    expect(game.creatures.map(({ xp }) => xp)).toEqual([6, 4, 2, 0, 0, 0]);
  });

  test("leaving the level does not restore their worth", () => {
    const game = arena("#@>####.......#", {}, { content }).play("move e", "wait", "down", "up");
    expect(game.creatures.map(({ xp }) => xp)).toEqual([6, 4, 2]);
  });

  test("never appear on a vault's ledge", () => {
    const game = arena("#@#####!#", { "!": "sword" }, { content });
    game.state.level.items[0].price = "guard";
    expect(game.repeat(5, "wait").creatures).toEqual([]);
  });
});
