import { describe, expect, test } from "vitest";
import { thaw } from "../../src/engine/codec.js";
import { createStream } from "../../src/engine/random.js";
import { CONTENT } from "../../src/games/rogue/content/index.js";
import { createCreature, createItem, factsOf } from "../../src/games/rogue/depth.js";
import { buildLevel } from "../../src/games/rogue/levels/build.js";
import { digLayout, tilesOf } from "../../src/games/rogue/levels/layout.js";
import { FLOOR, WALL } from "../../src/games/rogue/terrain.js";
import { start } from "../../src/index.js";
import { seeds } from "../support/drawing.js";
import { botPlayer, playOut } from "../support/players.js";
import { scenario } from "../support/rogue.js";

function reachableFrom(tiles, first) {
  const reached = new Set([first]);
  for (const tile of reached) {
    for (const next of [tile - 79, tile + 1, tile + 79, tile - 1]) {
      if (tiles[next] !== WALL) {
        reached.add(next);
      }
    }
  }
  return reached;
}

describe("every level", () => {
  test("is walled in, has one staircase each way, and can be walked all over", () => {
    for (const seed of seeds(4000)) {
      const depth = 1 + ((seed * 7) % 500);
      const { tiles, up, down, creatures, items } = buildLevel(String(seed), CONTENT, depth);
      const rows = String.fromCharCode(...tiles).match(/.{79}/g);
      const where = `seed ${seed}, depth ${depth}`;
      expect(rows.join("\n"), where).toMatch(/^#{79}\n(#[#.<>]{77}#\n){18}#{79}$/);
      expect(rows.join("").replace(/[#.]/g, ""), where).toMatch(/^(<>|><)$/);
      const reached = reachableFrom(tiles, up);
      expect(reached.size, where).toBe(tiles.filter((tile) => tile !== WALL).length);
      expect(String.fromCharCode(tiles[up], tiles[down]), where).toBe("<>");
      expect(new Set(creatures.map(({ at }) => at)).size, where).toBe(7);
      expect(
        [...creatures, ...items].filter(({ at }) => tiles[at] !== FLOOR),
        where,
      ).toEqual([]);
    }
  });

  test("has rooms of at least 16 tiles, and at least 200 room tiles", () => {
    for (const seed of seeds(2000)) {
      const { rooms, tiles } = digLayout(createStream(String(seed), "test"));
      const floors = rooms.map((room) => tilesOf(room).filter((tile) => tiles[tile] !== WALL));
      expect(Math.min(...floors.map(({ length }) => length)), `seed ${seed}`).toBeGreaterThan(15);
      expect(new Set(floors.flat()).size, `seed ${seed}`).toBeGreaterThanOrEqual(200);
    }
  });
});

describe("stairs", () => {
  const LANDING = `
    #########
    #r#@>..!#
    #########`;
  const legend = { r: "rat", "!": "mead" };

  test("lead to the matching staircase, and take a turn", () => {
    const game = scenario(LANDING, legend).play("move e", "down");
    const { depth, map, player } = game.view;
    expect([game.frame.turn, depth, map[player.y][player.x]]).toEqual([2, 2, "<"]);
    expect(game.play("up").view).toMatchObject({ depth: 1, deepest: 2, player: { x: 4, y: 1 } });
  });

  test("a level stays as it was left", () => {
    const game = scenario(LANDING, legend, { pack: ["bone-comb"] }).play("drop 1", "move e");
    const asLeft = thaw(game.state.level);
    game.play("down", "wait", "wait", "up");
    expect(game.state.level).toEqual(asLeft);
  });

  test("level N is the same whatever was played before", () => {
    const arrive = (...before) => {
      const { state } = scenario(LANDING, legend, { seed: 9 }).play(...before, "move e", "down");
      const { tiles, items, creatures } = state.level;
      return { tiles, items, creatures: creatures.map(({ type }) => type) };
    };
    expect(arrive("wait", "move e", "move w", "wait")).toEqual(arrive());
    expect(arrive().tiles).toEqual(buildLevel("9", CONTENT, 2).tiles);
  });

  test("a creature on the stairs where the player arrives is moved to the nearest free tile", () => {
    const game = scenario("##@>n.nn#", { n: "tomb-snail" }).play("move e", "down");
    const level = thaw(game.state.levelsLeft[1]);
    for (const [index, at] of [3, 2, 4].entries()) {
      level.creatures[index].at = at;
    }
    game.state.levelsLeft = { 1: level };
    // An odd turn, on which snails do not move by themselves.
    expect(game.play("up").frame.turn).toBe(3);
    expect(game.view.creatures.map(({ x }) => x)).toEqual([5, 2, 4]);
  });
});

describe("depth", () => {
  test("raises creatures and items without a ceiling", () => {
    const figuresAt = (depth) => {
      const { hp, attack, defense, xp } = createCreature(CONTENT, "rat", depth, 0);
      const facts = (type) => factsOf(CONTENT, createItem(CONTENT, type, depth));
      const items = [facts("ash-spear").attack, facts("wolfskin").defense, facts("mead").heals];
      return [hp, attack, defense, xp, ...items];
    };
    for (const depth of [1, 50, 500, 5000]) {
      const deeper = figuresAt(depth + 10);
      expect(figuresAt(depth).filter((figure, index) => figure >= deeper[index])).toEqual([]);
    }
  });

  test.each([10, 50, 500])("--depth %i has a hero to match, and worthy fights", (depth) => {
    const { view } = start("rogue", { seed: 1, depth }).frame;
    const { player } = view;
    expect([view.depth, view.map[player.y][player.x]]).toEqual([depth, "<"]);
    const skeleton = createCreature(CONTENT, "skeleton", depth, 0);
    const blows = Math.ceil(skeleton.hp / Math.max(1, player.attack - skeleton.defense));
    const cost = (blows * (skeleton.attack - player.defense)) / player.maxHp;
    expect(blows).toBeGreaterThan(2);
    expect(blows).toBeLessThan(12);
    expect(cost).toBeGreaterThan(0.15);
    expect(cost).toBeLessThan(0.75);
  });

  test("a modest trip pays, and greed kills", () => {
    const endings = (from, depth) => {
      return seeds(6).map((seed) => {
        const run = start("rogue", { seed, depth: from });
        playOut(run, botPlayer("rogue", `diver:${depth}`));
        return run.frame.status;
      });
    };
    expect(endings(1, 2).filter((status) => status === "won").length).toBeGreaterThan(4);
    expect(endings(100, 1000)).toEqual(Array(6).fill("lost"));
  });
});
