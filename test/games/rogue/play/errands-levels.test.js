import { expect, test } from "vitest";
import { createRecipe, startRun } from "../../../../src/engine/run.js";
import { isWalkable, UNKNOWN } from "../../../../src/games/rogue/frame/terrain.js";
import { rogue } from "../../../../src/games/rogue/index.js";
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
