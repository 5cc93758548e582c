import { expect, test } from "vitest";
import { clone } from "../../../../src/engine/codec.js";
import { startRun } from "../../../../src/engine/run.js";
import { FLOOR, GRID, UNKNOWN, WALL } from "../../../../src/games/rogue/frame/terrain.js";
import { rogue } from "../../../../src/games/rogue/index.js";
import { arena } from "../../../support/arena.js";
import { seeds } from "../../../support/drawing.js";
import { FUZZ, randomGame } from "../../../support/random-games.js";

const withAllAround = (tile) =>
  [-79, 0, 79].flatMap((row) => [-1, 0, 1].map((step) => tile + row + step));

/** The same world as far as the player has seen, and another one beyond. */
function withOtherSecrets(state, visible, everSeen) {
  const other = clone(state);
  const { level } = other;
  // The player is told of a chase and of a dimmed light, but not of who is where.
  const hunters = level.creatures.filter(({ at, trail }) => trail > 0 && !visible.includes(at));
  level.creatures = level.creatures.filter(({ at }) => visible.includes(at));
  if (hunters.length > 0) {
    const traits = hunters.flatMap((hunter) => hunter.traits).filter((name) => name === "snuffing");
    level.creatures.push({ ...hunters[0], at: GRID.size, hp: 1, traits });
  }
  level.items = level.items.filter(({ at }) => everSeen.has(at));
  level.tombs = level.tombs.filter(({ seal }) => everSeen.has(seal));
  level.tiles.forEach((terrain, tile) => {
    // Only beyond the light's reach: nearer, even an unseen tile can cast a shadow.
    const isFar = Math.abs((tile % 79) - (state.player.at % 79)) > 8;
    if (isFar && level.known[tile] === UNKNOWN) {
      level.tiles[tile] = terrain === WALL ? FLOOR : WALL;
    }
  });
  return other;
}

test("a frame shows nothing that has not been in sight, or behind a seal that has", () => {
  for (const number of seeds(8 * FUZZ)) {
    const { run, state, choose } = randomGame(number);
    const levels = {};
    while (run.frame.status === "playing" && run.frame.turn < 150) {
      const { view, commands, events, turn } = run.frame;
      const where = `game ${number}, turn ${turn}`;
      levels[view.depth] ??= { everSeen: new Set() };
      const level = levels[view.depth];
      for (const tile of view.visible) {
        level.everSeen.add(tile);
      }
      const isKnown = (tile) => view.map[GRID.y(tile)][GRID.x(tile)] !== " ";
      for (const { floor } of state.level.tombs.filter(({ seal }) => isKnown(seal))) {
        for (const tile of floor.flatMap(withAllAround)) {
          level.everSeen.add(tile);
        }
      }

      // A map shows more, and so does a turn on which the light or the player moves twice.
      level.hasGlimpsed ||= events.some(({ type }) => ["reveal", "light", "shoved"].includes(type));
      const known = view.map.join("").replaceAll(" ", "");
      expect(level.hasGlimpsed || known.length === level.everSeen.size, where).toBe(true);
      expect(JSON.stringify(run.frame), where).not.toContain("secret");
      const other = startRun(
        rogue,
        run.setup,
        withOtherSecrets(state, view.visible, level.everSeen),
      );
      expect(JSON.stringify([other.frame.view, other.frame.commands]), where).toBe(
        JSON.stringify([view, commands]),
      );
      run.send(choose());
    }
  }
});

test("sight is symmetric, from inside a door too", () => {
  const { state, run } = arena(`
    ############
    #@..+..#...#
    #.#.#..+.#.#
    #...#.:#...#
    ##+####+####
    #....#.....#
    ############`);
  const open = [...state.level.tiles.keys()].filter((tile) => state.level.tiles[tile] !== WALL);
  const sights = new Map();
  for (const at of open) {
    state.player.at = at;
    sights.set(at, startRun(rogue, run.setup, state).frame.view.visible);
  }
  const oneWay = open.flatMap((eye) => {
    return sights.get(eye).filter((tile) => sights.get(tile)?.includes(eye) === false);
  });
  expect(oneWay).toEqual([]);
});
