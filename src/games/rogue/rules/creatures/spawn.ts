// Making creatures, and elites of them.

import { shareOf } from "../../../../engine/math.js";
import { memoByIdentity, memoByText } from "../../../../engine/memo.js";
import { chance, type Odds, oddsOf, pick, pickByOdds } from "../../../../engine/random.js";
import { livesIn } from "../../content/habitat.js";
import { kindOf } from "../../content/kinds.js";
import { depthOfKinds, figuresAt, memoByDepth, weightAt } from "../depth.js";
import type { CreatureHooks, Source } from "../hooks.js";
import type { Creature } from "../state.js";
import type { Content, RogueWorld } from "../world.js";

export type SpawnSource = Source<RogueWorld>;

type Role = "all" | "hunters" | "guards";

const NAME_STARTS = "Ael Beorn Cyne Ead Grim Hild Hroth Os Sig Thur Ulf Wig".split(" ");
const NAME_ENDS = "bald frith gar gyth helm mund noth red ric run stan wyn".split(" ");
const EPITHETS_SHOWN = 2;

/** For a creature that comes in the course of play. */
export function sourceOf(
  { setup, state, cache }: RogueWorld,
  depth = state.level.depth,
): SpawnSource {
  const { random, level } = state;
  return { random, content: setup.content, depth, style: level.style, traits: cache.traits };
}

export function createCreature(
  content: Content,
  type: string,
  depth: number,
  at: number,
): Creature {
  const { traits, dropChance } = kindOf(content, type);
  const { hp, attack, defense, xp } = figuresAt(content, type, depth);
  // Creatures are made in this order and never spread, since V8 reads objects fastest if all are made alike.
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

/** A source brings the traits, since their entries import this file. */
const oddsBy = memoByIdentity((traits: SpawnSource["traits"]) => {
  return memoByDepth((content, depth) => {
    return memoByText((style) => oddsOfRoles({ traits, content, depth, style }));
  });
});

function oddsOfRoles({
  traits,
  content,
  depth,
  style,
}: Omit<SpawnSource, "random">): Record<Role, Odds<string>> {
  const natives = Object.fromEntries(
    Object.entries(content.creatures).filter(([, kind]) => livesIn(content.styles, style, kind)),
  );
  const found = depthOfKinds(Object.values(natives), depth);
  const hostile = (isFit: (hooks: Readonly<CreatureHooks<RogueWorld>>) => boolean) => {
    return oddsOf(natives, (kind) => {
      return kind.hostile && isFit(traits.hooksOf(kind.traits)) ? weightAt(depth, kind) : 0;
    });
  };
  return {
    all: oddsOf(natives, (kind) => weightAt(found, kind)),
    hunters: hostile(({ staysAway }) => !staysAway),
    guards: hostile(({ staysAway, cannotServe }) => !staysAway && !cannotServe),
  };
}

function oddsFor({ traits, content, depth, style }: SpawnSource): Record<Role, Odds<string>> {
  return oddsBy(traits)(content, depth)(style);
}

/** Any creature of this depth and style. */
export function rollCreature(source: SpawnSource, at: number): Creature {
  const { random, content, depth } = source;
  const type = pickByOdds(random, oddsFor(source).all);
  return perhapsElite(source, createCreature(content, type, depth, at));
}

/** One that would come for the player. The content may have none. */
export function rollHunter(source: SpawnSource, at: number): Creature | undefined {
  const creature = rollHostile(source, at, "hunters");
  return creature && perhapsElite(source, creature);
}

/** A hunter that is no elite, and needs no company of its own. */
export function rollGuard(source: SpawnSource, at: number): Creature | undefined {
  return rollHostile(source, at, "guards");
}

function rollHostile(source: SpawnSource, at: number, role: Role): Creature | undefined {
  const { random, content, depth } = source;
  const odds = oddsFor(source)[role];
  return odds.length > 0 ? createCreature(content, pickByOdds(random, odds), depth, at) : undefined;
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
