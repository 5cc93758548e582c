// Where kings lie, and how the player hears of them.
import { describe, expect, test } from "vitest";
import { start } from "../../../../../src/apps/library/index.js";
import { createRecipe, startRun } from "../../../../../src/engine/run.js";
import { CONTENT } from "../../../../../src/games/rogue/content/index.js";
import { FLOOR } from "../../../../../src/games/rogue/frame/terrain.js";
import { rogue } from "../../../../../src/games/rogue/index.js";
import { kingAt } from "../../../../../src/games/rogue/rules/kings/succession.js";
import { buildLevel } from "../../../../../src/games/rogue/rules/levels/build.js";
import { seeds } from "../../../../support/drawing.js";
import { scenario } from "../../../../support/rogue.js";

const HIGH_KING = "barrow-high-king";
const contentOf = (file) => start("rogue", { content: JSON.stringify(file) }).setup.content;
const kingsIn = ({ tombs }) => tombs.flatMap(({ guards }) => guards.filter(({ phase }) => phase));
const without = (table, isMeant = () => true) => {
  const ids = Object.keys(CONTENT[table]).filter((id) => isMeant(CONTENT[table][id]));
  return { [table]: Object.fromEntries(ids.map((id) => [id, null])) };
};

test("the first seven kings all differ, and the High King has depth 12 alone", () => {
  const firsts = new Set();
  for (const seed of seeds(50).map(String)) {
    const line = seeds(40).map((_, index) => kingAt(seed, CONTENT, 4 * (index + 1)));
    expect(new Set(line.slice(0, 7)).size).toBe(7);
    expect([line.indexOf(HIGH_KING), line.lastIndexOf(HIGH_KING)]).toEqual([2, 2]);
    expect(line).not.toContain(undefined);
    firsts.add(line[0]);
  }
  expect(firsts.size).toBeGreaterThan(3);
});

test.each([4, 8, 12, 500])("depth %i has its king in a royal tomb, with his prize", (depth) => {
  for (const seed of seeds(12).map(String)) {
    const level = buildLevel(seed, CONTENT, depth);
    const type = kingAt(seed, CONTENT, depth);
    const tomb = level.tombs.find((it) => CONTENT.tombs[it.type].royal);
    expect(kingsIn(level)).toMatchObject([{ type, title: null }]);
    expect(tomb.floor).toContain(kingsIn(level)[0].at);
    expect(tomb.floor).toContain(
      level.items.find((it) => it.type === CONTENT.kings[type].prize).at,
    );
  }
});

test("a snare lies on a king's level and on the one above, even if none is found by chance", () => {
  const content = contentOf({ items: { "barrow-snare": { weight: 0 } } });
  const counts = [2, 3, 4, 5].map((depth) => {
    const level = buildLevel("1", content, depth);
    return [
      level.items.filter(({ type }) => type === "barrow-snare").length,
      kingsIn(level).length,
    ];
  });
  expect(counts.join(" ")).toBe("0,0 1,0 1,1 0,0");
});

test("the stairs tell of him once, when they are first seen, until they are taken", () => {
  const game = scenario("#@+.>#", {}, { depth: 11 });
  expect(game.view.kingBelow).toBeNull();
  const { name, rule } = CONTENT.kings[HIGH_KING];
  const { kingBelow } = game.play("move e").view;
  expect(kingBelow).toMatchObject({ type: HIGH_KING, name, rule, prize: { type: "barrow-crown" } });
  for (const part of [name, rule, kingBelow.prize.name]) {
    expect(game.frame.text.join(" ")).toContain(part);
  }
  expect(game.play("move e", "move e", "down", "up").view.kingBelow).toBeNull();
  expect(game.eventsOf("kingBelow")).toHaveLength(1);
});

test("taking his prize raises him", () => {
  const setup = { ...createRecipe(rogue, { depth: 12 }), seed: "1" };
  const state = rogue.createState(setup);
  state.player.at = state.level.items.find(({ type }) => type === "barrow-crown").at;
  for (const { seal } of state.level.tombs) {
    state.level.tiles[seal] = FLOOR;
  }
  const run = startRun(rogue, setup, state);
  expect(run.frame.view.pursuers).toEqual([]);
  const { view } = run.send("pickup");
  expect(view).toMatchObject({ hunted: true, pursuers: [{ type: HIGH_KING }] });
});

describe("content files", () => {
  const QUEEN = { name: "Queen", glyph: "Q", hp: 9, attack: 1, xp: 1, rule: "She leaps." };
  const queen = { ...QUEEN, phases: [["leaping"], []], prize: "kings-ring" };

  test("may add a king, and give an onslaught to any creature", () => {
    const content = contentOf({
      level: { kingEvery: 1 },
      kings: { queen: { ...queen, minDepth: 5, maxDepth: 5 } },
      creatures: { rat: { traits: ["whirling"] } },
    });
    expect(kingsIn(buildLevel("1", content, 5))).toMatchObject([
      { type: "queen", traits: ["kingly", "leaping"] },
    ]);
  });

  test.each([
    ["kings", without("kings")],
    ["royal tombs", without("tombs", ({ royal }) => royal)],
    ["prizes", without("treasures")],
    ["depths for kings", { level: { kingEvery: 0 } }],
  ])("with no %s, no king is promised or found", (_, file) => {
    const content = contentOf(file);
    expect(scenario("#@>#", {}, { depth: 3, content }).view.kingBelow).toBeNull();
    expect(kingsIn(buildLevel("1", content, 4))).toEqual([]);
  });

  test.each([
    [{ queen: { ...queen, prize: "ring" } }, /prize ring/],
    [{ queen: { ...queen, phases: [] } }, /phases/],
    [{ queen: { ...queen, phases: Array(6).fill([]) } }, /more than 5 phases/],
    [{ queen: { ...queen, phases: [["splitting"]] } }, /splitting/],
    [{ queen: { ...queen, minDepth: 8, maxDepth: 4 } }, /maxDepth before/],
    [{ queen: { ...queen, minDepth: 5, maxDepth: 7 } }, /never found.*multiples of 4/],
    [{ queen: { ...queen, prize: "kings ring" } }, /Did you mean "kings-ring"/],
    [{ queen: { ...queen, phases: ["whirling"] } }, /as in \[\[a\], \[a, b\]\]/],
    [{ rat: queen }, /both a king and a creature/],
  ])("a faulty king is refused: %#", (kings, message) => {
    expect(() => contentOf({ kings })).toThrow(message);
  });
});
