// The built-in tombs, as they are turned, mirrored and stocked in real levels.
import { expect, test } from "vitest";
import { DIRECTIONS } from "../../../../src/engine/grid.js";
import { DistanceMap } from "../../../../src/engine/paths.js";
import { createRecipe, startRun } from "../../../../src/engine/run.js";
import { orientationsOf, readDrawing } from "../../../../src/games/rogue/content/drawing.js";
import { CONTENT } from "../../../../src/games/rogue/content/index.js";
import { GRID, isSafe } from "../../../../src/games/rogue/frame/terrain.js";
import { rogue } from "../../../../src/games/rogue/index.js";
import { buildLevel } from "../../../../src/games/rogue/rules/levels/build.js";
import { seeds, tally } from "../../../support/drawing.js";
import { FUZZ } from "../../../support/random-games.js";

const DEPTHS = [1, 2, 3, 4, 5, 7, 8, 10, 12, 13, 50, 500];
const MOST_TURNS = 300;
const MIGHT = 1_000_000;

const LEVELS = DEPTHS.flatMap((depth) => {
  return seeds(60 * FUZZ).map((seed) => ({
    seed: String(seed),
    ...buildLevel(String(seed), CONTENT, depth),
  }));
});

/** Those of the eight orientations of its drawing that match its terrain, guards and prizes. */
function orientationsShownBy({ tiles, items }, { type, seal, guards }) {
  const { map } = CONTENT.tombs[type];
  const shown = (at) => {
    if (guards.some((guard) => guard.at === at)) {
      return "g";
    }
    return items.some((item) => item.at === at) ? "*" : String.fromCharCode(tiles[at]);
  };
  return orientationsOf(readDrawing(map.replace(/\p{L}/gu, "g"))).flatMap((rows, index) => {
    const y = rows.findIndex((row) => row.includes("="));
    const corner = seal - y * GRID.width - rows[y].indexOf("=");
    const isMatch = rows.every((row, down) => {
      // Another tomb may be cut into thick rock.
      return row.every(
        (mark, along) => mark === "#" || mark === shown(corner + down * GRID.width + along),
      );
    });
    return isMatch ? index : [];
  });
}

const PLACED = LEVELS.flatMap((level) => {
  return level.tombs.map((tomb) => ({ level, tomb, turns: orientationsShownBy(level, tomb) }));
});

test("every tomb turns up as it is drawn, and all eight orientations do", () => {
  expect(PLACED.filter(({ turns }) => turns.length === 0).map(({ tomb }) => tomb.type)).toEqual([]);
  expect(new Set(PLACED.map(({ tomb }) => tomb.type))).toEqual(new Set(Object.keys(CONTENT.tombs)));
  const lopsided = PLACED.filter(({ turns }) => turns.length === 1);
  const counts = Object.values(tally(lopsided.map(({ turns }) => turns[0])));
  expect(counts).toHaveLength(8);
  expect(Math.min(...counts)).toBeGreaterThan(lopsided.length / 40);
});

test("a level has two or three different tombs", () => {
  const counts = LEVELS.map(({ tombs }) => new Set(tombs.map(({ type }) => type)).size);
  expect(counts).toEqual(LEVELS.map(({ tombs }) => tombs.length));
  expect(new Set(counts)).toEqual(new Set([2, 3]));
});

test.each(DEPTHS)("tombs hold about half of the experience of depth %i", (depth) => {
  const levels = LEVELS.filter((level) => level.depth === depth);
  const xpOf = (creatures) => creatures.reduce((sum, { xp }) => sum + xp, 0);
  const isOrdinary = ({ type }) => !CONTENT.tombs[type].royal;
  const buried = xpOf(
    levels.flatMap(({ tombs }) => tombs.filter(isOrdinary).flatMap(({ guards }) => guards)),
  );
  const mimics = levels.flatMap(({ items }) => items.flatMap(({ mimic }) => mimic ?? []));
  const share =
    buried / (buried + xpOf([...levels.flatMap(({ creatures }) => creatures), ...mimics]));
  expect(share).toBeGreaterThan(0.35);
  expect(share).toBeLessThan(0.65);
});

test("the stairs are joined past no seal, and a tomb's only way in is its seal", () => {
  for (const { tiles, up, down, tombs, seed, depth } of LEVELS) {
    const walks = new DistanceMap(GRID, (tile) => isSafe(tiles, tile)).from(up);
    const isReached = (tile) => isSafe(tiles, tile) && Number.isFinite(walks.stepsTo(tile));
    const porches = tombs.map(({ seal }) => GRID.beside(seal).filter(isReached).length);
    const found = [isReached(down), tombs.flatMap(({ floor }) => floor).some(isReached), porches];
    expect(found, `seed ${seed}, depth ${depth}`).toEqual([true, false, tombs.map(() => 1)]);
  }
});

/** A hero whom nothing can stop walks from the stairs to each prize and back. Gives all the events. */
function raid({ seed, depth }, { seal, floor }) {
  const setup = { ...createRecipe(rogue, { depth }), seed };
  const state = rogue.createState(setup);
  const { player, level } = state;
  const unshovable = { type: "eelskin", bonus: 0, slot: 1, count: 1, equipped: true };
  Object.assign(player, { maxHp: MIGHT, baseAttack: MIGHT, pack: [unshovable] });
  const run = startRun(rogue, setup, state);
  const events = [];
  const send = (command) => {
    player.hp = player.maxHp;
    events.push(...run.send(run.frame.commands.includes(command) ? command : "wait").events);
  };
  const walkTo = (goal) => {
    const walks = new DistanceMap(GRID, (at) => at === seal || isSafe(level.tiles, at)).from(goal);
    for (let turns = 0; player.at !== goal && turns < MOST_TURNS; turns++) {
      const ahead = (direction) => GRID.neighbor(player.at, direction);
      const foeAt = DIRECTIONS.find((it) => level.creatures.some(({ at }) => at === ahead(it)));
      const way =
        foeAt ?? DIRECTIONS.find((it) => walks.stepsTo(ahead(it)) < walks.stepsTo(player.at));
      send(`move ${way}`);
    }
    expect(player.at, `seed ${seed}, depth ${depth}: ${run.frame.text.join(" ")}`).toBe(goal);
  };
  for (const { at } of level.items.filter((item) => floor.includes(item.at))) {
    walkTo(at);
    send("pickup");
  }
  walkTo(level.up);
  expect(level.items.filter(({ at, price }) => price && floor.includes(at))).toEqual([]);
  return events;
}

test.each(Object.keys(CONTENT.tombs))(
  "%s can be entered, robbed and left, however it lies",
  (type) => {
    const samples = PLACED.filter(({ tomb }) => tomb.type === type);
    const byOrientation = new Map(samples.map((sample) => [sample.turns[0], sample]));
    expect(byOrientation.size).toBeGreaterThan(0);
    for (const { level, tomb } of byOrientation.values()) {
      const told = raid(level, tomb).filter((event) => ["seal", "graves"].includes(event.type));
      const expected = [{ type: "seal" }, { type: "graves", tomb: type }];
      expect(told, `seed ${level.seed}, depth ${level.depth}`).toMatchObject(expected);
    }
  },
);
