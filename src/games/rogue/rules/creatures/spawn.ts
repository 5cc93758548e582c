// Making creatures, and elites of them.

import { shareOf } from "../../../../engine/math.js";
import { chance, pick, pickWeighted } from "../../../../engine/random.js";
import { kindOf } from "../../content/kinds.js";
import { depthOfKinds, figuresAt, weightAt } from "../depth.js";
import type { CreatureHooks, Source } from "../hooks.js";
import type { Creature } from "../state.js";
import type { Content, RogueWorld } from "../world.js";

export type SpawnSource = Source<RogueWorld>;

const NAME_STARTS = "Ael Beorn Cyne Ead Grim Hild Hroth Os Sig Thur Ulf Wig".split(" ");
const NAME_ENDS = "bald frith gar gyth helm mund noth red ric run stan wyn".split(" ");
const EPITHETS_SHOWN = 2;

/** For a creature that comes in the course of play. */
export function sourceOf(
  { setup, state, cache }: RogueWorld,
  depth = state.level.depth,
): SpawnSource {
  return { random: state.random, content: setup.content, depth, traits: cache.traits };
}

export function createCreature(
  content: Content,
  type: string,
  depth: number,
  at: number,
): Creature {
  const { traits, dropChance } = kindOf(content, type);
  const { hp, attack, defense, xp } = figuresAt(content, type, depth);
  // Creatures are made here and never spread, since V8 reads objects fastest if all are made alike.
  return {
    id: 0,
    type,
    title: null,
    band: null,
    traits,
    at,
    hp,
    attack,
    defense,
    xp,
    maxHp: hp,
    dropChance,
    trail: 0,
    dazed: 0,
    afraid: 0,
    cooldown: 0,
    isBraced: false,
    intent: null,
    stolen: null,
  };
}

/** Any creature of this depth. */
export function rollCreature(source: SpawnSource, at: number): Creature {
  const { random, content, depth } = source;
  const found = depthOfKinds(Object.values(content.creatures), depth);
  const type = pickWeighted(random, content.creatures, (kind) => weightAt(found, kind));
  return perhapsElite(source, createCreature(content, type, depth, at));
}

/** One that would come for the player. The content may have none. */
export function rollHunter(source: SpawnSource, at: number): Creature | undefined {
  const creature = rollHostile(source, at, ({ staysAway }) => !staysAway);
  return creature && perhapsElite(source, creature);
}

/** A hunter that is no elite, and needs no company of its own. */
export function rollGuard(source: SpawnSource, at: number): Creature | undefined {
  return rollHostile(source, at, ({ staysAway, cannotServe }) => !staysAway && !cannotServe);
}

function rollHostile(
  { random, content, depth, traits }: SpawnSource,
  at: number,
  isFit: (hooks: Readonly<CreatureHooks<RogueWorld>>) => boolean,
): Creature | undefined {
  const weightOf = (kind: Content["creatures"][string]): number => {
    return kind.hostile && isFit(traits.hooksOf(kind.traits)) ? weightAt(depth, kind) : 0;
  };
  if (!Object.values(content.creatures).some(weightOf)) {
    return undefined;
  }
  return createCreature(content, pickWeighted(random, content.creatures, weightOf), depth, at);
}

export function perhapsElite(source: SpawnSource, plain: Creature): Creature {
  const { random, content, depth } = source;
  const { elites } = content;
  const levels = Math.max(0, depth - elites.minDepth + 1);
  const isElite =
    kindOf(content, plain.type).hostile &&
    chance(random, Math.min(elites.mostChance, elites.chance * levels));
  return isElite ? promote(source, plain) : plain;
}

/** Makes an elite of it: it gains traits, hp and a name, and always drops an item. */
export function promote(
  { random, content, depth, traits }: SpawnSource,
  plain: Creature,
): Creature {
  const { elites } = content;
  const count = 1 + Math.floor(Math.max(0, depth - elites.minDepth) / elites.traitEvery);
  const epithetOf = (trait: string): string | undefined => traits.entries[trait]?.epithet;
  const gained: string[] = [];
  let choices = Object.keys(traits.entries).filter(
    (trait) => epithetOf(trait) && !plain.traits.includes(trait),
  );
  while (gained.length < count && choices.length > 0) {
    gained.push(pick(random, choices));
    choices = choices.filter((trait) => !gained.includes(trait));
  }
  const name = pick(random, NAME_STARTS) + pick(random, NAME_ENDS);
  const epithets = gained.slice(0, EPITHETS_SHOWN).map(epithetOf);
  const hp = shareOf(plain.maxHp, elites.hp);
  return Object.assign(plain, {
    title: [name, "the", ...epithets, kindOf(content, plain.type).name].join(" "),
    traits: [...plain.traits, ...gained],
    hp,
    maxHp: hp,
    xp: Math.floor((plain.xp * elites.xp) / 100),
    dropChance: 100,
  });
}
