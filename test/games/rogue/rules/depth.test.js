// What the built-in content must offer, and how it grows with depth.
import { describe, expect, test } from "vitest";
import { start } from "../../../../src/apps/library/index.js";
import { CONTENT } from "../../../../src/games/rogue/content/index.js";
import { TERRAIN } from "../../../../src/games/rogue/frame/wording/terrain.js";
import { createCreature } from "../../../../src/games/rogue/rules/creatures/spawn.js";
import { TRAITS } from "../../../../src/games/rogue/rules/creatures/traits.js";
import { createItem, createTreasure, typicalFoe } from "../../../../src/games/rogue/rules/depth.js";
import { EFFECTS } from "../../../../src/games/rogue/rules/items/consumables.js";
import { worthOf } from "../../../../src/games/rogue/rules/items/facts.js";
import { GEAR_TRAITS } from "../../../../src/games/rogue/rules/items/powers.js";
import { factsOf } from "../../../../src/games/rogue/rules/items/view.js";
import { buildLevel } from "../../../../src/games/rogue/rules/levels/build.js";
import { arenaContent, dummy } from "../../../support/arena.js";
import { seeds } from "../../../support/drawing.js";
import { expectShare } from "../../../support/statistics.js";

const creatures = Object.values(CONTENT.creatures);
const items = Object.values(CONTENT.items);

describe("the built-in content", () => {
  test("has at least 24 creatures with a rule of their own, several passive, and no two alike", () => {
    expect(creatures.filter(({ hostile }) => !hostile).length).toBeGreaterThanOrEqual(3);
    const isShared = (trait, kind) => {
      return creatures.some((other) => other !== kind && other.traits.includes(trait));
    };
    const singular = creatures.filter((kind) =>
      kind.traits.some((trait) => !isShared(trait, kind)),
    );
    expect(singular.length).toBeGreaterThanOrEqual(24);
    const mixes = creatures.map(({ traits }) => traits.toSorted().join());
    expect(new Set(mixes).size).toBe(creatures.length);
    expect(new Set(creatures.map(({ glyph }) => glyph)).size).toBe(creatures.length);
  });

  test("has at least 36 items, with every gear trait and effect, and some trinkets", () => {
    expect(items.length).toBeGreaterThanOrEqual(36);
    const powers = new Set(items.flatMap(({ traits = [], effect = [] }) => traits.concat(effect)));
    expect(powers).toEqual(new Set(Object.keys({ ...GEAR_TRAITS, ...EFFECTS })));
    expect(items.filter(({ kind }) => kind === "other").length).toBeGreaterThan(1);
  });

  test("has at least 6 kinds of terrain, and styles that change with depth", () => {
    expect(Object.keys(TERRAIN).length).toBeGreaterThanOrEqual(6);
    const stylesAt = (depth) => {
      return new Set(seeds(30).map((seed) => buildLevel(String(seed), CONTENT, depth).style));
    };
    const [shallow, deep] = [stylesAt(1), stylesAt(20)];
    expect(new Set([...shallow, ...deep]).size).toBeGreaterThan(Math.max(3, shallow.size));
  });

  test("describes everything, and can place it all", () => {
    const rows = [...creatures, ...items, ...Object.values(CONTENT.styles)];
    expect(rows.filter(({ description, weight }) => !description || !weight)).toEqual([]);
  });
});

describe("depth", () => {
  test("raises every foe, and all gear and healing, without a ceiling", () => {
    const figuresAt = (depth) => [
      ...Object.keys(CONTENT.creatures)
        .filter((type) => CONTENT.creatures[type].hostile)
        .map((type) => createCreature(CONTENT, type, depth, 0))
        .flatMap(({ hp, attack, defense, xp }) => [hp, attack, defense, xp]),
      ...Object.entries(CONTENT.items)
        .filter(([, row]) => (row.attack ?? row.defense ?? row.heals) !== undefined)
        .map(([type]) => worthOf(factsOf(CONTENT, createItem(CONTENT, type, depth)))),
    ];
    for (const depth of [1, 50, 500, 5000]) {
      const deeper = figuresAt(depth + 20);
      expect(figuresAt(depth).filter((figure, index) => figure >= deeper[index])).toEqual([]);
    }
  });

  test.each([10, 50, 500])("--depth %i has a hero to match, and worthy fights", (depth) => {
    const { view } = start("rogue", { seed: 1, depth }).frame;
    const { player } = view;
    expect([view.depth, view.map[player.y][player.x]]).toEqual([depth, "<"]);
    const foe = typicalFoe(CONTENT, depth);
    const blows = Math.ceil(foe.hp / Math.max(1, player.attack - foe.defense));
    const cost = (blows * (foe.attack - player.defense)) / player.maxHp;
    expect(blows).toBeGreaterThan(1);
    expect(blows).toBeLessThan(12);
    expect(cost).toBeGreaterThan(0.15);
    expect(cost).toBeLessThan(1);
  });
});

describe("elites", () => {
  const content = arenaContent({
    level: { creatures: 50 },
    elites: { minDepth: 5, chance: 10, mostChance: 60, traitEvery: 10 },
    creatures: { plain: dummy(["slow"]) },
  });
  const elitesAt = (depth, from = content) => {
    const all = seeds(4).flatMap((seed) => buildLevel(String(seed), from, depth).creatures);
    return all.filter(({ title }) => title !== null);
  };

  test("grow more common from their first depth on, up to a limit", () => {
    expect(elitesAt(4)).toEqual([]);
    expectShare(elitesAt(6).length, 200, 0.2);
    expectShare(elitesAt(500).length, 200, 0.6);
  });

  test("are named for what they gain, have more hp and worth, and drop an item", () => {
    for (const elite of elitesAt(5)) {
      const [own, gained] = elite.traits;
      expect(elite.title).toMatch(new RegExp(`^[A-Z][a-z]+ the ${TRAITS[gained].epithet} dummy$`));
      expect([own, elite.hp, elite.xp, elite.dropChance]).toEqual(["slow", 150, 16, 100]);
    }
  });

  test.each([
    [14, 1],
    [15, 2],
    [45, 5],
    [500, Object.values(TRAITS).filter(({ epithet }) => epithet).length],
  ])("at depth %i they gain %i different traits", (depth, count) => {
    const counts = elitesAt(depth).map(({ traits }) => new Set(traits).size - 1);
    expect(new Set(counts)).toEqual(new Set([count]));
  });

  test("are never passive", () => {
    const passive = { ...content, creatures: { plain: dummy([], { hostile: false }) } };
    expect(elitesAt(500, passive)).toEqual([]);
  });

  test("the built-in content has them at depth 500", () => {
    expect(elitesAt(500, CONTENT).length).toBeGreaterThan(0);
  });
});

describe("the deep levels", () => {
  const content = arenaContent({
    growth: { attack: 100, hp: 10, xp: 10 },
    deeps: { first: { below: 5, growth: 100 }, second: { below: 8, growth: 100 } },
    riches: { below: 7, growth: 50 },
    creatures: { plain: dummy([], { hp: 100, attack: 0, xp: 100 }) },
    treasures: { egg: { name: "egg", worth: 100, curse: "toll" } },
  });

  test.each([
    [5, 140, 4, 140, 140],
    [7, 180, 8, 160, 160],
    [9, 230, 13, 180, 360],
  ])("depth %i has %i hp, %i attack, %i experience and a worth of %i", (depth, ...figures) => {
    const { hp, attack, xp } = createCreature(content, "plain", depth, 0);
    expect([hp, attack, xp, 100 + createTreasure(content, "egg", depth).bonus]).toEqual(figures);
  });
});
