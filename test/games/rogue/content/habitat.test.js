import { expect, test } from "vitest";
import { start } from "../../../../src/apps/library/index.js";
import { CONTENT } from "../../../../src/games/rogue/content/index.js";
import { typicalFoe } from "../../../../src/games/rogue/rules/depth.js";
import { buildLevel } from "../../../../src/games/rogue/rules/levels/build.js";
import { seeds } from "../../../support/drawing.js";

const read = (content) => start("rogue", { seed: 1, content }).setup.content;
const newt = (keys) =>
  `newt: { name: newt, glyph: w, hp: 900, attack: 0, xp: 1, weight: 9000, ${keys} }`;
const allTiedTo = (style) => {
  const rows = Object.keys(CONTENT.creatures).map((id) => `  ${id}: { styles: [${style}] }`);
  return `creatures:\n${rows.join("\n")}`;
};

test.each([
  ["meres, tombs", ["meres", "tombs"]],
  ["caves", ["meres", "roots"]],
])("with styles: [%s] it is stocked, and guards tombs, only in %j", (styles, homes) => {
  const content = read(
    `creatures: { ${newt(`styles: [${styles}]`)}, skeleton: { styles: [${styles}] } }`,
  );
  const found = seeds(30).flatMap((seed) => {
    const { style, creatures, tombs } = buildLevel(String(seed), content, 5);
    const all = [...creatures, ...tombs.flatMap(({ guards }) => guards)];
    return all.some(({ type }) => type === "newt" || type === "skeleton") ? [style] : [];
  });
  expect([...new Set(found)].sort()).toEqual(homes);
});

test("it rises only in its style", () => {
  const content = `
    level: { creatures: 0 }
    player: { hp: 1000 }
    repopulation: { every: 1, chance: 100 }
    creatures: { ${newt("styles: [roots]")} }`;
  const results = seeds(6).map((seed) => {
    const run = start("rogue", { seed, content });
    for (let turn = 0; turn < 3; turn++) {
      run.send("wait");
    }
    return `${run.frame.view.style} ${JSON.stringify(run.save().state).includes('"newt"')}`;
  });
  expect(new Set(results)).toEqual(new Set(["roots true", "tombs false"]));
});

test("it is no typical foe of a depth that lacks its style", () => {
  const content = read(`creatures: { ${newt("styles: [roots]")} }`);
  expect(typicalFoe(content, 6)).toEqual(typicalFoe(CONTENT, 6));
  expect(typicalFoe(content, 5).hp).toBeGreaterThan(typicalFoe(CONTENT, 5).hp);
});

test.each([
  [
    "creatures:\n  rat: { styles: [roots, mere] }",
    /^content:2:26: .*"mere".*Did you mean "meres"\?$/,
  ],
  ["creatures:\n  rat: { styles: [Drowned Caves] }", /Did you mean "meres"/],
  [allTiedTo("caves"), /^content:2:\d+: error: no creature is found at depth 1 in the style tombs/],
  [
    `styles:\n  fen: { name: Fen, rooms: cells, minDepth: 40 }\n${allTiedTo("caves, tombs, catacombs, halls")}`,
    /^content:2:3: error: no creature is found at depth 40 in the style fen[^\n]*$/,
  ],
])("a conflict has its line and column (%#)", (content, message) => {
  expect(() => read(content)).toThrow(message);
});
