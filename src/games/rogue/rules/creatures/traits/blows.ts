// How a creature strikes, and what comes with its blows.
import { pick } from "../../../../../engine/random.js";
import { CONDITIONS } from "../../../frame/conditions.js";
import { GRID, isUnbarred } from "../../../frame/terrain.js";
import { tell, tellDeed, whoIs } from "../../events.js";
import { placePlayer } from "../../footing.js";
import { harmPlayer } from "../../harm.js";
import { itemRow, named } from "../../items/facts.js";
import { takeOne } from "../../items/pack.js";
import { isBesidePlayer, isTaken } from "../../occupancy.js";
import { isImmune, taint } from "../../player.js";
import type { Trait } from "../../world.js";
import { lineAtPlayer } from "../intents.js";
import { loseTrail, moodOf, notice, seesPlayer } from "../moods.js";

export const BLOWS = {
  reaching: {
    rule: "It also strikes from 2 tiles away, in a line.",
    epithet: "long-armed",
    seeksLine: true,
    strikesFromAfar(world, creature) {
      return seesPlayer(world, creature) && lineAtPlayer(world, creature, 2) !== undefined;
    },
  },
  piercing: {
    rule: "Its blows ignore half of your armor.",
    epithet: "keen",
    playerDefense: (defense, baseDefense) => defense - Math.floor((defense - baseDefense) / 2),
  },
  holding: {
    rule: "While it is beside you, you cannot walk away.",
    epithet: "grasping",
    holdsPlayer(world, creature) {
      const isHunting = moodOf(world, creature) === "hunting";
      return isHunting && isBesidePlayer(world, creature) && !isImmune(world, "grasp");
    },
  },
  raging: {
    rule: "At half of its hp or less, it strikes twice a turn.",
    epithet: "raging",
    blows: (blows, _world, { hp, maxHp }) => (hp * 2 <= maxHp ? blows * 2 : blows),
  },
  thieving: {
    rule: "Beside you, its blow steals a consumable. It then runs, and drops the loot when slain.",
    afterStrike(world, thief, { isBeside }) {
      const { content } = world.setup;
      const { player, random } = world.state;
      const wanted = player.pack.filter(({ type }) => itemRow(content, type).kind === "consumable");
      if (!isBeside || isImmune(world, "grasp") || wanted.length === 0) {
        return;
      }
      const stack = pick(random, wanted);
      takeOne(world, stack);
      thief.stolen = { type: stack.type, bonus: stack.bonus };
      const { item, name: itemName } = named(content, stack);
      tell(world, { type: "steal", item, itemName, ...whoIs(world, thief) });
      loseTrail(thief);
      notice(world, thief);
    },
  },
  venomous: {
    rule: `Its blow poisons you for ${CONDITIONS.poisoned.turns} turns.`,
    epithet: "venomous",
    afterStrike: (world) => taint(world, "poisoned"),
  },
  withering: {
    rule: `After its blow, no item can heal you for ${CONDITIONS.withered.turns} turns.`,
    epithet: "withering",
    afterStrike: (world) => taint(world, "withered"),
  },
  shoving: {
    rule: "Beside you, its blow drives you back a tile, or hurts twice if there is no room.",
    epithet: "crushing",
    afterStrike(world, creature, { isBeside, damage }) {
      if (!isBeside || isImmune(world, "grasp")) {
        return;
      }
      const { player, level } = world.state;
      const tile = GRID.beyond(creature.at, player.at);
      if (isTaken(world, tile) || !isUnbarred(level.tiles, tile)) {
        harmPlayer(world, creature, damage, "crush");
      } else {
        tellDeed(world, creature, "shoved");
        placePlayer(world, tile);
      }
    },
  },
} satisfies Record<string, Trait>;
