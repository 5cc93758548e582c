import { describe, expect, test } from "vitest";
import { start } from "../../../../../src/apps/library/index.js";
import { CONTENT } from "../../../../../src/games/rogue/content/index.js";
import { RUNE_FAMILIES } from "../../../../../src/games/rogue/content/schema.js";
import { runeFacts } from "../../../../../src/games/rogue/rules/runes/powers.js";
import { startingRunes } from "../../../../../src/games/rogue/rules/runes/runestone.js";
import { seeds } from "../../../../support/drawing.js";
import { scenario } from "../../../../support/rogue.js";
import { knowing } from "../../../../support/runes.js";

const TYPES = Object.keys(CONTENT.runes);

const onStone = (changes) => scenario("#@&#", {}, changes).play("move e");
const offerOf = ({ view }) => view.runestone.runes.map(({ type }) => type);

describe("a runestone", () => {
  test.each(seeds(20))("offers three families, and no rune already known: seed %i", (seed) => {
    const runes = offerOf(onStone({ seed }));
    const game = onStone({ seed, runes });
    expect(new Set(game.view.runestone.runes.map(({ family }) => family)).size).toBe(3);
    expect(offerOf(game).filter((type) => runes.includes(type))).toEqual([]);
  });

  test("owes its offer to the seed and the depth, and nothing to play", () => {
    const offer = offerOf(onStone());
    expect(offerOf(onStone().repeat(30, "wait").restart())).toEqual(offer);
    expect(offerOf(onStone({ seed: 2 }))).not.toEqual(offer);
  });

  test("teaches one rune, by id or by number, and is gone", () => {
    const offer = offerOf(onStone());
    expect(onStone().frame.commands).toEqual(
      expect.arrayContaining(offer.map((id) => `learn ${id}`)),
    );
    for (const command of ["learn 2", `learn ${offer[1]}`]) {
      const { view, frame } = onStone().play(command, "learn 1");
      expect(view.runes).toMatchObject([
        { type: offer[1], charges: CONTENT.runes[offer[1]].charges },
      ]);
      expect([view.runestone, view.map[0][2], frame.turn]).toEqual([null, ".", 2]);
    }
  });

  test("offers what is left, and then nothing", () => {
    expect(offerOf(onStone({ depth: 9, runes: TYPES.slice(1) }))).toEqual([TYPES[0]]);
    const { view, events } = onStone({ runes: TYPES }).play("learn 1");
    expect([view.runestone, events.at(-1).reason]).toEqual([null, "blank-runestone"]);
  });

  test("is not in the view until it is seen", () => {
    expect(scenario("#@+&#").view.runestone).toBeNull();
  });
});

describe("a refusal takes no turn, and says what to do", () => {
  test.each([
    ["learn 1", "Stand on a &"],
    ["invoke", "You know lunge, pin and smoke."],
    ["invoke constructor e", "You know lunge, pin and smoke."],
    ["invoke 0 e", "You know lunge, pin and smoke."],
    ["invoke pin", "goes off by itself"],
    ["invoke lunge", "Aim it which way?"],
    ["invoke lunge west", "You could invoke lunge e"],
    ["invoke lunge sideways", "help"],
  ])("%s", (command, words) => {
    const { frame } = knowing("lunge pin smoke", "#@.r#").play(command);
    expect([frame.turn, frame.text.join(" ")]).toEqual([0, expect.stringContaining(words)]);
  });

  test("a spent rune", () => {
    const { frame } = knowing("smoke", "#@r#").play("invoke 1", "invoke smoke");
    expect([frame.turn, frame.events]).toEqual([1, [{ type: "refused", reason: "no-charge" }]]);
  });

  test("a leap with no foe in sight", () => {
    expect(knowing("vault", "#@:.#").play("invoke vault e").frame.turn).toBe(0);
  });

  test.each(["learn", "learn 0", "learn 4", "learn nothing"])("%s, on a stone", (command) => {
    const game = onStone().play(command);
    expect(game.frame.text[0]).toContain(`learn ${offerOf(game)[0]}`);
  });
});

describe("a practice hero", () => {
  const content = { ...CONTENT, level: { ...CONTENT.level, runestoneEvery: 2 } };

  test("has a rune for each stone above, and none that goes off unasked while others are left", () => {
    expect([0, 1, 2, 3].map((cleared) => startingRunes("1", content, [], cleared).length)).toEqual([
      0, 1, 1, 2,
    ]);
    const uses = startingRunes("1", content, [], 20).map(
      ({ type }) => runeFacts(content, type).use,
    );
    expect([uses.length, uses.includes("passive")]).toEqual([10, false]);
  });

  test("has them all at the deepest start", () => {
    expect(start("rogue", { depth: 1_000_000 }).frame.view.runes).toHaveLength(TYPES.length);
  });
});

describe("the table", () => {
  test.each(RUNE_FAMILIES)("has six runes of %s, or more", (family) => {
    const rows = Object.values(CONTENT.runes).filter((row) => row.family === family);
    expect(rows.length).toBeGreaterThanOrEqual(6);
  });

  test("takes a row from a content file", () => {
    const content =
      "runes: { pounce: { name: Pounce, family: shade, power: lunge, charges: 3, recharge: depth } }";
    const { runes } = start("rogue", { content, depth: 1000 }).frame.view;
    expect(runes.find(({ type }) => type === "pounce")).toMatchObject({
      use: "aimed",
      charges: 3,
      rule: expect.stringMatching(/^Leap at a foe.* a new depth\.$/),
    });
  });

  test.each([
    ["two words: { name: A, family: wind, power: lunge }", "one word"],
    ["fly: { name: A, family: wind, power: fly }", "lunge"],
    ["lunge: { recharge: waiting }", "kill"],
  ])("refuses the row %s", (row, words) => {
    expect(() => start("rogue", { content: `runes: { ${row} }` })).toThrow(words);
  });
});
