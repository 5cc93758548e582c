import { expect, test } from "vitest";
import { createStream, pick } from "../../../../src/engine/random.js";
import { createRecipe, startRun } from "../../../../src/engine/run.js";
import { tileOf } from "../../../../src/games/rogue/frame/reading.js";
import { GRID, isWalkable, UNKNOWN } from "../../../../src/games/rogue/frame/terrain.js";
import { rogue } from "../../../../src/games/rogue/index.js";
import { readErrand } from "../../../../src/games/rogue/play/errands/errand.js";
import { Errands } from "../../../../src/games/rogue/play/errands/errands.js";
import { Drops } from "../../../../src/games/rogue/play/errands/explore.js";
import { seeds } from "../../../support/drawing.js";
import { go } from "../../../support/errands.js";

const MOST_PRESSES = 200;

/** A real level, with only its harmless creatures and sleeping guards. */
function peacefulLevel(seed, depth) {
  const standard = createRecipe(rogue, { depth });
  const { creatures, repopulation } = standard.content;
  const content = { ...standard.content, repopulation: { ...repopulation, chance: 0 } };
  const setup = { ...standard, seed: String(seed), content };
  const state = rogue.createState(setup);
  state.level.creatures = state.level.creatures.filter(({ type, traits }) => {
    return !creatures[type].hostile || traits.includes("dormant");
  });
  state.level.items = state.level.items.filter((item) => !item.mimic);
  return { run: startRun(rogue, setup, state), level: state.level };
}

/** Presses the key until the errand is done, and strikes a cornered creature that bars the way. */
function seeThrough(run, words) {
  const events = [];
  let stop;
  for (let presses = 0; presses < MOST_PRESSES && stop?.cause !== "done"; presses++) {
    stop = go(run, words);
    events.push(...stop.frames.flatMap((frame) => frame.events));
    if (stop.cause === "blocked") {
      run.send(/in the way: 1 (\w+)/.exec(stop.line)?.[1] ?? "wait");
    }
  }
  return { stop, events };
}

test.each([1, 3, 6, 10, 15, 25])("on depth %i explore sees all, and comes to no harm", (depth) => {
  for (const seed of seeds(4)) {
    const { run, level } = peacefulLevel(seed, depth);
    const tour = seeThrough(run, "explore");
    const unseen = [...level.tiles.keys()].filter((tile) => {
      return isWalkable(level.tiles, tile) && level.known[tile] === UNKNOWN;
    });
    expect(tour.stop.line, `seed ${seed}`).toMatch(/^Nothing is left/);
    expect(unseen, `seed ${seed}`).toEqual([]);

    const way = seeThrough(run, "travel down");
    expect(run.frame.commands, `seed ${seed}`).toContain("down");
    const mishaps = [...tour.events, ...way.events].filter(({ type, target }) => {
      return target === "player" || ["attack", "seal", "refused"].includes(type);
    });
    expect(mishaps, `seed ${seed}`).toEqual([]);
  }
});

const WORDS = [
  ...["explore", "explore", "rest"],
  ...["tomb", "tomb 2", "prize", "rune", "up", "down"].map((place) => `travel ${place}`),
  ...["n", "e", "s", "w"].map((way) => `run ${way}`),
];

test.each([1, 2, 4, 7, 12])("on depth %i no errand opens a tomb, or takes its prize", (depth) => {
  let besideSeal = 0;
  for (const seed of seeds(3)) {
    const { run } = peacefulLevel(seed, depth);
    const random = createStream(String(seed), "errands");
    const errands = new Errands(run, new Drops());
    seeThrough(run, "explore");
    const tombs = run.frame.view.tombs.map(({ type }) => type);
    const forbidden = [];
    for (let press = 0; press < 60 && run.frame.status === "playing"; press++) {
      const { view } = run.frame;
      const places = view.tombs.flatMap((tomb) => [tomb, ...tomb.prizes]);
      const click = { type: "walk", tile: tileOf(pick(random, places)) };
      const errand = press % 4 === 3 ? click : readErrand(pick(random, WORDS).split(" "));
      errands.complete(errand, ({ events }) => {
        forbidden.push(...events.filter(({ type }) => ["seal", "graves", "cursed"].includes(type)));
      });
      const here = tileOf(run.frame.view.player);
      const seal = view.tombs.map(tileOf).find((tile) => GRID.steps(here, tile) === 1);
      const step = seal && GRID.directionTo(here, seal);
      besideSeal += Number(step !== undefined);
      // Later the player breaks seals by hand, so that errands also run among open tombs.
      if (step && press >= 30) {
        run.send(`move ${step}`);
      }
    }
    expect(forbidden, `seed ${seed}`).toEqual([]);
    expect(
      run.frame.view.tombs.map(({ type }) => type),
      `seed ${seed}`,
    ).toEqual(tombs);
  }
  expect(besideSeal).toBeGreaterThan(0);
});
