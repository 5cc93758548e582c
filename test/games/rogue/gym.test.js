// barrow/Rogue-v1, held against the frames that it is made from.
import { describe, expect, test } from "vitest";
import { start } from "../../../src/apps/library/index.js";
import { CONTENT } from "../../../src/games/rogue/content/index.js";
import { TRIALS } from "../../../src/games/rogue/content/trials/index.js";
import { CONDITION_NAMES } from "../../../src/games/rogue/frame/conditions.js";
import { rogueEncoding } from "../../../src/games/rogue/gym/index.js";
import * as words from "../../../src/games/rogue/gym/vocabulary.js";
import { TRAITS } from "../../../src/games/rogue/rules/creatures/traits.js";
import { EFFECTS } from "../../../src/games/rogue/rules/items/consumables.js";
import { GEAR_TRAITS } from "../../../src/games/rogue/rules/items/powers.js";
import { OATH_IDS } from "../../../src/games/rogue/rules/oaths.js";
import { CURSES } from "../../../src/games/rogue/rules/treasure/curses.js";
import { botGame, observer } from "../../support/gym.js";

const GLYPHS = {
  "#": "wall",
  ".": "floor",
  "<": "up",
  ">": "down",
  "+": "door",
  '"': "grass",
  "~": "water",
  ":": "chasm",
  "^": "trap",
  _: "shrine",
  "=": "seal",
  "&": "runestone",
  ";": "snare",
};

/** One after another through one encoder, so that whatever a game leaves behind would show. */
const STEPS = [
  ...botGame("rogue", { seed: 2 }, "glutton:4", 1500),
  ...botGame("rogue", { seed: 3, depth: 12, hero: "seer", oaths: 3 }, "glutton:13", 700),
  ...botGame("rogue", { seed: 4, depth: 8 }, "random", 300),
  ...botGame("rogue", { seed: 1, trialName: Object.keys(TRIALS).at(-1) }, "random", 30),
];

const byPlace = (things, value) =>
  Object.fromEntries(things.map((thing) => [`${thing.x},${thing.y}`, value(thing)]));
const shareOf = (part, whole) => Math.fround(Math.min(1, part / whole));

function expectedGrids(view) {
  const tiles = view.map.flatMap((row, y) => [...row].map((glyph, x) => ({ x, y, glyph })));
  const guards = view.tombs.flatMap((tomb) => tomb.guards);
  const marks = view.creatures.flatMap(({ intent }) => {
    return intent?.tiles.map((tile) => ({ ...tile, type: intent.type })) ?? [];
  });
  return {
    terrain: byPlace(
      tiles.filter(({ glyph }) => glyph !== " "),
      ({ glyph }) => GLYPHS[glyph],
    ),
    visible: byPlace(
      view.visible.map((tile) => tiles[tile]),
      () => 1,
    ),
    creature: byPlace([...guards, ...view.creatures], ({ type }) => type),
    mood: { ...byPlace(guards, () => "buried"), ...byPlace(view.creatures, ({ mood }) => mood) },
    item: byPlace(view.items, ({ type }) => type),
    mark: byPlace(marks, ({ type }) => type),
  };
}

function cropped(grid, player) {
  const moved = Object.entries(grid).map(([key, value]) => {
    const [x, y] = key.split(",").map(Number);
    return { x: x - player.x + 8, y: y - player.y + 8, value };
  });
  const within = moved.filter(({ x, y }) => Math.min(x, y) >= 0 && Math.max(x, y) < 17);
  return byPlace(within, ({ value }) => value);
}

function expectedTables({ view, turn, events }) {
  const { player } = view;
  const way = ({ x, y }) => ({ dx: x - player.x, dy: y - player.y });
  const steps = (thing) => Math.abs(way(thing).dx) + Math.abs(way(thing).dy);
  const nearest = (things) => things.toSorted((a, b) => steps(a) - steps(b));
  const guards = nearest(view.tombs.flatMap((tomb) => tomb.guards));
  const facts = (item) => ({
    type: item.type,
    traits: item.traits ?? [],
    effect: item.effect,
    curse: item.curse,
    strength: item.attack ?? item.defense ?? 0,
    heals: item.heals ?? 0,
    worth: item.worth ?? 0,
  });
  const landmarks = [..."<>_&"].flatMap((glyph) => {
    const y = view.map.findIndex((row) => row.includes(glyph));
    return y < 0 ? [] : { type: GLYPHS[glyph], ...way({ x: view.map[y].indexOf(glyph), y }) };
  });
  return {
    player: [
      {
        events: [...new Set(events.map(({ type }) => type))].slice(0, 10),
        king_below: view.kingBelow?.type,
        hp: player.hp,
        hp_share: shareOf(player.hp, player.maxHp),
        attack: player.attack,
        stake: view.stake,
        depth: view.depth,
        wrath: view.wrath,
        turn,
        steps_to_exit: view.stepsToExit ?? 0,
        pursuers: view.pursuers.length,
      },
    ],
    game: [
      {
        hero: view.hero.power,
        style: view.style,
        oaths: view.oaths.map(({ id }) => id),
        goal: view.trial?.goal,
        trial_left: view.trial?.left ?? 0,
      },
    ],
    landmark: landmarks,
    condition: CONDITION_NAMES.filter((type) => player.conditions[type]).map((type) => ({
      type,
      turns: player.conditions[type],
    })),
    creature: [...nearest(view.creatures), ...guards].slice(0, 12).map((creature) => ({
      ...way(creature),
      type: creature.type,
      mood: guards.includes(creature) ? "buried" : creature.mood,
      intent: creature.intent?.type,
      traits: creature.traits,
      hp: creature.hp,
      deals_share: shareOf(creature.damageToYou, player.hp),
      takes_share: shareOf(creature.damageFromYou, creature.hp),
      phase: creature.king?.phase ?? 0,
    })),
    item: nearest(view.items)
      .slice(0, 12)
      .map((item) => ({
        ...way(item),
        ...facts(item),
        price: item.price,
        breathing: Number(item.description.includes("breathing")),
      })),
    tomb: nearest(view.tombs).map((tomb) => ({ ...way(tomb), type: tomb.type })),
    offer: view.runestone?.runes.map(({ power }) => ({ power })) ?? [],
    rune: view.runes
      .toSorted((a, b) => (a.use === "passive") - (b.use === "passive"))
      .map(({ power, charges }) => ({ power, charges })),
    preview: view.moves.slice(0, 12).map((move) => ({ ...way(move.to), hits: move.hits.length })),
  };
}

describe("observations", () => {
  test("the games have what the tests below are about", () => {
    const hasSome = (has) => STEPS.some(({ frame }) => has(frame.view));
    expect(hasSome((view) => view.creatures.some(({ intent }) => intent))).toBe(true);
    expect(hasSome((view) => view.creatures.some(({ king }) => king))).toBe(true);
    expect(hasSome((view) => view.moves.length > 0)).toBe(true);
    expect(hasSome((view) => Object.keys(view.player.conditions).length > 0)).toBe(true);
    expect(hasSome((view) => view.inventory.some(({ curse }) => curse))).toBe(true);
  });

  test("they say what the frames say, within their bounds", () => {
    const seen = observer(rogueEncoding);
    STEPS.forEach(({ frame }, index) => {
      seen.observe(frame);
      if (index % 12 !== 0) {
        return;
      }
      for (const [name, grid] of Object.entries(expectedGrids(frame.view))) {
        expect(seen.grid(`map_${name}`), name).toEqual(grid);
        expect(seen.grid(`crop_${name}`), name).toEqual(cropped(grid, frame.view.player));
      }
      for (const [name, rows] of Object.entries(expectedTables(frame))) {
        expect(seen.table(name).filter(Boolean), name).toMatchObject(rows);
      }
      const held = (stacks) => stacks.map(({ type, count }) => `${count} ${type}`).sort();
      expect(held(seen.table("pack").filter(Boolean))).toEqual(held(frame.view.inventory));
      expect(seen.isWithinBounds()).toBe(true);
    });
  });

  test("they depend on the frame alone, and not on those before it", () => {
    const following = observer(rogueEncoding);
    const leaping = observer(rogueEncoding);
    const differing = STEPS.filter(({ frame }, index) => {
      following.observe(frame);
      const other = index % 20 === 0 ? observer(rogueEncoding) : leaping;
      other.observe(STEPS[(index * 37 + 1000) % STEPS.length].frame);
      other.observe(frame);
      return !following.bytes().equals(other.bytes());
    });
    expect(differing).toHaveLength(0);
  });

  test("a mimic shows by its breath, and a content file's creature as other, with its traits", () => {
    const trial = [
      "name: Breath",
      "goal: slay",
      "legend: { m: mimic, x: newt }",
      "map: |",
      ...["########", "#@..m.x#", "########"].map((row) => `  ${row}`),
    ].join("\n");
    const content =
      "creatures: { newt: { name: newt, glyph: n, hp: 3, attack: 1, xp: 1, traits: [slow] } }";
    const seen = observer(rogueEncoding);
    seen.observe(start("rogue", { trial, content }).frame);
    expect(seen.table("item")[0]).toMatchObject({ breathing: 1, dx: 3 });
    expect(seen.table("creature").filter(Boolean)).toMatchObject([
      { type: "other", traits: ["slow"] },
    ]);
  });

  test("the greatest depth stays within bounds", () => {
    const seen = observer(rogueEncoding, { crop: 41, wholeMap: false });
    seen.observe(start("rogue", { seed: 1, depth: 1_000_000 }).frame);
    expect(seen.isWithinBounds()).toBe(true);
    expect(seen.table("rune").filter(Boolean)).toHaveLength(Object.keys(CONTENT.runes).length);
  });
});

describe("actions", () => {
  test("the mask is the frame's commands, and a bot's every command is an action", () => {
    const seen = observer(rogueEncoding);
    for (const { frame, command } of STEPS.filter((step) => step.command)) {
      seen.observe(frame);
      const isSurrender = frame.view.depth === 1 && frame.view.stake === 0 && !frame.view.trial;
      const useful = frame.commands.filter((each) => each !== "up" || !isSurrender);
      expect(seen.allowed().map(seen.commandOf).sort()).toEqual(useful.sort());
      expect(seen.commandOf(seen.actionOf(command))).toBe(command);
    }
  });

  test("any spelling of a command is its action, and no masked one is unknown to the game", () => {
    const run = start("rogue", { seed: 1, depth: 9 });
    const seen = observer(rogueEncoding);
    seen.observe(run.frame);
    const place = run.frame.view.runes.findIndex(({ use }) => use === "aimed");
    const { type } = run.frame.view.runes[place];
    expect(seen.commandOf(seen.actionOf(`INVOKE ${place + 1} west`))).toBe(`invoke ${type} w`);
    expect(["d", "east", "<"].map(seen.actionOf)).toEqual([1, 1, 6]);
    expect(
      ["look", "drop", "use 99", "invoke", "learn 1", "?!"].flatMap(
        (line) => seen.actionOf(line) ?? [],
      ),
    ).toEqual([]);
    const events = [...rogueEncoding.actions.keys()].map((action) => {
      return run.clone().send(seen.commandOf(action)).events[0].type;
    });
    expect(events).not.toContain("unknownCommand");
  });

  test("in a large pack, what is worn leads, and then the best of each type", () => {
    const { frame } = start("rogue", { seed: 1 });
    const weapon = (slot, type, attack) => ({ slot, type, attack, kind: "weapon", count: 1 });
    const inventory = [
      ...Array.from({ length: 50 }, (_, index) => weapon(index + 10, "sickle", index + 10)),
      weapon(2, "oak-maul", 2),
      { ...weapon(1, "sickle", 1), equipped: true },
    ].map((stack) => ({ equipped: false, ...stack }));
    const seen = observer(rogueEncoding);
    seen.observe({ ...frame, view: { ...frame.view, inventory } });
    const sent = (row) => seen.commandOf(rogueEncoding.actions.indexOf(`drop-${row}`));
    expect([0, 1, 2, 3].map(sent)).toEqual(["drop 1", "drop 59", "drop 2", "drop 58"]);
  });
});

test("the dense reward of a game adds up as the manual says", () => {
  const frames = [...botGame("rogue", { seed: 1 }, "diver:1", 5000)].map(({ frame }) => frame);
  const [first, last] = [frames[0], frames.at(-1)];
  const known = ({ view }) => view.map.join("").replaceAll(" ", "").length;
  const rewards = frames.slice(1).map((frame, at) => rogueEncoding.denseReward(frames[at], frame));
  expect(last.status).toBe("won");
  expect(rewards.reduce((sum, each) => sum + each)).toBeCloseTo(
    0.01 * (known(last) - known(first)) + 0.1 * last.view.stake + 0.1 * last.score,
  );
});

test.each([
  [words.CREATURES, Object.keys({ ...CONTENT.creatures, ...CONTENT.kings })],
  [words.ITEMS, Object.keys({ ...CONTENT.items, ...CONTENT.treasures })],
  [words.TOMBS, Object.keys(CONTENT.tombs)],
  [words.STYLES, Object.keys(CONTENT.styles)],
  [words.TRAITS, Object.keys(TRAITS)],
  [words.GEAR_TRAITS, Object.keys(GEAR_TRAITS)],
  [words.EFFECTS, Object.keys(EFFECTS)],
  [words.CURSES, Object.keys(CURSES)],
  [words.OATHS, OATH_IDS],
  [words.HERO_POWERS, Object.values(CONTENT.heroes).map(({ power }) => power)],
  [words.RUNE_POWERS, Object.values(CONTENT.runes).map(({ power }) => power)],
  [words.RECHARGES, Object.values(CONTENT.runes).map(({ recharge }) => recharge)],
  [words.CONDITIONS, CONDITION_NAMES],
])("all that is built in has a word in gym/vocabulary.ts: list %#", (vocabulary, names) => {
  expect(names.filter((name) => !vocabulary.words.includes(name))).toEqual([]);
});
