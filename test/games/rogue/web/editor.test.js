// The trial editor's drafts, their text and their storage, without a browser.
import fs from "node:fs";
import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { start } from "../../../../src/apps/library/index.js";
import { rogueFormat } from "../../../../src/games/rogue/content/format.js";
import { CONTENT } from "../../../../src/games/rogue/content/index.js";
import { TRIALS } from "../../../../src/games/rogue/content/trials/index.js";
import { readTrial } from "../../../../src/games/rogue/content/trials/read.js";
import { TRIAL_MARKS } from "../../../../src/games/rogue/content/trials/trial.js";
import { writeTrial } from "../../../../src/games/rogue/content/trials/write.js";
import { OPTIONS } from "../../../../src/games/rogue/options.js";
import {
  contentOf,
  draftOf,
  flawsOf,
  looksLikeTrial,
  retyped,
  textOf,
  trialOf,
  withKeys,
  withMark,
  withPar,
  withThing,
} from "../../../../src/games/rogue/web/editor/draft.js";
import { OWN_TRIALS } from "../../../../src/games/rogue/web/editor/kind.js";
import { BASICS, FEATURES, thingsOf } from "../../../../src/games/rogue/web/editor/swatches.js";
import { drawingsOf } from "../../../../src/kit/web/editor/kind.js";
import { resized } from "../../../../src/kit/web/editor/sheet.js";
import { linkTo, optionsInLink } from "../../../../src/kit/web/page/links.js";

const FILE = `# By Ann
name: The Pit # for now
goal: slay
# Checked twice
par: 4 # or so
hero:
  hp: 8 # frail
  items:
    - mead # for later
    - oak-maul
legend:
  g: gnat # my own
  v: [ rat, adder ]
content:
  creatures:
    # It bites.
    gnat: { name: gnat, glyph: n, description: Small., verb: bites, hostile: true, hp: 1, attack: 1, defense: 0, xp: 1, sight: 5, persistence: 5, dropChance: 0, traits: [], minDepth: 1, weight: 1 }
map: | # north is up
  #######
  #@.g.v#
  #######

# The end
`;

const at = (x, y = 1) => ({ x, y });
const reread = (draft) => readTrial(textOf(draft), rogueFormat);
const OPENED = draftOf(FILE);
const commentsIn = (text) => text.match(/# .*/g).sort();
const setHero = (draft, change) => withKeys(draft, { hero: { ...draft.keys.hero, ...change } });
const optionsOf = (link) => optionsInLink(OPTIONS, new URLSearchParams(link.split("?")[1]));

describe("a file that is edited", () => {
  test("is the very same text until it is changed", () => {
    for (const text of [
      FILE.replaceAll("\n", "\r\n"),
      ...Object.values(TRIALS).map((it) => writeTrial(it)),
    ]) {
      expect(textOf(draftOf(text))).toBe(text);
    }
  });

  test("changes only where it is edited", () => {
    const draft = withKeys(OPENED, { name: "Gnats", hint: "Swat." });
    expect(textOf(draft)).toBe(FILE.replace("The Pit # for now", "Gnats # for now\nhint: Swat."));
  });

  test("keeps its own content, its lists and every comment, even of what goes", () => {
    let draft = setHero(OPENED, { hp: undefined, items: ["oak-maul"] });
    draft = withMark(withMark(draft, at(3), "."), at(5), "~");
    draft = withThing(draft, at(4), ["boar"], "b");
    const { parts, problems } = reread(draft);
    expect(problems).toEqual([]);
    expect(parts.own).toEqual(OPENED.source.own);
    expect(parts.trial.legend).toEqual({ v: ["rat", "adder"], b: ["boar"] });
    expect(parts.trial.map).toBe("#######\n#@..b~#\n#######\n");
    expect(commentsIn(textOf(draft))).toEqual(commentsIn(FILE));
  });

  test.each([
    ["JSON", '{"goal":"slay","legend":{"1":"rat"},"map":["#####","#@.1#","#####"]}'],
    [
      "a pasted fence",
      "```yaml\ngoal: slay\nlegend: {1: rat}\nmap: >\n  #####\n  #@.1#\n  #####\n```",
    ],
    ["ragged rows", "goal: slay\nlegend: {1: rat}\nmap: |\n    ##\n  #@.1#\n   ###"],
    ["a wide mark", "goal: slay\nlegend: {🐀: rat}\nmap: |\n  #####\n  #@.🐀#\n  #####"],
    [
      "curly quotes",
      "name: “A, b”\ngoal: slay\nlegend: {“r”: rat}\nmap: |\n  #####\n  #@.r#\n  #####",
    ],
    [
      "aliases",
      "goal: slay\nhero: &h {hp: 9}\nlegend: {r: rat}\ncontent: {player: *h}\nmap: |\n  #####\n  #@.r#\n  #####",
    ],
  ])("reads back as it was drawn, if it had %s", (_, text) => {
    const opened = draftOf(text);
    const wider = resized(setHero(opened, { hp: 3 }), { width: 6, height: 3 });
    const draft = withThing(wider, at(4), ["mead"], "!");
    const { parts, problems } = reread(draft);
    expect(looksLikeTrial(text)).toBe(true);
    expect(problems).toEqual([]);
    expect([parts.trial, parts.own]).toEqual([trialOf(draft), opened.source.own]);
  });

  test("takes any name and hint", () => {
    const unit = fc.constantFrom(..."a1 #:,'\"“”„‘’«»-[{|!&*\\\u0007é", "map: |", "null");
    const sample = OWN_TRIALS.sample();
    const holds = (words) => {
      const { trial } = reread(withKeys(sample, { name: words, hint: words })).parts;
      const tidy = words.trim().replace(/ +/g, " ");
      expect([trial.name, trial.hint]).toEqual([tidy || "Untitled", tidy]);
    };
    fc.assert(fc.property(fc.string({ unit, maxLength: 8 }), holds), { numRuns: 30 });
  });
});

describe("the palette", () => {
  test("has every mark, and all that it paints reads back as itself", () => {
    expect([...BASICS, ...FEATURES].map(({ id }) => id).sort()).toEqual([...TRIAL_MARKS].sort());
    const things = [...thingsOf(CONTENT, 1).values()];
    const room = resized(OWN_TRIALS.blank("All"), { width: 72, height: 9 });
    const places = things.map((_, index) => at(1 + (index % 70), 4 + Math.floor(index / 70)));
    const draft = things.reduce((so, { id, look }, index) => {
      return withThing(so, places[index], [id], look.glyph);
    }, room);
    const { legend, map } = reread(draft).parts.trial;
    const ids = places.flatMap(({ x, y }) => legend[map.split("\n")[y][x]]);
    const { creatures, kings, items, treasures } = CONTENT;
    expect(ids).toEqual(things.map(({ id }) => id));
    expect(ids.sort()).toEqual(
      Object.keys({ ...creatures, ...kings, ...items, ...treasures }).sort(),
    );
  });

  test("has a file's own creature, and the figures of the depth", () => {
    const draft = withKeys(OPENED, { depth: 9 });
    const [seen] = start("rogue", { trial: textOf(draft) }).frame.view.creatures;
    expect(thingsOf(contentOf(draft), 9).get("gnat").about[0]).toBe(
      `${seen.hp} hp, ${seen.attack} attack, ${seen.defense} defense.`,
    );
  });

  test("gives a thing its mark in the file, or else its glyph, or else a free one", () => {
    const markOf = (id, glyph) => withThing(OPENED, at(2), [id], glyph).rows[1][2];
    const marks = [
      markOf("gnat", "n"),
      markOf("rat", "r"),
      markOf("ghoul", "g"),
      markOf("mead", "="),
    ];
    expect(marks).toEqual(["g", "r", "G", "a"]);
  });

  test("moves the hero, of whom there is one", () => {
    expect(withMark(OPENED, at(2), "@").rows[1]).toBe("#.@g.v#");
  });
});

describe("par", () => {
  const parOf = (draft) => reread(draft).parts.trial.par;

  test.each([
    ["a tile", (draft) => withMark(draft, at(2), "~")],
    ["the size", (draft) => resized(draft, { width: 8, height: 3 })],
    ["the goal", (draft) => withKeys(draft, { goal: "escape" })],
    ["the depth", (draft) => withKeys(draft, { depth: 2 })],
    ["the turns", (draft) => withKeys(draft, { turns: 3 })],
    ["the hero", (draft) => setHero(draft, { runes: ["lunge"] })],
    ["the legend's text", (draft) => retyped(draft, FILE.replace("g: gnat", "g: boar"))],
    ["its own content", (draft) => retyped(draft, FILE.replace("hp: 1,", "hp: 9,"))],
  ])("goes with a change to %s, and can be written again", (_, change) => {
    const changed = change(OPENED);
    expect([parOf(changed), parOf(withPar(changed, 7))]).toEqual([undefined, 7]);
  });

  test("stays with a change to the words, or if it is typed", () => {
    const draft = OPENED;
    expect(parOf(withKeys(draft, { name: "A", hint: "B" }))).toBe(4);
    expect(parOf(retyped(draft, FILE.replace("By Ann", "By Bo")))).toBe(4);
    expect(parOf(retyped(draft, FILE.replace("hp: 8", "hp: 9").replace("par: 4", "par: 5")))).toBe(
      5,
    );
  });
});

describe("a file with mistakes", () => {
  const text = "goal: slay\nlegend: { r: ratt }\nmap: |\n  ######\n  #@xr&#\n  ###.##\n";

  test("opens with each on its tile, and painting mends them", () => {
    const draft = draftOf(text);
    expect(flawsOf(draft).map((flaw) => [flaw.level, flaw.at])).toEqual([
      ["error", at(3)],
      ["warning", at(3, 2)],
      ["error", at(2)],
      ["error", at(4)],
    ]);
    const walled = [at(2), at(4), at(3, 2)].reduce((so, tile) => withMark(so, tile, "#"), draft);
    const mended = withThing(walled, at(3), ["rat"], "r");
    expect([flawsOf(mended), reread(mended).problems]).toEqual([[], []]);
  });

  test("in its own content opens too, and says so", () => {
    const [flaw] = flawsOf(draftOf(FILE.replace("hp: 1,", "hp: many,")));
    expect(flaw.message).toMatch(/^in its own content, creatures.gnat.hp must be/);
  });

  test.each([
    ["a.yaml:1:7: error: goal must be", text.replace("slay", "sly")],
    ["a.yaml:2:1: error: the file cannot have", text.replace("legend", "legends")],
    ["a.yaml:3:6: error: the map is 97 by 3", text.replace("######", "#".repeat(97))],
  ])("is refused by its place if a draft cannot hold it: %s", (message, bad) => {
    expect(() => draftOf(bad, "a.yaml")).toThrow(message);
  });

  test("of the largest size that opens can still be read after a stroke", () => {
    const draft = draftOf(`goal: slay\nmap: |\n  @${".".repeat(95)}\n${"  #\n".repeat(95)}`);
    expect(draftOf(textOf(withMark(draft, at(1), "."))).rows).toHaveLength(96);
  });
});

test("a content file, a save and a map of Doom's are not taken for trials", () => {
  const save = JSON.stringify(start("rogue", { trial: FILE }).save());
  const others = [save, "tombs:\n  a:\n    legend: {}\n    map: x\n", "name: A\nwin: 1\n#GE#"];
  expect(others.map(looksLikeTrial)).toEqual([false, false, false]);
});

describe("what is stored", () => {
  const fixture = (name) =>
    fs.readFileSync(new URL(`../../../fixtures/trials-1/${name}`, import.meta.url), "utf8");
  const { shelf } = OWN_TRIALS;
  const stub = (entries) => {
    const storage = Object.create({
      getItem: (key) => storage[key] ?? null,
      setItem: (key, text) => Reflect.set(storage, key, text),
      removeItem: (key) => Reflect.deleteProperty(storage, key),
    });
    vi.stubGlobal("localStorage", Object.assign(storage, entries));
    return storage;
  };
  afterEach(() => vi.unstubAllGlobals());

  test("by version 1 still opens", () => {
    stub(JSON.parse(fixture("local-storage.json")));
    expect(drawingsOf(OWN_TRIALS)).toMatchObject([
      {
        id: shelf.lastId(),
        name: "Kept",
        about: "7 by 3, slay, par 4",
        text: fixture("kept.yaml"),
      },
    ]);
    expect(shelf.discarded().map(({ text }) => draftOf(text).keys.name)).toEqual(["Deleted"]);
  });

  test("by a newer version is listed, and never written over", () => {
    const newer = { format: "barrow-trial", version: 2, text: FILE };
    const storage = stub({
      "barrow:trial:a": JSON.stringify(newer),
      "barrow:discarded-trials": JSON.stringify([{ id: "b", text: newer, cause: "cut" }]),
    });
    const before = { ...storage };
    expect(drawingsOf(OWN_TRIALS)[0].about).toContain("newer version");
    expect(shelf.read(shelf.restore({ id: "a", text: FILE }))).toBe(FILE);
    expect({ ...storage }).toMatchObject(before);
  });

  test("in a link of version 1 still plays", () => {
    const [own, builtIn] = fixture("links.txt").trim().split("\n").map(optionsOf);
    expect([own, builtIn]).toEqual([{ trial: fixture("kept.yaml") }, { trialName: "first-blood" }]);
    expect(start("rogue", own).frame.view.trial.name).toBe("Kept");
  });

  test("in a link that is cut short, or over the limit, is refused", () => {
    const links = [
      linkTo("rogue", { trial: FILE }).slice(0, -9),
      linkTo("rogue", { trial: "#".repeat(2 ** 20 + 1) }),
    ];
    for (const link of links) {
      expect(() => optionsOf(link)).toThrow("its trial is cut short, damaged or too large");
    }
  });
});
