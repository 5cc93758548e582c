// Using an item up.

import { rowOf } from "../../../../engine/game.js";
import { shareOf } from "../../../../engine/math.js";
import { DistanceMap } from "../../../../engine/paths.js";
import { pick } from "../../../../engine/random.js";
import type { Refusal } from "../../frame/events.js";
import { FLOOR, GRID, isSafe } from "../../frame/terrain.js";
import type { RogueWorld } from "../../types.js";
import type { Holding } from "../cache.js";
import { daze, frighten, isFoe, shakeOffHunters } from "../creatures/moods.js";
import { placePlayer } from "../footing.js";
import { harmCreature } from "../harm.js";
import { isFree, nearestFreeTile } from "../occupancy.js";
import { afflict, cure, equipped, heal } from "../player.js";
import { revealLevel } from "../sightings.js";
import type { Creature, Stack } from "../state.js";
import { creaturesInSight, tell } from "../telling.js";
import { stir, wrathOf } from "../waking.js";
import { figuresOf, named } from "./facts.js";
import { improve, takeOne } from "./pack.js";
import { CALM_WRATH, type Effect, FEAR_TURNS, FIRE, IMPROVEMENT, THUNDER_TURNS } from "./powers.js";

interface Use {
  apply(world: RogueWorld): void;
  /** Judged by what the player knows. Without this, it always may help. */
  helps?(world: RogueWorld): boolean;
  /** If it does not help, it is kept, and this is why. */
  readonly refusal?: Refusal;
}

const QUIET_STEPS = 4;

const USES: Readonly<Record<Effect, Use>> = {
  mend: { apply: (world) => afflict(world, "mending") },
  ward: { apply: (world) => afflict(world, "warded") },
  fury: { apply: (world) => afflict(world, "furious") },
  haste: { apply: (world) => afflict(world, "hasted") },
  vanish: {
    apply(world) {
      shakeOffHunters(world);
      afflict(world, "unseen");
    },
  },
  teleport: {
    apply(world) {
      jumpTo(world, farTile(world));
      shakeOffHunters(world);
    },
  },
  recall: {
    helps: ({ state }) => state.player.at !== state.level.up,
    apply(world) {
      const { player, level } = world.state;
      jumpTo(world, player.at === level.up ? level.up : nearestFreeTile(world, level.up));
    },
  },
  fear: onEach(
    (world) => creaturesInSight(world).filter((creature) => isFoe(world, creature)),
    (world, creature) => frighten(world, creature, FEAR_TURNS),
  ),
  // The turn of use is not one of those promised.
  thunder: onEach(creaturesInSight, (world, creature) => daze(world, creature, THUNDER_TURNS + 1)),
  fire: onEach(inRangeOfFire, (world, creature) => {
    harmCreature(world, creature, shareOf(creature.maxHp, FIRE.percent), "fire");
  }),
  map: { apply: revealLevel },
  calm: {
    helps: (world) => wrathOf(world) > 1,
    apply: (world) => stir(world, -CALM_WRATH * world.setup.content.waking.turns),
  },
  hone: improving("weapon"),
  reinforce: improving("armor"),
};

export function use(world: RogueWorld, stack: Stack): Refusal | undefined {
  const { content } = world.setup;
  const { player } = world.state;
  const { kind, effect } = rowOf(content.items, stack.type);
  if (kind !== "consumable") {
    return "not-consumable";
  }
  const how = effect && USES[effect];
  const refusal = refusalOf(world, how);
  if (refusal) {
    return refusal;
  }
  takeOne(world, stack);
  const { heals } = figuresOf(content, stack);
  const mayHeal = heals !== undefined && !player.conditions.withered;
  const healed = mayHeal ? heal(player, heals) : 0;
  tell(world, { type: "use", slot: stack.slot, healed, ...named(content, stack) });
  if (mayHeal) {
    cure(world, "poisoned");
  }
  how?.apply(world);
  return undefined;
}

export function isWorthUsing(world: RogueWorld, { effect, heals }: Holding): boolean {
  const how = effect && USES[effect];
  if (heals && wouldHeal(world)) {
    return !refusalOf(world, how);
  }
  return how !== undefined && (how.helps?.(world) ?? true);
}

function wouldHeal({ state }: RogueWorld): boolean {
  const { hp, maxHp, conditions } = state.player;
  return (hp < maxHp || conditions.poisoned !== undefined) && !conditions.withered;
}

function refusalOf(world: RogueWorld, how: Use | undefined): Refusal | undefined {
  return how?.refusal && !how.helps?.(world) ? how.refusal : undefined;
}

function onEach(
  targets: (world: RogueWorld) => Creature[],
  strike: (world: RogueWorld, creature: Creature) => void,
): Use {
  return {
    helps: (world) => targets(world).length > 0,
    apply(world) {
      for (const creature of targets(world)) {
        strike(world, creature);
      }
    },
  };
}

function inRangeOfFire(world: RogueWorld): Creature[] {
  const { at } = world.state.player;
  return creaturesInSight(world).filter((creature) => GRID.steps(at, creature.at) <= FIRE.steps);
}

function improving(kind: "weapon" | "armor"): Use {
  return {
    helps: (world) => equipped(world, kind) !== undefined,
    refusal: "nothing-equipped",
    apply(world) {
      const stack = equipped(world, kind);
      if (stack) {
        improve(world, stack, IMPROVEMENT);
      }
    },
  };
}

function jumpTo(world: RogueWorld, tile: number | undefined): void {
  cure(world, "stuck");
  tell(world, { type: "teleport" });
  placePlayer(world, tile ?? world.state.player.at);
}

/**
 * One of the farthest third of the floor, with no creature near if there is such a tile. Never one that
 * has a price to leave, such as a vault's.
 */
function farTile(world: RogueWorld): number | undefined {
  const { level, player, random } = world.state;
  const walks = new DistanceMap(GRID, (tile) => isSafe(level.tiles, tile)).from(level.up);
  const floor = [...level.tiles.keys()]
    .filter((tile) => level.tiles[tile] === FLOOR && isFree(world, tile))
    .filter((tile) => Number.isFinite(walks.stepsTo(tile)))
    .filter((tile) => !level.items.some((item) => item.at === tile))
    .sort((a, b) => GRID.steps(player.at, b) - GRID.steps(player.at, a));
  const far = floor.slice(0, Math.ceil(floor.length / 3));
  const quiet = far.filter((tile) => {
    return level.creatures.every(({ at }) => GRID.steps(at, tile) > QUIET_STEPS);
  });
  return far.length > 0 ? pick(random, quiet.length > 0 ? quiet : far) : undefined;
}
