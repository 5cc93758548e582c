import { expect, test } from "vitest";
import { start } from "../../../../src/apps/library/index.js";
import { migrate } from "../../../../src/engine/migrate.js";
import { CONTENT } from "../../../../src/games/rogue/content/index.js";
import { rogue } from "../../../../src/games/rogue/index.js";
import { buildLevel } from "../../../../src/games/rogue/rules/levels/build.js";
import { saveOf } from "../../../support/positions.js";
import { scenario } from "../../../support/rogue.js";

const contentOf = (file) => start("rogue", { content: JSON.stringify(file) }).setup.content;
const EGG = { name: "gold egg", worth: 7, curse: "toll" };

test("a file's own treasure needs a name, a worth and a curse, and can be a victory", () => {
  const content = contentOf({ treasures: { egg: { ...EGG, victory: "Laid" } } });
  expect(content.treasures.egg).toMatchObject({ glyph: "$", deck: "any" });
  const game = scenario("#@<#", {}, { content, pack: ["egg"] }).play("move e", "up");
  expect(game.frame).toMatchObject({ score: 7, text: [expect.any(String), "Victory: Laid."] });
});

test("a file may empty the deck, and the tombs hold other prizes", () => {
  const cards = Object.entries(CONTENT.treasures).filter(([, { deck }]) => deck !== "none");
  const content = contentOf({ treasures: Object.fromEntries(cards.map(([id]) => [id, null])) });
  const { tombs, items } = buildLevel("1", content, 3);
  expect(tombs.length).toBeGreaterThan(0);
  for (const { floor } of tombs) {
    expect(items.some(({ at, type }) => floor.includes(at) && type in content.items)).toBe(true);
  }
});

test.each([
  [{ treasures: { egg: { ...EGG, curse: "bad luck" } } }, /curse.*must be clamor/s],
  [{ treasures: { egg: { ...EGG, worth: 0 } } }, /worth.*from 1 to/s],
  [{ treasures: { egg: { ...EGG, ending: "So." } } }, /has an ending, so it needs a victory/],
  [{ treasures: { a: { ...EGG, victory: "V" }, b: { ...EGG, victory: "V" } } }, /same victory/],
  [{ treasures: { "amber-bead": EGG } }, /amber-bead is the id of both an item and a treasure/],
])("%j is refused", (file, message) => {
  expect(() => contentOf(file)).toThrow(message);
});

test("an older save whose own item has a treasure's id keeps the item, and gains the treasure", () => {
  const save = structuredClone(saveOf("bloat"));
  const { items } = save.setup.content;
  items["barrow-crown"] = { ...items["amber-bead"], name: "paper crown" };
  items["barrow-crown-2"] = items["amber-bead"];
  const { content } = migrate(rogue, save.setup).setup;
  expect(content.items["barrow-crown"].name).toBe("paper crown");
  expect(content.treasures).not.toHaveProperty("barrow-crown");
  expect(content.treasures["barrow-crown-3"]).toEqual(CONTENT.treasures["barrow-crown"]);
  expect(Object.values(content.kings).map(({ prize }) => prize)).toContain("barrow-crown-3");
});

test("a file's own item or creature keeps an id that a treasure or a king has too", () => {
  const { items, creatures, treasures, kings } = contentOf({
    items: { "kings-ring": { ...CONTENT.items["amber-bead"], name: "brass ring" } },
    creatures: { "barrow-mason-king": CONTENT.creatures.rat },
  });
  expect([items["kings-ring"].name, creatures["barrow-mason-king"].name]).toEqual([
    "brass ring",
    "grave rat",
  ]);
  expect(treasures["kings-ring-2"]).toEqual(CONTENT.treasures["kings-ring"]);
  expect(kings["barrow-mason-king-2"]).toMatchObject({ name: "Mason King", prize: "kings-ring-2" });
});
