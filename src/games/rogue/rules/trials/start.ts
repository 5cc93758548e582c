// The level and the hero of a trial. Neither owes anything to the seed.
import type { Frozen } from "../../../../engine/freeze.js";
import { OFF_GRID } from "../../../../engine/grid.js";
import { createStream } from "../../../../engine/random.js";
import { isCreature, styleOf, type Thing, thingAt } from "../../content/trials/content.js";
import {
  boundsOf,
  HERO_MARK,
  openCellsOf,
  TRIAL_MARKS,
  type Trial,
} from "../../content/trials/trial.js";
import { FLOOR, GRID, UNKNOWN, UP_STAIRS, WALL } from "../../frame/terrain.js";
import { createCreature } from "../creatures/spawn.js";
import { TRAIT_REGISTRY } from "../creatures/traits.js";
import { createItem, createTreasure, rollItem } from "../depth.js";
import { crown } from "../kings/phases.js";
import { createRune } from "../runes/runestone.js";
import type { Creature, FloorItem, Item, Level, Player } from "../state.js";
import type { Content } from "../world.js";

/** In place of the game's seed, so that a solution holds for everyone. */
export const TRIAL_SEED = "trial";

/** The drawing lies in the middle of the level. */
function marksOf(trial: Frozen<Trial>): { mark: string; at: number }[] {
  const cells = openCellsOf(trial);
  const { left, top, width, height } = boundsOf(cells);
  const dx = Math.floor((GRID.width - width) / 2) - left;
  const dy = Math.floor((GRID.height - height) / 2) - top;
  return cells.map(({ mark, x, y }) => ({ mark, at: GRID.tileAt(x + dx, y + dy) }));
}

export function drawLevel(content: Content, trial: Frozen<Trial>): Level {
  const tiles = new Uint8Array(GRID.size).fill(WALL);
  const placed: (Thing & { at: number })[] = [];
  for (const { mark, at } of marksOf(trial)) {
    const thing = thingAt(content, trial, mark);
    const isTerrain = TRIAL_MARKS.includes(mark) && mark !== HERO_MARK;
    tiles[at] = isTerrain ? mark.charCodeAt(0) : FLOOR;
    placed.push(...(thing ? [{ ...thing, at }] : []));
  }
  return {
    depth: trial.depth,
    style: styleOf(content, trial),
    tiles,
    known: new Uint8Array(GRID.size).fill(UNKNOWN),
    up: tiles.indexOf(UP_STAIRS),
    down: OFF_GRID,
    ...populate(content, trial.depth, placed),
    tombs: [],
    risen: 0,
    gloating: 0,
    stepsAbove: 0,
  };
}

function populate(
  content: Content,
  depth: number,
  placed: readonly (Thing & { at: number })[],
): Pick<Level, "creatures" | "items"> {
  // A mimic looks like the first item that is drawn.
  const model = placed.find(({ table }) => table === "items");
  const disguise = model
    ? itemOf(content, model.id, depth)
    : rollItem(createStream(TRIAL_SEED, "rogue disguise"), content, depth);
  const creatures: Creature[] = [];
  const items: FloorItem[] = [];
  for (const thing of placed) {
    const { table, id, at } = thing;
    if (!isCreature(thing)) {
      items.push({ ...itemOf(content, id, depth), at, seen: true });
      continue;
    }
    const creature = Object.assign(createCreature(content, id, depth, at), { dropChance: 0 });
    const { companions, isDisguised } = TRAIT_REGISTRY.hooksOf(creature.traits);
    // Only those that are drawn come, and all of a kind that keeps company are one band.
    creature.band = companions.length > 0 ? placed.findIndex((other) => other.id === id) : null;
    if (isDisguised) {
      items.push({ ...disguise, at, seen: true, mimic: creature });
    } else {
      creatures.push(table === "kings" ? crown(content, creature) : creature);
    }
  }
  return { creatures, items };
}

export function itemOf(content: Content, id: string, depth: number): Item {
  return (Object.hasOwn(content.treasures, id) ? createTreasure : createItem)(content, id, depth);
}

export function trialHero(
  content: Content,
  trial: Frozen<Trial>,
): Pick<Player, "at" | "hp" | "maxHp" | "baseAttack" | "baseDefense" | "runes"> {
  const { hero } = trial;
  const at = marksOf(trial).find(({ mark }) => mark === HERO_MARK)?.at ?? OFF_GRID;
  const { hp = hero.maxHp ?? content.player.hp, maxHp = hp } = hero;
  const { attack = content.player.attack, defense = content.player.defense } = hero;
  const runes = hero.runes.map((type) => createRune(content, type));
  return { at, hp, maxHp, baseAttack: attack, baseDefense: defense, runes };
}

export function trialItems(content: Content, { hero, depth }: Frozen<Trial>): Item[] {
  return hero.items.map((id) => itemOf(content, id, depth));
}
