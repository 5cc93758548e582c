import { describe, expect, test } from "vitest";
import { createStream } from "../../../../src/engine/random.js";
import { CONTENT } from "../../../../src/games/rogue/content/index.js";
import { GRID, LIGHT_RADIUS } from "../../../../src/games/rogue/frame/terrain.js";
import { PRICES } from "../../../../src/games/rogue/frame/wording/stakes.js";
import { buildLevel, hasRunestone } from "../../../../src/games/rogue/rules/levels/build.js";
import { furnish, openChasms } from "../../../../src/games/rogue/rules/levels/furnish.js";
import { digLayout } from "../../../../src/games/rogue/rules/levels/layout.js";
import { PLANS } from "../../../../src/games/rogue/rules/levels/rooms.js";
import { buildVault } from "../../../../src/games/rogue/rules/levels/vaults.js";
import { ARENA, arena, arenaContent, dummy } from "../../../support/arena.js";
import { seeds } from "../../../support/drawing.js";
import { FUZZ, onlyStyle } from "../../../support/random-games.js";

const LEVELS = 40 * FUZZ;

/** The built-in styles, and each shape of room with the most terrain that a file may ask for. */
const STYLES = [
  ...Object.entries(CONTENT.styles),
  ...Object.keys(PLANS).map((rooms) => {
    const terrain = { doors: 100, grass: 20, water: 20, chasms: 20, traps: 20 };
    return [`crowded ${rooms}`, { rooms, ...terrain }];
  }),
];

const beside = (tile) => [tile - 79, tile + 1, tile + 79, tile - 1];
const textOf = (tiles) => String.fromCharCode(...tiles);

function reachable(map, first, isOpen) {
  const reached = new Set([first]);
  for (const tile of reached) {
    for (const next of beside(tile).filter((near) => isOpen(map[near], near))) {
      reached.add(next);
    }
  }
  return reached;
}

const isWalkable = (glyph) => !"#:".includes(glyph);
const isSafe = (glyph) => !"#:^=".includes(glyph);

function levelsOf(style, count, changes) {
  const styles = onlyStyle(style);
  const level = { ...CONTENT.level, shrine: 50, vault: 70, ...changes };
  return seeds(count).map((seed) => {
    const depth = 1 + ((seed * 7) % 500);
    const built = buildLevel(String(seed), { ...CONTENT, styles, level }, depth);
    const buried = new Set(built.tombs.flatMap(({ floor }) => floor));
    return { ...built, map: textOf(built.tiles), buried, where: `seed ${seed}, depth ${depth}` };
  });
}

describe.each(STYLES)("every level of the style %s", (_, style) => {
  const levels = levelsOf(style, LEVELS);

  test("is walled in, has one staircase each way, and can be walked all over", () => {
    for (const { map, up, down, where } of levels) {
      expect(map, where).toMatch(/^#{79}(#[^ ]{77}#){18}#{79}$/);
      expect(map.replace(/[^<>]/g, ""), where).toHaveLength(2);
      expect(map[up] + map[down], where).toBe("<>");
      expect(reachable(map, up, isWalkable).size, where).toBe([...map].filter(isWalkable).length);
    }
  });

  test("has a way with no price to the stairs, the shrine and all else but tombs and a vault's prize", () => {
    for (const { map, up, items, buried, where } of levels) {
      const reached = reachable(map, up, isSafe);
      const cutOff = [...map].flatMap((glyph, at) => (isSafe(glyph) && !reached.has(at) ? at : []));
      const prizes = items.filter(({ price }) => price === "traps" || price === "seal");
      const priced = [
        ...prizes.map(({ at }) => at),
        ...[...buried].filter((at) => isSafe(map[at])),
      ];
      expect(new Set(cutOff), where).toEqual(new Set(priced));
      expect(map.replace(/[^_]/g, "").length, where).toBeLessThan(2);
    }
  });

  test("has each creature alone on safe ground, and none in wait at the stairs up", () => {
    for (const { map, up, creatures, items, where } of levels) {
      const all = [...creatures, ...items.flatMap(({ mimic }) => mimic ?? [])];
      expect(new Set(all.map(({ at }) => at)).size, where).toBe(all.length);
      const misplaced = [...all, ...items].filter(({ at }) => !'."~'.includes(map[at]));
      const waiting = all.filter(({ at, traits }) => {
        return GRID.distanceSquared(at, up) <= LIGHT_RADIUS ** 2 && !traits.includes("dormant");
      });
      expect([misplaced, waiting], where).toEqual([[], []]);
    }
  });

  test("has no way to a vault's prize but by its price", () => {
    for (const { map, up, creatures, items, buried, where } of levels) {
      for (const { at, price } of items.filter((item) => item.price && !buried.has(item.at))) {
        const guard = creatures.find(({ traits }) => traits.includes("dormant"));
        const way = beside(at).filter((tile) => isWalkable(map[tile]));
        const [gate] = way;
        const toll = { guard: gate === guard?.at && guard.title !== null };
        toll.seal = map[gate] === "=";
        toll.traps = map[gate] + map[2 * gate - at] === "^^";
        const isRound = reachable(map, up, (glyph, tile) => isWalkable(glyph) && tile !== gate).has(
          at,
        );
        expect([way.length, toll[price], isRound], where).toEqual([1, true, false]);
      }
    }
  });

  test("has its runestone, if one is due, near the stairs down and at no price", () => {
    for (const { map, up, down, depth, creatures, items, where } of levels) {
      const stones = [...map].flatMap((glyph, at) => (glyph === "&" ? at : []));
      const guards = creatures.filter(({ traits }) => traits.includes("dormant"));
      const free = reachable(map, up, (glyph, tile) => {
        return isSafe(glyph) && !guards.some(({ at }) => at === tile);
      });
      const misplaced = stones.filter((stone) => {
        const isCovered = [...creatures, ...items].some(({ at }) => at === stone);
        return isCovered || !free.has(stone) || GRID.steps(stone, down) > 4;
      });
      expect([stones.length, misplaced], where).toEqual([Number(hasRunestone(CONTENT, depth)), []]);
    }
  });

  test("keeps rooms of at least 16 tiles, and at least 200 room tiles", () => {
    for (const seed of seeds(LEVELS / 2)) {
      const random = createStream(String(seed), "test");
      const layout = digLayout(random, style.rooms);
      openChasms(random, layout, style.chasms);
      buildVault(random, layout);
      furnish(random, layout, style, true);
      const map = textOf(layout.tiles);
      const floors = layout.rooms.map(({ floor }) => floor.filter((tile) => isWalkable(map[tile])));
      expect(Math.min(...floors.map(({ length }) => length)), `seed ${seed}`).toBeGreaterThan(15);
      expect(new Set(floors.flat()).size, `seed ${seed}`).toBeGreaterThanOrEqual(200);
    }
  });
});

test.each([
  ["doors", "+"],
  ["grass", '"'],
  ["water", "~"],
  ["chasms", ":"],
  ["traps", "^"],
])("a style's %s are laid only if it asks for them", (key, glyph) => {
  const { bare } = arenaContent().styles;
  const [{ map }] = levelsOf({ ...bare, [key]: 20 }, 1, ARENA.level);
  expect(new Set(map)).toEqual(new Set(`#.<>${glyph}`));
});

describe("vaults and shrines", () => {
  const always = { level: { vault: 100, shrine: 100 }, growth: { gear: 100 } };
  const built = (depth, changes) => {
    const content = arenaContent({ ...always, ...changes });
    return seeds(20).map((seed) => buildLevel(String(seed), content, depth));
  };
  const prizesOf = (levels) => levels.flatMap(({ items }) => items);

  test("are never on the first two levels", () => {
    const maps = [...built(1), ...built(2)].map(({ tiles }) => textOf(tiles));
    expect(maps.join("")).toMatch(/^[#.<>]+$/);
    expect(built(3).filter(({ tiles }) => !textOf(tiles).includes("_"))).toEqual([]);
  });

  test("every price occurs, and the prize is gear from deeper down", () => {
    const prizes = prizesOf(built(3));
    expect(new Set(prizes.map(({ price }) => price))).toEqual(new Set(Object.keys(PRICES)));
    expect(prizes.filter(({ bonus }) => bonus <= 2)).toEqual([]);
  });

  test("a prize that nothing could guard is not given away", () => {
    const prizes = prizesOf(built(3, { creatures: { plain: dummy([], { hostile: false }) } }));
    expect(new Set(prizes.map(({ price }) => price))).toEqual(new Set(["traps", "seal"]));
  });

  test.each(Object.keys(PRICES))("the price %s is told once, when the prize is seen", (price) => {
    const game = arena("#@+.!#", { "!": "sword" });
    game.state.level.items[0].price = price;
    expect(game.play("move e").frame.text.join(" ")).toContain(PRICES[price]);
    expect(game.play("move e").view.items).toMatchObject([{ price }]);
    expect(game.eventsOf("vault")).toHaveLength(1);
  });
});
