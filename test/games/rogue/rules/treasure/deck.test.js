import { expect, test } from "vitest";
import { CONTENT } from "../../../../../src/games/rogue/content/index.js";
import { createTreasure } from "../../../../../src/games/rogue/rules/depth.js";
import { buildLevel } from "../../../../../src/games/rogue/rules/levels/build.js";
import { CURSES } from "../../../../../src/games/rogue/rules/treasure/curses.js";
import { dealTreasure } from "../../../../../src/games/rogue/rules/treasure/deck.js";
import { arenaContent } from "../../../../support/arena.js";
import { seeds } from "../../../../support/drawing.js";

const { treasures } = CONTENT;
const CARDS = Object.keys(treasures).filter((type) => treasures[type].deck !== "none");

function round(seed, number) {
  const first = 2 + number * CARDS.length;
  return CARDS.map((_, index) => dealTreasure(String(seed), CONTENT, first + index).type);
}

test.each([0, 1, 100_000])("round %i deals each ordinary treasure once", (number) => {
  for (const seed of seeds(5)) {
    expect(round(seed, number).sort()).toEqual(CARDS.toSorted());
  }
});

test("the order is the seed's and the round's, and not the table's", () => {
  expect(round(1, 0)).not.toEqual(round(2, 0));
  expect(round(1, 1)).not.toEqual(round(1, 2));
  const reversed = {
    ...CONTENT,
    treasures: Object.fromEntries(Object.entries(treasures).reverse()),
  };
  expect(dealTreasure("1", reversed, 5)).toEqual(dealTreasure("1", CONTENT, 5));
});

test("depth 2 gets any of those that may come first, and depth 1 none", () => {
  const firsts = new Set(seeds(50).map((seed) => round(seed, 0)[0]));
  expect(firsts).toEqual(new Set(CARDS.filter((type) => treasures[type].deck === "first")));
  expect(dealTreasure("1", CONTENT, 1)).toBeUndefined();
});

test("a deck without cards deals nothing", () => {
  expect(dealTreasure("1", arenaContent(), 5)).toBeUndefined();
});

test.each([2, 3, 4, 9, 40])(
  "on depth %i the dealt treasure lies in a tomb, and no other",
  (depth) => {
    for (const seed of seeds(8).map(String)) {
      const { items, tombs } = buildLevel(seed, CONTENT, depth);
      const found = items.filter(({ type }) => CARDS.includes(type));
      expect(found).toMatchObject([{ ...dealTreasure(seed, CONTENT, depth), price: "seal" }]);
      expect(tombs.some(({ floor }) => floor.includes(found[0].at))).toBe(true);
    }
  },
);

test("worth grows as experience does", () => {
  const content = arenaContent({ growth: { xp: 40 } });
  expect([1, 2, 11].map((at) => createTreasure(content, "toll", at).bonus)).toEqual([0, 20, 200]);
});

test("each curse has one built-in treasure", () => {
  const curses = Object.values(treasures).map(({ curse }) => curse);
  expect(curses.sort()).toEqual(Object.keys(CURSES).sort());
});
