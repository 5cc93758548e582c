// Attacks that are announced on one turn and carried out on the next, so that each has an answer.
import { leastBy, shareOf } from "../../../../engine/math.js";
import { GRID, isFlyable, isWalkable } from "../../frame/terrain.js";
import type { IntentType } from "../../frame/view.js";
import type { RogueWorld } from "../../types.js";
import { blowOnPlayer } from "../blows.js";
import { stepCreature } from "../footing.js";
import { harmCreature, harmPlayer } from "../harm.js";
import { addCreature, canEnter, isBesidePlayer, isFree, removeCreature } from "../occupancy.js";
import { afflict, wears } from "../player.js";
import type { Creature, Intent } from "../state.js";
import { isInSight, tell, tellDeed, whoIs } from "../telling.js";
import { lineAtPlayer, reachesPlayer } from "./lines.js";
import { daze, seesPlayer, takeUpTrail } from "./moods.js";
import { rollSummoned } from "./spawn.js";
import { strikePlayer } from "./strike.js";
import { BURST_PERCENT, has, RANGES, type TraitName } from "./traits.js";

type Tiles = readonly number[];

interface Maneuver {
  readonly trait: TraitName;
  /** Turns, from when it is carried out, before the creature announces anything again. */
  readonly cooldown: number;
  /** The tiles to mark, if it is possible now. The creature sees the player. */
  aim(world: RogueWorld, creature: Creature): Tiles | undefined;
  carryOut(world: RogueWorld, creature: Creature, tiles: Tiles): void;
  /** What it would take from a player on a marked tile. */
  damage?(world: RogueWorld, creature: Creature): number;
}

const BLOWS = { shoot: 2, charge: 2, smash: 3 };
const MISSED_CHARGE_TURNS = 2;
const FOILED_BLINK_TURNS = 3;
const SHRIEK_TRAIL = 40;
/** No summoner fills a level. */
const CROWD = 30;

const MANEUVERS: Readonly<Record<IntentType, Maneuver>> = {
  shoot: {
    trait: "shooting",
    cooldown: 0,
    aim: (world, archer) => lineAtPlayer(world, archer, RANGES.shoot),
    carryOut(world, archer, line) {
      if (findsItsMark(world, archer, line)) {
        tellDeed(world, archer, "shot");
        strikePlayer(world, archer, BLOWS.shoot);
      }
    },
    damage(world, archer) {
      return wears(world, "deflect") ? 0 : BLOWS.shoot * blowOnPlayer(world, archer).damage;
    },
  },
  web: {
    trait: "webbing",
    cooldown: 6,
    aim(world, spider) {
      // Or several could take turns, and hold the player for good.
      const isCaught = world.state.player.conditions.stuck !== undefined;
      return isCaught ? undefined : lineAtPlayer(world, spider, RANGES.web);
    },
    carryOut(world, spider, line) {
      if (findsItsMark(world, spider, line)) {
        afflict(world, "stuck");
      }
    },
  },
  charge: {
    trait: "charging",
    cooldown: 3,
    aim(world, beast) {
      return has(beast, "rooted")
        ? undefined
        : lineAtPlayer(world, beast, RANGES.charge, isWalkable);
    },
    carryOut: charge,
    damage: (world, beast) => BLOWS.charge * blowOnPlayer(world, beast).damage,
  },
  smash: {
    trait: "smashing",
    cooldown: 0,
    aim(world, giant) {
      const row = [world.state.player.at, ...GRID.beside(world.state.player.at)];
      return isBesidePlayer(world, giant) ? aroundOf(world, giant, row) : undefined;
    },
    carryOut(world, giant, tiles) {
      if (tiles.includes(world.state.player.at)) {
        strikePlayer(world, giant, BLOWS.smash);
      } else {
        tellDeed(world, giant, "missed");
      }
    },
    damage: (world, giant) => BLOWS.smash * blowOnPlayer(world, giant).damage,
  },
  burst: {
    trait: "bursting",
    cooldown: 0,
    aim(world, bloat) {
      const near = new Set(GRID.beside(bloat.at).flatMap((tile) => [tile, ...GRID.beside(tile)]));
      return isBesidePlayer(world, bloat) ? aroundOf(world, bloat, [...near]) : undefined;
    },
    carryOut: burst,
    damage: ({ state }) => shareOf(state.player.maxHp, BURST_PERCENT),
  },
  guard: {
    trait: "guarding",
    cooldown: 0,
    aim: (world, guard) => (isBesidePlayer(world, guard) ? [] : undefined),
    carryOut: strikeIfBeside,
  },
  summon: {
    trait: "summoning",
    cooldown: 7,
    aim(world, summoner) {
      const hasSpace = world.state.level.creatures.length < CROWD;
      return hasSpace ? freeTileBeside(world, summoner.at, world.state.player.at) : undefined;
    },
    carryOut: summon,
  },
  shriek: { trait: "shrieking", cooldown: 50, aim: () => [], carryOut: shriek },
  blink: {
    trait: "blinking",
    cooldown: 4,
    aim(world, creature) {
      const { at } = world.state.player;
      const isFar = GRID.steps(creature.at, at) > 1 && !has(creature, "rooted");
      return isFar ? freeTileBeside(world, at, GRID.beyond(creature.at, at)) : undefined;
    },
    carryOut: blink,
  },
};

const ALL_MANEUVERS = Object.entries(MANEUVERS) as [IntentType, Maneuver][];

/** Gives whether it had something to announce, which takes its turn. */
export function announce(world: RogueWorld, creature: Creature): boolean {
  if (creature.cooldown > 0) {
    return false;
  }
  for (const [type, { trait, aim }] of ALL_MANEUVERS) {
    // To shriek is no attack, so it is the one thing that a passive creature may do.
    const isWilling = creature.trail > 0 || type === "shriek";
    const tiles = isWilling && has(creature, trait) ? aim(world, creature) : undefined;
    if (tiles) {
      creature.intent = { type, tiles };
      tell(world, { type: "announce", intent: type, ...whoIs(world, creature) });
      return true;
    }
  }
  return false;
}

export function carryOut(world: RogueWorld, creature: Creature, { type, tiles }: Intent): void {
  creature.intent = null;
  creature.cooldown = MANEUVERS[type].cooldown;
  MANEUVERS[type].carryOut(world, creature, tiles);
}

export function damageOfIntent(world: RogueWorld, creature: Creature, { type }: Intent): number {
  return MANEUVERS[type].damage?.(world, creature) ?? 0;
}

/** Those of the tiles that are open, in sight, and among the eight around the creature. */
function aroundOf(world: RogueWorld, creature: Creature, tiles: Tiles): Tiles {
  return tiles.filter((at) => {
    const isAround = at !== creature.at && GRID.distanceSquared(at, creature.at) <= 2;
    return isAround && isFlyable(world.state.level.tiles, at) && isInSight(world, { at });
  });
}

function freeTileBeside(world: RogueWorld, center: number, goal: number): Tiles | undefined {
  const free = GRID.beside(center).filter((at) => isFree(world, at) && isInSight(world, { at }));
  const tile = leastBy(free, (at) => GRID.distanceSquared(at, goal));
  return tile === undefined ? undefined : [tile];
}

function findsItsMark(world: RogueWorld, creature: Creature, line: Tiles): boolean {
  const isOnTarget = reachesPlayer(world, line);
  if (isOnTarget && !wears(world, "deflect")) {
    return true;
  }
  tellDeed(world, creature, isOnTarget ? "deflected" : "missed");
  return false;
}

function strikeIfBeside(world: RogueWorld, creature: Creature): void {
  if (isBesidePlayer(world, creature)) {
    strikePlayer(world, creature, 1);
  }
}

function charge(world: RogueWorld, beast: Creature, line: Tiles): void {
  tellDeed(world, beast, "charged");
  for (const tile of line) {
    if (tile === world.state.player.at) {
      strikePlayer(world, beast, BLOWS.charge);
      return;
    }
    if (!canEnter(world, beast, tile)) {
      break;
    }
    stepCreature(world, beast, tile);
  }
  daze(world, beast, MISSED_CHARGE_TURNS);
}

/** It is gone without being slain, so it gives no experience. Those that it kills do. */
function burst(world: RogueWorld, bloat: Creature, tiles: Tiles): void {
  const { player, level } = world.state;
  tellDeed(world, bloat, "burst");
  bloat.hp = 0;
  removeCreature(world, bloat);
  if (tiles.includes(player.at)) {
    harmPlayer(world, bloat, shareOf(player.maxHp, BURST_PERCENT), "burst");
  }
  for (const victim of level.creatures.filter(({ at }) => tiles.includes(at))) {
    if (world.state.status === "playing") {
      harmCreature(world, victim, shareOf(victim.maxHp, BURST_PERCENT), "burst");
    }
  }
}

function summon(world: RogueWorld, summoner: Creature, [tile = summoner.at]: Tiles): void {
  const { random, level } = world.state;
  const servant =
    isFree(world, tile) && rollSummoned(random, world.setup.content, level.depth, tile);
  if (!servant) {
    tellDeed(world, summoner, "missed");
    return;
  }
  addCreature(world, servant);
  takeUpTrail(world, servant, summoner.trail);
  tellDeed(world, servant, "summoned");
}

function shriek(world: RogueWorld, shrieker: Creature): void {
  if (!seesPlayer(world, shrieker)) {
    shrieker.cooldown = 0;
    return;
  }
  tellDeed(world, shrieker, "shrieked");
  for (const creature of world.state.level.creatures) {
    takeUpTrail(world, creature, SHRIEK_TRAIL);
  }
}

function blink(world: RogueWorld, creature: Creature, [tile = creature.at]: Tiles): void {
  if (!isFree(world, tile)) {
    daze(world, creature, FOILED_BLINK_TURNS);
    return;
  }
  stepCreature(world, creature, tile);
  tellDeed(world, creature, "blinked");
  strikeIfBeside(world, creature);
}
