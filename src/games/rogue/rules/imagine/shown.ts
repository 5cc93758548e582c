// The state of what a view shows: the forecast's reading of it, with the content's own types.
import { freeze } from "../../../../engine/freeze.js";
import type { Frame } from "../../../../engine/game.js";
import { DistanceMap } from "../../../../engine/paths.js";
import { chance, oddsOf, pick, pickByOdds } from "../../../../engine/random.js";
import { kindOf } from "../../content/kinds.js";
import { tileOf } from "../../frame/reading.js";
import { GRID, SNARE_TURNS, UNKNOWN, WALL } from "../../frame/terrain.js";
import type {
  CreatureView,
  FloorItemView,
  ItemFacts,
  RogueView,
  TombView,
} from "../../frame/view.js";
import type { Rogue } from "../../types.js";
import { MIMIC_TELL } from "../creatures/mimics.js";
import { createCreature, type SpawnSource } from "../creatures/spawn.js";
import { has } from "../creatures/traits.js";
import { createItem, rollOfKinds, weightAt } from "../depth.js";
import type { Guess } from "../forecast/search.js";
import { guessCreature, playerOf } from "../forecast/world.js";
import { itemRow } from "../items/facts.js";
import { gearOf } from "../player.js";
import type { Creature, FloorItem, Item, Player, Tomb } from "../state.js";
import { LIFTING_WRATH } from "../treasure/hoard.js";
import { drawLevel } from "../trials/start.js";
import type { Content, RogueWorld } from "../world.js";

/** Most timers are short, and most cooldowns are over. */
const SHORTEST_PERCENT = 60;

export function shownPlayer(content: Content, view: RogueView): Player {
  const pack = view.inventory.map((stack) => {
    const { type, slot, count, equipped } = stack;
    return { type, bonus: bonusOf(content, stack), slot, count, equipped };
  });
  return Object.assign(playerOf(view), { pack });
}

/** The reverse of `figuresOf` and `treasureWorthOf`. */
function bonusOf(content: Content, facts: ItemFacts): number {
  const row = itemRow(content, facts.type);
  const figure = (["attack", "defense", "worth"] as const).find((it) => row[it] !== undefined);
  if (figure) {
    return Math.round(Number(facts[figure]) - Number(row[figure]));
  }
  return row.heals ? Math.round(Number(facts.heals) / row.heals) - 1 : 0;
}

export function shownCreature(
  source: SpawnSource,
  frame: Frame<Rogue>,
  seen: CreatureView,
): Creature {
  const { random, content } = source;
  const guess: Guess = (options) => {
    return chance(random, SHORTEST_PERCENT) ? options[0] : pick(random, options);
  };
  const { persistence, dropChance } = kindOf(content, seen.type);
  const creature = guessCreature(frame, seen, SNARE_TURNS, guess);
  const usualChance = seen.elite ? 100 : dropChance;
  const keepsCompany = source.traits.hooksOf(seen.traits).companions.length > 0;
  return Object.assign(creature, {
    type: seen.type,
    title: seen.elite ? seen.name : null,
    // Below 0, so that no unseen band has the same number.
    band: keepsCompany ? -1 - Object.keys(content.creatures).indexOf(seen.type) : null,
    xp: seen.xp,
    dropChance: content.trial || seen.xp === 0 ? 0 : usualChance,
    trail: seen.hunting ? persistence + 1 : 0,
    // Whatever it waits for, it began in a chase.
    cooldown: seen.hunting ? creature.cooldown : 0,
    stolen: has(seen, "thieving") && seen.mood === "fleeing" ? lootOf(source, frame, seen) : null,
  });
}

function lootOf(
  { random, content, depth }: SpawnSource,
  frame: Frame<Rogue>,
  thief: CreatureView,
): Item {
  const theft = frame.events.find((event) => event.type === "steal" && event.id === thief.id);
  return theft?.type === "steal"
    ? createItem(content, theft.item, depth)
    : rollOfKinds(random, content, depth, ["consumable"]);
}

export function shownItem(source: SpawnSource, seen: FloorItemView): FloorItem {
  const { type, price, wrath, description } = seen;
  const { dropped, twin } = LIFTING_WRATH;
  const at = tileOf(seen);
  const isMimic =
    description.endsWith(MIMIC_TELL) && description !== itemRow(source.content, type).description;
  return Object.assign(
    { type, bonus: bonusOf(source.content, seen), at, seen: true },
    price && { price },
    (wrath === dropped || wrath === dropped + twin) && { isDropped: true },
    isMimic && { mimic: mimicAt(source, at) },
  );
}

function mimicAt({ random, content, depth, traits }: SpawnSource, at: number): Creature {
  const drawn = content.trial && drawLevel(content, content.trial).items.find((it) => it.at === at);
  if (drawn?.mimic) {
    return drawn.mimic;
  }
  // One that is not found at this depth is far less likely, but a companion may be of any kind.
  const odds = oddsOf(content.creatures, (kind) => {
    return traits.hooksOf(kind.traits).isDisguised ? 1 + 1000 * weightAt(depth, kind) : 0;
  });
  if (odds.length === 0) {
    throw new RangeError("the content has no mimic");
  }
  return createCreature(content, pickByOdds(random, odds), depth, at);
}

export function shownTomb(
  world: RogueWorld,
  source: SpawnSource,
  frame: Frame<Rogue>,
  seen: TombView,
): Tomb {
  const { known } = world.state.level;
  const seal = tileOf(seen);
  const inside = new DistanceMap(
    GRID,
    (at) => at !== seal && known[at] !== WALL && known[at] !== UNKNOWN,
  );
  const floor = new Set<number>();
  for (const at of [...seen.prizes, ...seen.guards].map(tileOf)) {
    if (!floor.has(at)) {
      inside.from(at).nearest((tile) => !floor.add(tile));
    }
  }
  const guards = seen.guards.map((guard) => shownCreature(source, frame, guard));
  // A view shows them as they will rise, with the traits that an oath is yet to add.
  for (const trait of gearOf(world).hooks.guardTraits.toReversed()) {
    const guard = guards.find(({ traits, phase }) => traits.at(-1) === trait && !phase);
    if (guard) {
      guard.traits = guard.traits.slice(0, -1);
    }
  }
  return freeze({ type: seen.type, seal, floor: [...floor], guards, isSeen: true });
}
