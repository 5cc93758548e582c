// Roguelike games that are played at random, to reach what no scenario thought of.
import { DIRECTIONS } from "../../src/engine/grid.js";
import { DistanceMap } from "../../src/engine/paths.js";
import { chance, createStream, pick, roll } from "../../src/engine/random.js";
import { createRecipe, startRun } from "../../src/engine/run.js";
import { CONTENT } from "../../src/games/rogue/content/index.js";
import { GRID, isWalkable } from "../../src/games/rogue/frame/terrain.js";
import { rogue } from "../../src/games/rogue/index.js";
import { TRAITS } from "../../src/games/rogue/rules/creatures/traits.js";
import { createItem, createTreasure } from "../../src/games/rogue/rules/depth.js";
import { EFFECTS } from "../../src/games/rogue/rules/items/consumables.js";
import { ARMOR_TRAITS, WEAPON_TRAITS } from "../../src/games/rogue/rules/items/powers.js";
import { ARENA, arenaContent, dummy } from "./arena.js";
import { seeds } from "./drawing.js";

/** `BARROW_FUZZ=50 npm test` tries 50 times as many levels and games. */
export const FUZZ = Number(process.env.BARROW_FUZZ ?? 1);

const DEPTHS = [1, 2, 4, 6, 12, 40, 500];
const WHIMS = "move move wait use equip pickup drop invoke invoke temper".split(" ");

/** A table of styles that has this one at every depth. */
export function onlyStyle({ maxDepth: _, ...style }) {
  return { only: { ...style, minDepth: 1, weight: 1 } };
}

function someOf(random, rules, most) {
  return [...new Set(seeds(roll(random, 1, most)).map(() => pick(random, Object.keys(rules))))];
}

/** Traits in any combination, as a content file could have them. */
function jumbledContent(random) {
  const creatures = seeds(12).map((index) => {
    const figures = { hp: roll(random, 1, 60), persistence: roll(random, 0, 15), dropChance: 30 };
    const looks = { name: `dummy ${index}`, hostile: chance(random, 85) };
    return [`kind-${index}`, dummy(someOf(random, TRAITS, 5), { ...figures, ...looks })];
  });
  const { sword, mail, salve } = ARENA.items;
  const items = seeds(4).flatMap((index) => [
    [`sword-${index}`, { ...sword, traits: someOf(random, WEAPON_TRAITS, 5) }],
    [`mail-${index}`, { ...mail, traits: someOf(random, ARMOR_TRAITS, 4) }],
    [`salve-${index}`, { ...salve, effect: pick(random, Object.keys(EFFECTS)) }],
  ]);
  return arenaContent({
    player: { hp: 1000, xpStep: 6 },
    regeneration: { every: 5, percent: 1 },
    repopulation: { every: 10, chance: 10, limit: 30 },
    waking: { turns: 200, chance: 200 },
    elites: { chance: 5, mostChance: 30 },
    creatures: Object.fromEntries(creatures),
    items: Object.fromEntries(items),
    tombs: CONTENT.tombs,
    kings: CONTENT.kings,
    treasures: CONTENT.treasures,
    heroes: CONTENT.heroes,
  });
}

/** The games take turns with the styles, depths, kinds of content and ways to play. */
export function randomGame(number, options = {}) {
  const seed = `secret-${number}`;
  const random = createStream(seed, "test");
  const depth = pick(random, DEPTHS);
  const styles = Object.values(CONTENT.styles);
  const content = {
    ...(chance(random, 50) ? CONTENT : jumbledContent(random)),
    level: { ...CONTENT.level, creatures: 14, items: 10, shrine: 50, vault: 70 },
    styles: onlyStyle(styles[number % styles.length]),
  };
  const setup = { ...createRecipe(rogue, { depth, ...options }), seed, content };
  const state = rogue.createState(setup);
  state.player.maxHp *= pick(random, [1, 20]);
  state.player.hp = state.player.maxHp;
  const treasures = chance(random, 50) ? someOf(random, content.treasures, 3) : [];
  state.player.pack = [
    ...Object.keys(content.items).map((type) => ({
      ...createItem(content, type, depth),
      count: 2,
    })),
    ...treasures.map((type) => ({ ...createTreasure(content, type, depth), count: 1 })),
  ].map((stack, index) => ({ ...stack, slot: index + 1, equipped: false }));
  state.player.runes = (chance(random, 70) ? someOf(random, content.runes, 8) : []).map((type) => {
    return { type, charges: content.runes[type].charges };
  });
  const run = startRun(rogue, setup, state);
  const anyCommand = () => pick(random, run.frame.commands);
  const choose = number % 5 === 0 ? anyCommand : roamer(random, run, state);
  return { run, state, random, choose };
}

/** Uniform play hardly leaves the stairs, so this mixes it with walks to trouble. */
function roamer(random, run, state) {
  let goal;
  return () => {
    const { commands } = run.frame;
    const { level, player } = state;
    const ofVerb = (verb) => commands.filter((command) => command.startsWith(verb));
    const stairs = [...ofVerb("down"), ...(level.depth > 1 ? ofVerb("up") : []), ...ofVerb("pray")];
    const whim = ofVerb(pick(random, WHIMS));
    if (ofVerb("learn").length > 0) {
      return pick(random, ofVerb("learn"));
    }
    if (stairs.length > 0 && chance(random, 40)) {
      goal = undefined;
      return pick(random, stairs);
    }
    if (whim.length > 0 && chance(random, 25)) {
      return pick(random, whim);
    }
    if (!goal || goal.at === player.at || goal.hp === 0) {
      goal = pick(random, [
        ...level.creatures,
        ...level.items,
        { at: level.up },
        { at: level.down },
      ]);
      goal = chance(random, 30) ? { at: pick(random, [level.up, level.down]) } : goal;
    }
    const walks = new DistanceMap(GRID, (tile) => isWalkable(level.tiles, tile)).from(goal.at);
    const way = DIRECTIONS.find((direction) => {
      return walks.stepsTo(GRID.neighbor(player.at, direction)) < walks.stepsTo(player.at);
    });
    if (commands.includes(`move ${way}`)) {
      return `move ${way}`;
    }
    goal = undefined;
    return pick(random, [...ofVerb("move"), "wait"]);
  };
}
