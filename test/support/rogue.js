import { createRecipe, startRun } from "../../src/engine/run.js";
import { FLOOR, GRID, UNKNOWN, WALL } from "../../src/games/rogue/frame/terrain.js";
import { rogue } from "../../src/games/rogue/index.js";
import { createCreature } from "../../src/games/rogue/rules/creatures/spawn.js";
import { rowsOf } from "./drawing.js";

const TERRAIN_MARKS = '#<>+"~:^_=&;';

/**
 * A game on a level drawn by hand. The legend gives a letter a creature's or an item's id, or a list of
 * them. `player` changes the hero, `pack` fills slots from 1, `wearing` adds equipped gear after
 * those, `runes` are known and charged, `hero` and `oath` are ids, and `content` replaces whole tables.
 */
export function scenario(drawing, legend = {}, { seed = "1", depth = 1, ...changes } = {}) {
  const standard = createRecipe(rogue, { depth, hero: changes.hero, hardship: changes.oath });
  const noNewcomers = {
    repopulation: { ...standard.content.repopulation, chance: 0 },
    waking: { ...standard.content.waking, chance: 0 },
  };
  const content = { ...standard.content, ...noNewcomers, ...changes.content };
  const setup = { ...standard, seed: String(seed), content };
  const state = rogue.createState(setup);
  const tiles = new Uint8Array(GRID.size).fill(WALL);
  const known = new Uint8Array(GRID.size).fill(UNKNOWN);
  const empty = { up: -1, down: -1, creatures: [], items: [], tombs: [] };
  const level = { ...state.level, tiles, known, ...empty };

  rowsOf(drawing).forEach((row, y) => {
    [...row].forEach((mark, x) => {
      const at = GRID.tileAt(x, y);
      tiles[at] = TERRAIN_MARKS.includes(mark) ? mark.charCodeAt(0) : FLOOR;
      level.up = mark === "<" ? at : level.up;
      level.down = mark === ">" ? at : level.down;
      state.player.at = mark === "@" ? at : state.player.at;
      for (const type of [legend[mark] ?? []].flat()) {
        if (type in content.creatures) {
          level.creatures.push(createCreature(content, type, depth, at));
        } else {
          level.items.push({ type, bonus: 0, at, seen: false });
        }
      }
    });
  });
  state.level = level;
  state.player.runes = (changes.runes ?? []).map((type) => {
    return { type, charges: content.runes[type].charges };
  });
  Object.assign(state.player, changes.player);
  const { pack = [], wearing = [] } = changes;
  state.player.pack = [...pack, ...wearing].map((type, index) => {
    return { type, bonus: 0, slot: index + 1, count: 1, equipped: index >= pack.length };
  });
  return new Scenario(startRun(rogue, setup, state), state);
}

class Scenario {
  events = [];

  constructor(run, state) {
    this.run = run;
    this.state = state;
  }

  get frame() {
    return this.run.frame;
  }

  get view() {
    return this.run.frame.view;
  }

  get player() {
    return this.view.player;
  }

  /** The first creature in sight. */
  get foe() {
    return this.view.creatures[0];
  }

  /** In sight or not. */
  get creatures() {
    return this.state.level.creatures;
  }

  /** For after a test has moved things in the state. */
  restart() {
    this.run = startRun(rogue, this.run.setup, this.state);
    return this;
  }

  play(...commands) {
    for (const command of commands) {
      this.events.push(...this.run.send(command).events);
    }
    return this;
  }

  repeat(times, command) {
    return this.play(...Array(times).fill(command));
  }

  /** What `read` gives after each of so many turns. */
  watch(times, command, read) {
    return Array.from({ length: times }, () => read(this.play(command)));
  }

  eventsOf(type) {
    return this.events.filter((event) => event.type === type);
  }

  blowsOn(target) {
    return this.eventsOf("attack").filter((blow) => blow.target === target);
  }

  /** As in "1 ash-spear x2 equipped". */
  get pack() {
    return this.view.inventory.map(({ slot, type, count, equipped }) => {
      return `${slot} ${type}${count > 1 ? ` x${count}` : ""}${equipped ? " equipped" : ""}`;
    });
  }
}
