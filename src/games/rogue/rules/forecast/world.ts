// A world built from nothing but what a frame shows. All that it does not show is guessed.
import { rowOf } from "../../../../engine/game.js";
import { memoByIdentity } from "../../../../engine/memo.js";
import { chance, createStream, roll, type Stream } from "../../../../engine/random.js";
import { USUAL_HERO } from "../../content/heroes.js";
import { CONTENT } from "../../content/index.js";
import type { CreatureType, ItemType, RuneType } from "../../content/schema.js";
import { tileOf } from "../../frame/reading.js";
import {
  FLOOR,
  GRID,
  isWalkable,
  LIGHT_RADIUS,
  SNARE_TURNS,
  TRAP,
  WALL,
} from "../../frame/terrain.js";
import type { CreatureView, Moment, RogueView, RuneView } from "../../frame/view.js";
import { createCache } from "../cache.js";
import { HEALING } from "../creatures/traits/spells.js";
import { has, TRAIT_REGISTRY } from "../creatures/traits.js";
import { FEAR_TURNS, THUNDER_TURNS } from "../items/consumables.js";
import type { Creature, Player, RogueState } from "../state.js";
import type { Content, RogueWorld } from "../world.js";
import type { Guess } from "./search.js";

/** A hunter is taken never to give up. */
const LONG_CHASE = 10_000;

/** Stands in for whatever a summoner raises. It is the only kind that can be rolled. */
const SERVANT: CreatureType = {
  name: "",
  glyph: "",
  description: "",
  verb: "",
  hostile: true,
  hp: 1,
  attack: 0,
  defense: 0,
  xp: 0,
  sight: LIGHT_RADIUS,
  persistence: LONG_CHASE,
  dropChance: 0,
  traits: [],
  minDepth: 1,
  weight: 1,
};

/** The first roll of each gives another of the four directions, and every other one wins a toss. */
const DICE = [die(0), die(1), die(2), die(3)] as const;

function die(face: number): Stream["words"] {
  for (let seed = 0; ; seed++) {
    const { words } = createStream(String(seed), "forecast");
    if (roll({ words }, 0, 3) === face && chance({ words }, 50) === (face % 2 === 1)) {
      return words;
    }
  }
}

/** Timers are the only guesses that are numbers of turns, and they are offered shortest first. */
export const longestTimers: Guess = (options) => {
  return (options[0] === 1 ? options.at(-1) : undefined) ?? options[0];
};

/** `cast` are the creatures to put in it, in the order in which they act. It is good for so many turns. */
export function guessWorld(
  { view, turn }: Moment,
  cast: readonly CreatureView[],
  turns: number,
  guess: Guess,
): RogueWorld {
  const { depth } = view;
  const tiles = tilesOf(view.map).slice();
  // A creature may have sprung a trap out of sight.
  for (const tile of new Set(cast.flatMap((seen) => GRID.beside(tileOf(seen))))) {
    if (tiles[tile] === TRAP && !view.visible.includes(tile)) {
      tiles[tile] = guess([FLOOR, TRAP]);
    }
  }
  // One that stands unseen behind a door leaves another no room to split.
  for (const seen of cast.filter((it) => turns > 1 && has(it, "splitting"))) {
    for (const tile of GRID.beside(tileOf(seen))) {
      if (isWalkable(tiles, tile) && !view.visible.includes(tile) && guess([false, true])) {
        tiles[tile] = WALL;
      }
    }
  }
  const player = playerOf(view);
  const kinds: Record<string, CreatureType> = { servant: SERVANT };
  const creatures = cast.map((seen) => {
    const creature = guessCreature({ view, turn }, seen, turns, guess);
    kinds[creature.type] = guessKind(seen, guess, () => {
      return GRID.distanceSquared(creature.at, player.at);
    });
    return creature;
  });
  const state: RogueState = {
    turn,
    status: "playing",
    score: 0,
    random: guessRolls(player, guess),
    hero: view.hero.id,
    oaths: view.oaths.map(({ id }) => id),
    player,
    level: {
      depth,
      style: view.style,
      tiles,
      known: tiles,
      up: -1,
      down: -1,
      creatures,
      items: [],
      tombs: [],
      risen: 0,
      gloating: view.gloating,
      stepsAbove: null,
    },
    levelsLeft: {},
    deepest: view.deepest,
    stirred: 0,
    climbTurns: 0,
    creaturesSeen: Math.max(0, ...view.creatures.map(({ id }) => id)),
    pursuits: [],
    heralded: 0,
  };
  const content = { ...contentOf(view), creatures: kinds, kings: kingsOf(cast) };
  return { setup: { seed: "", content }, state, cache: createCache(state) };
}

/** With no prize, since a hunter is taken never to give up anyway. */
function kingsOf(cast: readonly CreatureView[]): Content["kings"] {
  const rows = cast.flatMap(({ id, king }) => {
    return king
      ? [[id, { ...SERVANT, rule: king.rule, phases: king.phases, prize: "" }] as const]
      : [];
  });
  return Object.fromEntries(rows);
}

/** Unknown tiles let light through and stop walkers, so sight is as in the frame. */
export const tilesOf = memoByIdentity((map: readonly string[]) => {
  const glyphs = map.join("");
  return new Uint8Array(GRID.size).map((_, tile) => glyphs.charCodeAt(tile));
});

/** Nothing regenerates or repopulates, and each stack in the pack is a type of its own. */
const contentOf = memoByIdentity(({ hero, player, inventory, runes }: RogueView): Content => {
  const xpStep = Math.max(1, player.nextLevelXp / (player.level * (player.level + 1)));
  const items = inventory.map((stack) => [stack.slot, { ...stack, minDepth: 1, weight: 0 }]);
  return {
    ...CONTENT,
    player: { ...CONTENT.player, hpPerLevel: 0, xpStep },
    regeneration: { every: 1, percent: 0 },
    resting: { percent: 0, turns: 0 },
    repopulation: { ...CONTENT.repopulation, limit: 0 },
    items: Object.fromEntries(items) as Record<string, ItemType>,
    runes: Object.fromEntries(runes.map((rune) => [rune.type, runeTypeOf(rune)])),
    heroes: { [hero.id]: { ...rowOf(CONTENT.heroes, USUAL_HERO), power: hero.power } },
  };
});

function runeTypeOf(rune: RuneView): RuneType {
  return { ...rune, charges: rune.maxCharges, minDepth: 1, weight: 0 };
}

export function playerOf({ player, inventory, lightRadius, runes }: RogueView): Player {
  const { hp, maxHp, baseAttack, baseDefense, level, xp, nextGain, kills } = player;
  const conditions = { ...player.conditions };
  // One consumable is as good as many to a thief, and of the rest only curses play a part.
  const loot = inventory.find(({ kind }) => kind === "consumable");
  const pack = inventory
    .filter((stack) => stack.equipped || stack.curse || stack === loot)
    .map(({ slot, count, equipped }) => ({ type: String(slot), bonus: 0, slot, count, equipped }));
  const at = tileOf(player);
  return {
    at,
    hp,
    maxHp,
    baseAttack,
    baseDefense,
    level,
    xp,
    nextGain,
    kills,
    lightRadius,
    conditions,
    pack,
    runes: runes.map(({ type, charges }) => ({ type, charges })),
  };
}

export function guessCreature(
  { view, turn }: Moment,
  seen: CreatureView,
  turns: number,
  guess: Guess,
): Creature {
  const { id, hp, maxHp, attack, defense, xp, mood, intent, traits } = seen;
  // Those that outlast the forecast are all alike.
  const timer = (most: number): number => {
    const longer = Array.from({ length: Math.min(most - 1, turns) }, (_, index) => index + 2);
    return longer.length > 0 ? guess([1, ...longer]) : Math.min(1, most);
  };
  const creature: Creature = {
    id,
    type: String(id),
    title: null,
    band: null,
    traits,
    at: tileOf(seen),
    hp,
    attack,
    defense,
    // One new level is as good as many, since it heals in full.
    xp: Math.min(xp, view.player.nextLevelXp),
    maxHp,
    dropChance: 0,
    trail: seen.hunting ? LONG_CHASE : 0,
    dazed: mood === "dazed" ? timer(hp < maxHp ? SNARE_TURNS : THUNDER_TURNS) : 0,
    afraid: mood === "fleeing" ? timer(FEAR_TURNS + 1) : 0,
    // It takes two turns to announce something and do it.
    cooldown: intent || mood === "asleep" || turn < 2 ? 0 : timer(longestCooldown(seen)),
    isBraced: seen.braced,
    intent: intent ? { type: intent.type, tiles: intent.tiles.map(tileOf) } : null,
    stolen: null,
  };
  return seen.king ? Object.assign(creature, { phase: seen.king.phase }) : creature;
}

function longestCooldown(seen: CreatureView): number {
  const { maneuvers } = TRAIT_REGISTRY.hooksOf(seen.traits);
  const healing = has(seen, "healing") ? HEALING.cooldown : 0;
  return Math.max(healing, ...maneuvers.map(({ cooldown = 0 }) => cooldown));
}

/** Its sight is narrowed down only as the rules ask, since beside the player any sight is as good. */
function guessKind(seen: CreatureView, guess: Guess, distanceSquared: () => number): CreatureType {
  let least = 1;
  let most = LIGHT_RADIUS;
  return {
    ...SERVANT,
    hostile: seen.hostile,
    weight: 0,
    get sight() {
      const needed = Math.ceil(Math.sqrt(distanceSquared()));
      if (least < needed && needed <= most) {
        [least, most] = guess([true, false]) ? [needed, most] : [least, needed - 1];
      }
      return most;
    },
  };
}

/** Each roll is a guess, but for the one that follows a kill, which is for loot. */
function guessRolls(player: Player, guess: Guess): Stream {
  let { kills } = player;
  return {
    get words() {
      const isForLoot = player.kills > kills;
      kills = player.kills;
      return isForLoot ? DICE[0] : guess(DICE);
    },
    set words(_spent) {},
  };
}
