import { CONTENT } from "../../src/games/rogue/content/index.js";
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
  bead: { ...ANYWHERE, name: "bead", glyph: "*", kind: "other" },
  pike: { ...ANYWHERE, name: "pike", glyph: ")", kind: "weapon", attack: 2, traits: ["reach"] },
};

const LEGEND = Object.fromEntries(
  [...Object.keys(CREATURES), ...Object.keys(ITEMS)].map((type) => [type[0], type]),
);

/** A scenario whose content is its own, and whose letters are the first of each name above. */
export function walk(drawing, changes = {}) {
  const content = {
    creatures: { ...CONTENT.creatures, ...CREATURES },
    items: { ...CONTENT.items, ...ITEMS },
    regeneration: { every: 2, percent: 10 },
    waking: { turns: 1000, strength: 100, chance: 0 },
    ...changes.content,
  };
  const player = { hp: 20, maxHp: 20, baseAttack: 5, baseDefense: 1, ...changes.player };
  return scenario(drawing, LEGEND, { ...changes, content, player });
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
