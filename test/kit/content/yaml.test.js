import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { readSettings } from "../../../src/apps/cli/settings/read.js";
import { start } from "../../../src/apps/library/index.js";
import { ProblemList } from "../../../src/engine/errors.js";
import { parseContent } from "../../../src/kit/content/parse.js";

/** The file's values, or its first problem. */
function read(text) {
  const problems = new ProblemList();
  const written = parseContent(text, problems);
  const [{ line, column, message } = {}] = problems.toList();
  return written ? written.value : `${line}:${column}: ${message}`;
}

describe("curly quotes", () => {
  test.each([
    ["“Old Tom”", "Old Tom"],
    ["„Old, Tom“", "Old, Tom"],
    ["”Old, Tom”", "Old, Tom"],
    ['“Old Tom"', "Old Tom"],
    ["“Boss #2”", "Boss #2"],
    ["“#”", "#"],
    ["“\\”", "\\"],
    ["“12”", "12"],
    ["“Note: {hero} [sic], ha”", "Note: {hero} [sic], ha"],
    ['“Tom\'s "Old" Ghost #2”', 'Tom\'s "Old" Ghost #2'],
    ["‘Tom’s Ghost, #2’", "Tom’s Ghost, #2"],
    ["‘The boys’ den #2’", "The boys’ den #2"],
    ["“Old” Tom", "“Old” Tom"],
    ["“Hi,” said “Tom #2”", "“Hi,” said “Tom #2”"],
    ["“He said “hi”, #2”", "“He said “hi”, #2”"],
    ["«Boss #2»", "«Boss #2»"],
    ["‘Tis Tom", "‘Tis Tom"],
    ["A 9” nail", "A 9” nail"],
    ['"“Old, Tom”"', "“Old, Tom”"],
    ["Ko\u0308nig", "König"],
  ])("%s is %s, wherever it stands", (saved, text) => {
    const file = `a: ${saved} # a “note”\nb: { c: ${saved}, d: [${saved}] }\ne:\n  - ${saved}`;
    expect(read(file)).toEqual({ a: text, b: { c: text, d: [text] }, e: [text] });
  });

  test.each([
    "a: |\n  “One #1”\nb: >-\n  “Two, 2”",
    "a: [\"He said, “go on\", \"and on”\", 'so ‘far', 'so good’']",
    '{ "a": "x, “y”, z", "b": "“\\"”" }',
    'a: “Old” Tom #was “Tim”\nb: ‘Tis Tom #was "Tim"',
    "a: Tom # the “old, one”\n# “b”: 2",
  ])("within other text change nothing: %j", (text) => {
    expect(read(text)).toEqual(parse(text));
  });

  test("in JSON read as straight ones do, however an editor has turned them", () => {
    const text = fc.string({ unit: fc.constantFrom(..."a é#,:{}[]'\\\n") });
    const marks = fc.constantFrom("“”", "””", "„“");
    const holds = (name, [opening, closing], indent) => {
      const value = { boss: { name, hp: 80, looks: [name, name] } };
      let count = 0;
      const json = JSON.stringify(value, null, indent);
      expect(read(json.replaceAll('"', () => (count++ % 2 ? closing : opening)))).toEqual(value);
    };
    fc.assert(fc.property(text, marks, fc.constantFrom(0, 2), holds), { seed: 1 });
  });

  test.each([
    ["a: “Boss #2", /^1:4: .*curly quote/],
    ['a: “Boss #2"', /^1:4: .*curly quote/],
    ["a: “Public\n  enemy #1”", /^1:4: .*curly quote/],
    ["a: [“Small,\n  grey”]", /^1:5: .*curly quote/],
    ["a: ‘Rock ’n’ roll #1’", /^1:4: .*curly quote/],
    ['a: "Boss”\nb: 1', /^1:4: .*ends with a curly one/],
    ['{\n "a": "Boss”,\n "b": 1\n}', /^2:7: .*ends with a curly one/],
    ["a: 'Boss’", /^1:4: .*ends with a curly one/],
  ])("are named where the end of %j is in doubt", (text, message) => {
    expect(read(text)).toMatch(message);
  });

  test("are read in settings", () => {
    const { theme, bindings } = readSettings("“theme”: “light”\nkeys: { up: [“#”, ‘,’] }", "file");
    expect([theme, ...bindings.keysFor("up")]).toEqual(["light", "#", ","]);
  });
});

describe("aliases", () => {
  test.each([
    "a: &s { hp: &n 120 }\nb: &n 90\nc: *s\nd: *n",
    "a: &n 1\nb: &s [*n]\nc: &n 2\nd: *s",
    "a: &a { x: &n 1, y: 1 }\nb: &b { x: &n 2, z: 2 }\nc: { y: 3, <<: [*a, *b], w: *n }",
    "a: &a [&a 1, *a]\nb: *a",
    `a: &a { x: 1 }\nb: [${"{ <<: *a },".repeat(2000)}]`,
  ])("mean what YAML says (%#)", (text) => {
    expect(read(text)).toEqual(parse(text, { merge: true, maxAliasCount: -1 }));
  });

  test("leave keys as they are written", () => {
    expect(read('007: &a { true: 1 }\nb: { "<<": *a }')).toEqual({
      "007": { true: 1 },
      b: { true: 1 },
    });
  });

  test.each([
    ["a: &a { b: *a }", /^1:12: .*inside its own anchor/],
    ["a: &a { <<: *a }", /^1:13: .*inside its own anchor/],
    ["a: &a 1\nb: { <<: *a }", /^2:6: << takes an alias of a mapping/],
    ["a: 1\n---\n---\nb: 2", /^3:1: .*one document/],
  ])("%j is refused with its place", (text, message) => {
    expect(read(text)).toMatch(message);
  });

  test("a bad value is shown where it is written, even if it is merged", () => {
    const content =
      "enemies:\n  goblin: &g { hp: 0 }\n  spider: { <<: *g }\n  dragon: { <<: *g, hp: -1 }";
    expect(() => start("small", { content })).toThrow(
      /:2:20: .*spider.*\n.*:2:20: .*goblin.*\n.*:4:25: .*dragon/,
    );
  });
});

test("2,000 creatures with every key are within the limits, even in JSON", () => {
  const { rat } = start("rogue").setup.content.creatures;
  const rows = Array.from({ length: 2000 }, (_, index) => [`rat${index}`, rat]);
  const content = JSON.stringify({ creatures: Object.fromEntries(rows) }, null, 2);
  expect(start("rogue", { content }).setup.content.creatures.rat1999).toEqual(rat);
});
