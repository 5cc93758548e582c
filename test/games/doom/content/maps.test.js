import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { start } from "../../../../src/apps/library/index.js";
import { BUILT_IN_MAPS, MAP_NAMES } from "../../../../src/games/doom/content/built-in-maps.js";
import { generateMap } from "../../../../src/games/doom/content/generate/index.js";
import { fileLinesOf } from "../../../../src/games/doom/content/map/map.js";
import { readMap } from "../../../../src/games/doom/content/map/read.js";
import { RATED_GAMES, RATINGS, SAMPLE_GAMES } from "../../../../src/games/doom/play/ratings.js";
import { seeds } from "../../../support/drawing.js";
import { botPlayer, playOut } from "../../../support/players.js";

const textOf = (seed, wishes) => fileLinesOf(generateMap(seed, wishes)).join("\n");

function explored(options) {
  const run = start("doom", options);
  playOut(run, botPlayer("doom", "explorer"));
  return run.frame;
}

describe("generated maps", () => {
  const side = (most) =>
    fc.oneof(fc.integer({ min: 3, max: 8 }), fc.integer({ min: 3, max: most }));
  const requests = (most) =>
    fc
      .record({
        seed: fc.nat().map(String),
        size: fc.record({ width: side(most), height: side(most) }),
        style: fc.constantFrom("rooms", "maze", "cave"),
        gold: fc.integer({ min: 1, max: 5 }),
        exits: fc.integer({ min: 1, max: 2 }),
        win: fc.integer({ min: 1, max: 5 }),
      })
      .filter(({ size, gold, exits, win }) => {
        return win <= gold && gold + exits <= (size.width - 2) * (size.height - 2);
      });

  test("are as asked, and the reader has nothing to say of them", () => {
    const property = fc.property(requests(70), ({ seed, ...wishes }) => {
      const { size, gold, exits, win } = wishes;
      const { problems, facts } = readMap(textOf(seed, wishes));
      expect(problems).toEqual([]);
      expect(facts).toMatchObject({ ...size, gold, exits, win });
    });
    fc.assert(property, { numRuns: 400, seed: 1 });
  });

  test("are won by the explorer when nothing hunts it", () => {
    const property = fc.property(requests(30), ({ seed, ...wishes }) => {
      expect(explored({ seed, map: textOf(seed, wishes), hunters: 0 }).status).toBe("won");
    });
    fc.assert(property, { numRuns: 60, seed: 1 });
  });

  test("give up their walls for gold that would not fit", () => {
    const { facts, problems } = readMap(
      textOf("1", { size: { width: 12, height: 12 }, style: "maze", gold: 99, exits: 1 }),
    );
    expect(facts).toMatchObject({ gold: 99, exits: 1, win: 50 });
    expect(problems.map(({ code }) => code)).toEqual(["gold-count"]);
  });

  test.each([
    [{ size: { width: 2, height: 9 } }, "no room inside its walls"],
    [{ size: { width: 2001, height: 9 } }, "over the limit of 2,000"],
    [
      { size: { width: 4, height: 4 }, gold: 4 },
      "4 tiles inside its walls: too few for 4 gold and 1 exit",
    ],
    [{ gold: 2, win: 3 }, "2 gold cannot be won if a win takes 3"],
    [{ exits: 0 }, "no exit"],
  ])("%j is refused with the reason", (wishes, reason) => {
    expect(() => generateMap("1", wishes)).toThrow(reason);
  });

  test("random gives each seed the map that it generates", () => {
    const maps = seeds(5).map((seed) => start("doom", { seed, mapName: "random" }).setup.content);
    expect(maps).toEqual(seeds(5).map((seed) => readMap(textOf(String(seed))).map));
    expect(new Set(maps.map(({ rows }) => rows.join())).size).toBe(5);
  });
});

describe("built-in maps", () => {
  test.each(Object.entries(BUILT_IN_MAPS))("%s has no warning", (_, text) => {
    expect(readMap(text).problems).toEqual([]);
  });

  test.each(MAP_NAMES)('the rating of %s is fresh; if not, "npm run ratings"', (mapName) => {
    const turns = ["zombie", "tracker", "looter"].flatMap((hunter) => {
      return seeds(SAMPLE_GAMES).map((seed) => explored({ seed, mapName, hunter }).turn);
    });
    expect(turns.reduce((sum, each) => sum + each)).toBe(RATINGS[mapName].sampleTurns);
  });

  test("they run from the kindest to the cruelest", () => {
    const wins = Object.keys(BUILT_IN_MAPS).map((name) => RATINGS[name].zombie / RATED_GAMES);
    expect(wins).toEqual(wins.toSorted((a, b) => b - a));
  });

  test.each(["tracker", "looter"])(
    "on example, the explorer beats a %s in 30-85%% of games",
    (hunter) => {
      const won = seeds(150).filter((seed) => explored({ seed, hunter }).status === "won");
      expect(won.length / 150).toBeGreaterThan(0.3);
      expect(won.length / 150).toBeLessThan(0.85);
    },
  );
});
