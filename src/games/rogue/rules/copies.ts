// Copies that may be changed, of what was put away frozen. Each is written out in the order in which
// its like are made, since V8 gives a spread a shape of its own, and many shapes slow every rule.
import { clone } from "../../../engine/codec.js";
import { unfrozen } from "../../../engine/freeze.js";
import type { Creature, FloorItem, Level, Player, RogueState } from "./state.js";

/** Lists of traits and intents are shared, since they are replaced and never changed. */
export function copyCreature(creature: Creature): Creature {
  const copy: Creature = {
    id: creature.id,
    type: creature.type,
    title: creature.title,
    band: creature.band,
    traits: creature.traits,
    at: creature.at,
    hp: creature.hp,
    attack: creature.attack,
    defense: creature.defense,
    xp: creature.xp,
    maxHp: creature.maxHp,
    dropChance: creature.dropChance,
    trail: creature.trail,
    dazed: creature.dazed,
    afraid: creature.afraid,
    cooldown: creature.cooldown,
    isBraced: creature.isBraced,
    intent: creature.intent,
    stolen: creature.stolen,
  };
  if (creature.phase !== undefined) {
    copy.phase = creature.phase;
  }
  return copy;
}

/** As `clone`, for a search that copies once for each turn that it plays. */
export function copyState(state: RogueState): RogueState {
  return {
    turn: state.turn,
    status: state.status,
    score: state.score,
    random: { words: state.random.words },
    hero: state.hero,
    oaths: state.oaths,
    player: copyPlayer(state.player),
    level: copyLevel(state.level),
    levelsLeft: state.levelsLeft,
    deepest: state.deepest,
    stirred: state.stirred,
    climbTurns: state.climbTurns,
    creaturesSeen: state.creaturesSeen,
    pursuits: clone(state.pursuits),
    heralded: state.heralded,
  };
}

function copyPlayer(player: Player): Player {
  return {
    at: player.at,
    hp: player.hp,
    maxHp: player.maxHp,
    baseAttack: player.baseAttack,
    baseDefense: player.baseDefense,
    level: player.level,
    xp: player.xp,
    nextGain: player.nextGain,
    kills: player.kills,
    lightRadius: player.lightRadius,
    conditions: Object.assign({}, player.conditions),
    pack: player.pack.map(({ type, bonus, slot, count, equipped }) => {
      return { type, bonus, slot, count, equipped };
    }),
    runes: player.runes.map(({ type, charges }) => ({ type, charges })),
  };
}

export function copyLevel(level: Level): Level {
  return {
    depth: level.depth,
    style: level.style,
    tiles: level.tiles.slice(),
    known: level.known.slice(),
    up: level.up,
    down: level.down,
    creatures: unfrozen(level.creatures).map(copyCreature),
    items: unfrozen(level.items).map(copyItem),
    tombs: unfrozen(level.tombs),
    risen: level.risen,
    gloating: level.gloating,
    stepsAbove: level.stepsAbove,
  };
}

function copyItem({ type, bonus, at, seen, price, isDropped, mimic }: FloorItem): FloorItem {
  const copy = { type, bonus, at, seen };
  return Object.assign(
    copy,
    price && { price },
    isDropped && { isDropped },
    mimic && { mimic: copyCreature(mimic) },
  );
}
