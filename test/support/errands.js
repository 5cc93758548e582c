import { CONTENT } from "../../src/games/rogue/content/index.js";
import { GRID, isWalkable, SEAL, WALL } from "../../src/games/rogue/frame/terrain.js";
import { readErrand } from "../../src/games/rogue/play/errands/errand.js";
import { Errands } from "../../src/games/rogue/play/errands/errands.js";
import { Drops } from "../../src/games/rogue/play/errands/explore.js";
import { scenario } from "./rogue.js";

const ANYWHERE = { description: "", minDepth: 1, weight: 1 };

function creature(name, changes) {
  const figures = { hp: 10, attack: 3, defense: 0, xp: 1, sight: 8, persistence: 5, dropChance: 0 };
  const looks = { name, glyph: name[0], verb: "hits" };
  return { ...ANYWHERE, ...looks, ...figures, hostile: true, traits: [], ...changes };
}

/** Most are rooted, so that they stay where they are drawn. */
const CREATURES = {
  wolf: creature("wolf"),
  idol: creature("idol", { traits: ["rooted"], sight: 1 }),
  sentry: creature("sentry", { traits: ["rooted"], persistence: 200 }),
  archer: creature("archer", { traits: ["rooted", "shooting"] }),
  guard: creature("guard", { traits: ["dormant"] }),
  vine: creature("vine", { traits: ["rooted", "holding"] }),
  toad: creature("toad", { traits: ["rooted"], hostile: false }),
  crier: creature("crier", { traits: ["rooted", "shrieking"], hostile: false }),
};

const ITEMS = {
  bead: { ...ANYWHERE, name: "bead", glyph: "?", kind: "consumable", effect: "map" },
  ring: { ...ANYWHERE, name: "ring", glyph: "*", kind: "other" },
  pike: { ...ANYWHERE, name: "pike", glyph: ")", kind: "weapon", attack: 2, traits: ["reach"] },
  knife: { ...ANYWHERE, name: "knife", glyph: ")", kind: "weapon", attack: 1 },
  maul: { ...ANYWHERE, name: "maul", glyph: ")", kind: "weapon", attack: 4 },
};

const JEWEL = {
  name: "jewel",
  glyph: "$",
  description: "",
  worth: 30,
  curse: "vigil",
  deck: "none",
};

const CIST = { ...ANYWHERE, name: "The Cist", wrath: 3, royal: false, legend: {}, map: "" };

const LEGEND = Object.fromEntries(
  [...Object.keys(CREATURES), ...Object.keys(ITEMS), "jewel"].map((type) => [type[0], type]),
);

/** A scenario whose content is its own, and whose letters are the first of each name above. */
export function walk(drawing, changes = {}) {
  const content = {
    creatures: { ...CONTENT.creatures, ...CREATURES },
    items: { ...CONTENT.items, ...ITEMS },
    treasures: { ...CONTENT.treasures, jewel: JEWEL },
    tombs: { ...CONTENT.tombs, cist: { ...CIST, weight: 0 } },
    regeneration: { every: 2, percent: 10 },
    resting: { percent: 0, turns: 0 },
    waking: { turns: 1000, strength: 100, chance: 0 },
    ...changes.content,
  };
  const player = { hp: 20, maxHp: 20, baseAttack: 5, baseDefense: 1, ...changes.player };
  return scenario(drawing, LEGEND, { ...changes, content, player });
}

/** As `walk`, but what lies behind each seal is a tomb: its creatures are guards, and its items prizes. */
export function walkAmongTombs(drawing, changes) {
  const game = walk(drawing, changes);
  const { level, player } = game.state;
  const joinedTo = (first) => {
    const tiles = new Set([first]);
    for (const tile of tiles) {
      const open = GRID.beside(tile).filter(
        (next) => ![WALL, SEAL, undefined].includes(level.tiles[next]),
      );
      for (const next of open) {
        tiles.add(next);
      }
    }
    return [...tiles];
  };
  const outside = joinedTo(player.at);
  const seals = [...level.tiles.keys()].filter((tile) => level.tiles[tile] === SEAL);
  level.tombs = seals.map((seal) => {
    const floor = joinedTo(
      GRID.beside(seal).find((tile) => isWalkable(level.tiles, tile) && !outside.includes(tile)),
    );
    const guards = level.creatures.filter(({ at }) => floor.includes(at));
    level.creatures = level.creatures.filter((creature) => !guards.includes(creature));
    level.items = level.items.map((item) =>
      floor.includes(item.at) ? { ...item, price: "seal" } : item,
    );
    return { type: "cist", seal, floor, guards, isSeen: false };
  });
  return game.restart();
}

/** Makes the first item a mimic's disguise. */
export function disguise(game) {
  const { level } = game.state;
  level.items[0].mimic = level.creatures.pop();
}

/** Carries out an errand, and gives why it stopped, where, and the frames on the way. */
export function go(run, words, errands = new Errands(run, new Drops())) {
  const frames = [];
  const stop = errands.complete(readErrand(words.split(" ")), (frame) => frames.push(frame));
  const { x, y } = run.frame.view.player;
  return { ...stop, at: [x, y], turns: frames.length, frames };
}

export const PURSUER = { type: "old-king", name: "Old King", stepsBehind: 30 };

export const KING_BELOW = {
  type: "old-king",
  name: "Old King",
  rule: "He leaps.",
  prize: { name: "crown worth 90", rule: "Cursed: it pinches." },
};

/** The game's frame, with what only another level could put in its view. */
export function seeing({ frame }, changes) {
  return { ...frame, view: { ...frame.view, ...changes } };
}
