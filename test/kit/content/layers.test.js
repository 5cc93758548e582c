import { expect, test } from "vitest";
import { load, start } from "../../../src/apps/library/index.js";

function laid(...texts) {
  const [first, ...moreContent] = texts.map((content, index) => {
    return { content, contentFile: `${"abcdefghijk"[index]}.yaml` };
  });
  return start("small", { seed: 1, ...first, moreContent });
}

const IMP = "enemies: { imp: { name: Imp, hp: 1, damage: 1 } }";

test("each file changes what those before it left, and a save keeps them all", () => {
  const run = laid(
    "boss: { hp: 80, name: Toad }",
    IMP,
    "boss: { hp: 9 }\nenemies: { imp: { hp: 2 } }",
  );
  expect(run.setup.content).toMatchObject({
    boss: { hp: 9, name: "Toad" },
    enemies: { imp: { hp: 2, name: "Imp" } },
  });
  expect(load(JSON.parse(JSON.stringify(run.save()))).setup).toEqual(run.setup);
  expect(start("small", { ...run.setup.options, seed: 1 }).setup).toEqual(run.setup);
});

test("a later file may settle a conflict, and remove what is gone already", () => {
  const none = "enemies: { spider: null, goblin: null, dragon: null }";
  expect(Object.keys(laid(none, none, IMP).setup.content.enemies)).toEqual(["imp"]);
});

test.each([
  [["boss: { hp: x }", "boss: { hp: 1 }"], /^a.yaml:1:13: /],
  [[IMP, "\nboss: [", IMP], /^b.yaml:2:/],
  [[IMP, "enemies: { impp: { hp: 2 } }"], /^b.yaml:1:12: .*did you mean "imp"/],
  [["sword: { max: 25 }", "sword: { min: 30 }", IMP], /^b.yaml:1:10: .*is above sword.max/],
  [[IMP, "creatures: { rat: null }"], /^b.yaml:1:1: .*\n.*for the game "rogue"/],
  [Array(2).fill("#".repeat(600_000)), /^b.yaml: error: with those before it, .* 1 MB/],
  [Array(11).fill(IMP), /limit of 10 content files/],
])("an error names the file that caused it (%#)", (texts, message) => {
  expect(() => laid(...texts)).toThrow(message);
});

test.each([["a"], [["a"]], [[{ text: "a" }]], [[{ content: 1 }]]])(
  "moreContent cannot be %j",
  (moreContent) => {
    expect(() => start("small", { moreContent })).toThrow(
      expect.objectContaining({ code: "bad-option" }),
    );
  },
);
