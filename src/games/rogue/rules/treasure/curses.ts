// The curses of treasure. Each holds while its treasure is in the pack.
import { CONDITIONS } from "../../frame/conditions.js";
import { GRID, isWalkable, LIGHT_RADIUS } from "../../frame/terrain.js";
import { isHunted, moodOf, takeUpTrail } from "../creatures/moods.js";
import { chase } from "../creatures/moves.js";
import { woundPlayer } from "../harm.js";
import { isBesidePlayer, stepsToPlayer } from "../occupancy.js";
import { isImmune, taint } from "../player.js";
import type { Creature } from "../state.js";
import { hooksOf, type Power, type RogueWorld } from "../world.js";

export const GLOOM_RADIUS = 3;
export const HASTENING_RATE = 3;
export const CLAMOR = { steps: 20, trail: 30 };
/** Of the player's max hp. */
export const CURSE_PERCENTS = { toll: 25, spite: 9, thorns: 3 };
/** A trail that is renewed every turn need only outlast the next. */
const FRESH_TRAIL = 2;

export const CURSES = {
  clamor: {
    rule: `After each kill, every foe within ${CLAMOR.steps} steps that is awake and can walk hunts you.`,
    onKill(world) {
      setHunting(world, CLAMOR.trail, (other) => stepsToPlayer(world, other) <= CLAMOR.steps);
    },
  },
  hastening: {
    rule: `Each turn counts as ${HASTENING_RATE} toward the barrow's wrath.`,
    timeRate: HASTENING_RATE,
  },
  hounded: {
    rule: "Foes notice you from as far as your light reaches, and none that can walk tires of the chase.",
    runsLast: true,
    noticeRange: () => LIGHT_RADIUS,
    afterTurn: (world) => setHunting(world, FRESH_TRAIL, ({ trail }) => trail > 0),
  },
  gloom: {
    rule: `Your light reaches only ${GLOOM_RADIUS} tiles.`,
    lightRadius: (radius, world) => (isImmune(world, "darkness") ? radius : GLOOM_RADIUS),
  },
  hollow: { rule: "A new level does not heal you.", bans: "renewal" },
  tarnish: {
    rule: "Your weapon and armor add their figures, but their own rules sleep.",
    bans: "powers",
  },
  erasure: { rule: "Your runes do not recharge.", bans: "recharge" },
  forewarning: {
    rule: "Every hunter is braced as each turn ends: no door, spear or knockback works on it.",
    afterTurn({ state }) {
      for (const creature of state.level.creatures) {
        creature.isBraced ||= creature.trail > 0;
      }
    },
  },
  toll: {
    rule: `Each flight of stairs takes ${CURSE_PERCENTS.toll}% of your max hp, but never the last.`,
    onStairs: (world) => woundPlayer(world, CURSE_PERCENTS.toll, "curse"),
  },
  spite: {
    rule: `Whatever dies beside you takes ${CURSE_PERCENTS.spite}% of your max hp, but never the last.`,
    onKill(world, slain) {
      if (isBesidePlayer(world, slain)) {
        woundPlayer(world, CURSE_PERCENTS.spite, "curse");
      }
    },
  },
  unquiet: {
    rule: "Hunters rise on the deepest level too, as they do on the climb.",
    wakesBarrow: true,
  },
  thorns: {
    rule: `Each attack that a creature survives takes ${CURSE_PERCENTS.thorns}% of your max hp, but never the last.`,
    afterAttack: (world) => woundPlayer(world, CURSE_PERCENTS.thorns, "curse"),
  },
  vigil: { rule: "You neither rest nor regenerate.", bans: "rest" },
  thirst: {
    rule: `While you are hunted, and for ${CONDITIONS.withered.turns} turns after, no item can heal you.`,
    afterTurn(world) {
      if (isHunted(world)) {
        taint(world, "withered");
      }
    },
  },
  fetters: {
    rule: "While a hunter is beside you, you cannot walk away.",
    holdsPlayer: (world, hunter) => isPressing(world, hunter) && !isImmune(world, "grasp"),
  },
  spurs: {
    rule: "Every hunter is fast: in a chase it takes an extra step before it acts.",
    beforeHunt(world, hunter) {
      const isMoving = hunter.dazed === 0 && stepsToPlayer(world, hunter) > 1;
      if (isMoving && !hunter.traits.includes("fast")) {
        chase(world, hunter);
      }
    },
  },
  loyalty: {
    rule: "A foe at a third of its hp or less adds a blow to each plain strike.",
    foeBlows: (blows, _world, { hp, maxHp }) => (hp * 3 <= maxHp ? blows + 1 : blows),
  },
  muster: { rule: "On the climb, hunters rise twice as often.", risingRate: 2 },
  silence: { rule: "You can use no consumable but those that heal at once.", bans: "effects" },
  venom: {
    rule: `A blow that leaves you at half of your hp or less poisons you for ${CONDITIONS.poisoned.turns} turns.`,
    onStruck(world) {
      const { hp, maxHp } = world.state.player;
      if (hp * 2 <= maxHp) {
        taint(world, "poisoned");
      }
    },
  },
  rally: {
    rule: "While two or more hunters are beside you, each adds a blow to each plain strike.",
    foeBlows(blows, world, foe) {
      const pressing = world.state.level.creatures.filter((other) => isPressing(world, other));
      return pressing.length > 1 && pressing.includes(foe) ? blows + 1 : blows;
    },
  },
  stifling: {
    rule: "Where you have only two ways to step, or one, foes add a blow to each plain strike.",
    foeBlows(blows, { state: { player, level } }) {
      const ways = GRID.beside(player.at).filter((tile) => isWalkable(level.tiles, tile));
      return ways.length <= 2 ? blows + 1 : blows;
    },
  },
  homage: {
    rule: "Every foe on your level that is awake and can walk hunts you, wherever you are.",
    afterTurn: (world) => setHunting(world, FRESH_TRAIL, () => true),
  },
} satisfies Record<string, Power>;

export type Curse = keyof typeof CURSES;

/** Not the rooted, who could never come and be slain, and so would forbid all rest. */
export function setHunting(
  world: RogueWorld,
  turns: number,
  hears: (it: Creature) => boolean,
): void {
  if (world.state.player.conditions.unseen) {
    return;
  }
  for (const creature of world.state.level.creatures) {
    if (hears(creature) && !hooksOf(world, creature).isRooted) {
      takeUpTrail(world, creature, turns);
    }
  }
}

function isPressing(world: RogueWorld, creature: Creature): boolean {
  return isBesidePlayer(world, creature) && moodOf(world, creature) === "hunting";
}
