// What a runestone offers, and learning from it.
import { rowOf } from "../../../../engine/game.js";
import { createStream, pickWeighted, type Stream } from "../../../../engine/random.js";
import type { RuneType } from "../../content/schema.js";
import type { Refusal } from "../../frame/events.js";
import { FLOOR, RUNESTONE } from "../../frame/terrain.js";
import { weightAt } from "../depth.js";
import { lookAround } from "../sightings.js";
import type { Rune } from "../state.js";
import type { Content, RogueWorld } from "../world.js";
import { tellOfRune } from "./charges.js";
import { runeFacts } from "./powers.js";

const OFFERED = 3;

type Rows = readonly (readonly [string, Readonly<RuneType>])[];

/** It owes nothing to play but the runes already known. There may be fewer than three left. */
export function offerOf({ setup: { seed, content }, state }: RogueWorld): string[] {
  const { depth } = state.level;
  const random = createStream(seed, `rogue runestone ${depth}`);
  const taken = state.player.runes.map(({ type }) => type);
  const offer: string[] = [];
  while (offer.length < OFFERED) {
    const families = offer.map((type) => rowOf(content.runes, type).family);
    const left = runesLeft(content, depth, [...taken, ...offer]);
    const type = pickRune(random, left, (_, { family }) => !families.includes(family));
    if (type === undefined) {
      break;
    }
    offer.push(type);
  }
  return offer;
}

/**
 * One for each stone above a practice game. Those that must be invoked come first, since a program
 * that knows no runes plays on as if it had none of them.
 */
export function practiceRunes(seed: string, content: Content, cleared: number): Rune[] {
  const { runestoneEvery } = content.level;
  const stones = runestoneEvery > 0 ? Math.ceil(cleared / runestoneEvery) : 0;
  const random = createStream(seed, "rogue practice runes");
  const types: string[] = [];
  while (types.length < stones) {
    const left = runesLeft(content, cleared, types);
    const type = pickRune(random, left, (id) => runeFacts(content, id).use !== "passive");
    if (type === undefined) {
      break;
    }
    types.push(type);
  }
  return types.map((type) => createRune(content, type));
}

function runesLeft(content: Content, depth: number, taken: readonly string[]): Rows {
  const rows = Object.entries(content.runes);
  return rows.filter(([type, row]) => weightAt(depth, row) > 0 && !taken.includes(type));
}

/** From the preferred ones, if there are any. */
function pickRune(
  random: Stream,
  rows: Rows,
  isPreferred: (type: string, row: Readonly<RuneType>) => boolean,
): string | undefined {
  const preferred = rows.filter(([type, row]) => isPreferred(type, row));
  const table = Object.fromEntries(preferred.length > 0 ? preferred : rows);
  return rows.length > 0 ? pickWeighted(random, table, ({ weight }) => weight) : undefined;
}

function createRune(content: Content, type: string): Rune {
  return { type, charges: rowOf(content.runes, type).charges };
}

/** A command names a rune by its id, or by its place in a list, from 1. */
export function indexOfRune(types: readonly string[], word: string): number {
  return /^\d+$/.test(word) ? Number(word) - 1 : types.indexOf(word);
}

export function learn(world: RogueWorld, word: string | undefined): Refusal | undefined {
  const { player, level } = world.state;
  if (level.tiles[player.at] !== RUNESTONE) {
    return "no-runestone";
  }
  const offer = offerOf(world);
  const type = offer[indexOfRune(offer, word ?? "")];
  if (type === undefined) {
    return offer.length > 0 ? "not-offered" : "blank-runestone";
  }
  const rune = createRune(world.setup.content, type);
  player.runes.push(rune);
  level.tiles[player.at] = FLOOR;
  world.cache.here.runestone = { at: level.tiles.indexOf(RUNESTONE), view: null };
  lookAround(world);
  tellOfRune(world, "learn", rune);
  return undefined;
}
