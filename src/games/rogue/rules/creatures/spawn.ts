// Making creatures, and elites of them.
import type { Frozen } from "../../../../engine/freeze.js";
import { rowOf } from "../../../../engine/game.js";
import { shareOf } from "../../../../engine/math.js";
import { chance, pick, pickWeighted, type Stream } from "../../../../engine/random.js";
import type { CreatureType } from "../../content/types.js";
import type { Content } from "../../types.js";
import { figuresAt, weightAt } from "../depth.js";
import type { Creature } from "../state.js";
import { epithetOf, has, TRAITS, type TraitName } from "./traits.js";

type Kind = Frozen<CreatureType>;

const NAME_STARTS = "Ael Beorn Cyne Ead Grim Hild Hroth Os Sig Thur Ulf Wig".split(" ");
const NAME_ENDS = "bald frith gar gyth helm mund noth red ric run stan wyn".split(" ");
const EPITHETS_SHOWN = 2;

const ELITE_TRAITS = (Object.keys(TRAITS) as TraitName[]).filter(epithetOf);

/** A creature with one of these would never come for the player. */
const STAYS_AWAY: readonly TraitName[] = ["rooted", "timid", "dormant", "disguised"];

export function createCreature(
  content: Content,
  type: string,
  depth: number,
  at: number,
): Creature {
  const { traits, dropChance } = rowOf(content.creatures, type);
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
export function rollCreature(
  random: Stream,
  content: Content,
  depth: number,
  at: number,
): Creature {
  const type = pickWeighted(random, content.creatures, (kind) => weightAt(depth, kind));
  return perhapsElite(random, content, depth, createCreature(content, type, depth, at));
}

/** One that would come for the player. The content may have none. */
export function rollHunter(
  random: Stream,
  content: Content,
  depth: number,
  at: number,
): Creature | undefined {
  const creature = rollAmong(random, content, depth, at, isHunter);
  return creature && perhapsElite(random, content, depth, creature);
}

/** A hunter that is no elite, and needs no company of its own. */
export function rollGuard(
  random: Stream,
  content: Content,
  depth: number,
  at: number,
): Creature | undefined {
  return rollAmong(random, content, depth, at, (kind) => {
    return isHunter(kind) && !has(kind, "aloof") && !has(kind, "summoning");
  });
}

export function rollSummoned(...roll: Parameters<typeof rollGuard>): Creature | undefined {
  const servant = rollGuard(...roll);
  return servant && Object.assign(servant, { xp: 0, dropChance: 0 });
}

function isHunter(kind: Kind): boolean {
  return kind.hostile && !STAYS_AWAY.some((trait) => has(kind, trait));
}

function rollAmong(
  random: Stream,
  content: Content,
  depth: number,
  at: number,
  isFit: (kind: Kind) => boolean,
): Creature | undefined {
  const weightOf = (kind: Kind): number => (isFit(kind) ? weightAt(depth, kind) : 0);
  if (!Object.values(content.creatures).some(weightOf)) {
    return undefined;
  }
  return createCreature(content, pickWeighted(random, content.creatures, weightOf), depth, at);
}

function perhapsElite(random: Stream, content: Content, depth: number, plain: Creature): Creature {
  const { elites } = content;
  const levels = Math.max(0, depth - elites.minDepth + 1);
  const isElite =
    rowOf(content.creatures, plain.type).hostile &&
    chance(random, Math.min(elites.mostChance, elites.chance * levels));
  return isElite ? promote(random, content, depth, plain) : plain;
}

/** Makes an elite of it: it gains traits, hp and a name, and always drops an item. */
export function promote(
  random: Stream,
  content: Content,
  depth: number,
  plain: Creature,
): Creature {
  const { elites } = content;
  const count = 1 + Math.floor(Math.max(0, depth - elites.minDepth) / elites.traitEvery);
  const gained: TraitName[] = [];
  let choices = ELITE_TRAITS.filter((trait) => !has(plain, trait));
  while (gained.length < count && choices.length > 0) {
    gained.push(pick(random, choices));
    choices = choices.filter((trait) => !gained.includes(trait));
  }
  const name = pick(random, NAME_STARTS) + pick(random, NAME_ENDS);
  const epithets = gained.slice(0, EPITHETS_SHOWN).map(epithetOf);
  const hp = shareOf(plain.maxHp, elites.hp);
  return Object.assign(plain, {
    title: [name, "the", ...epithets, rowOf(content.creatures, plain.type).name].join(" "),
    traits: [...plain.traits, ...gained],
    hp,
    maxHp: hp,
    xp: Math.floor((plain.xp * elites.xp) / 100),
    dropChance: 100,
  });
}
