import { expect, test } from "vitest";
import { clone } from "../../src/engine/codec.js";
import { createRecipe, startRun } from "../../src/engine/run.js";
import { rogue } from "../../src/games/rogue/index.js";
import { FLOOR, UNKNOWN, WALL } from "../../src/games/rogue/terrain.js";
import { seeds } from "../support/drawing.js";
import { botPlayer } from "../support/players.js";

/** The same world as far as the player has seen, and another one beyond. */
function withOtherSecrets(state, visible, everSeen) {
  const other = clone(state);
  const { level } = other;
  level.creatures = level.creatures.filter(({ at }) => visible.includes(at));
  level.items = level.items.filter(({ at }) => everSeen.has(at));
  level.tiles.forEach((terrain, tile) => {
    // Only beyond the light's reach: nearer, even an unseen tile can cast a shadow.
    const isFar = Math.abs((tile % 79) - (state.player.at % 79)) > 8;
    if (isFar && !everSeen.has(tile)) {
      level.tiles[tile] = terrain === WALL ? FLOOR : WALL;
    }
  });
  return other;
}

test("a frame shows nothing that has not been in sight", () => {
  for (const seed of seeds(12)) {
    const setup = { ...createRecipe(rogue, {}), seed: `secret-${seed}` };
    const state = rogue.createState(setup);
    const run = startRun(rogue, setup, state);
    const diver = botPlayer("rogue", "diver:3");
    const seenByDepth = [];
    for (let step = 0; step < 400 && run.frame.status === "playing"; step++) {
      const { view, commands } = run.frame;
      const where = `seed ${seed}, step ${step}`;
      seenByDepth[view.depth] ??= new Set();
      const everSeen = seenByDepth[view.depth];
      for (const tile of view.visible) {
        everSeen.add(tile);
      }

      const known = [...view.map.join("")].filter((tile) => tile.charCodeAt(0) !== UNKNOWN);
      expect(known.length, where).toBe(everSeen.size);
      expect(JSON.stringify(run.frame), where).not.toContain("secret");
      const other = startRun(rogue, setup, withOtherSecrets(state, view.visible, everSeen)).frame;
      expect(JSON.stringify([other.view, other.commands]), where).toBe(
        JSON.stringify([view, commands]),
      );
      run.send(diver(run.frame));
    }
  }
});
