// Resting: a wait that heals quickly, and is paid for in wrath.
import { shareOf } from "../../../engine/math.js";
import { isHunted } from "./creatures/moods.js";
import { gearOf, healShare, isBanned } from "./player.js";
import type { RogueWorld } from "./world.js";
import { stir, timeToWrath } from "./wrath.js";

/** The player has waited. */
export function rest(world: RogueWorld): void {
  const { resting } = world.setup.content;
  if (restsNeeded(world) > 0 && mayRegenerate(world)) {
    healShare(world, resting.percent, "regenerate");
    stir(world, resting.turns);
  }
}

export function mayRegenerate(world: RogueWorld): boolean {
  return !world.state.player.conditions.poisoned && !isHunted(world) && !isBanned(world, "rest");
}

/** What resting until healed would add. */
export function wrathOfRest(world: RogueWorld): number {
  const { resting, waking } = world.setup.content;
  const turns = restsNeeded(world) * (gearOf(world).hooks.timeRate + resting.turns);
  return Math.floor((turns - timeToWrath(world)) / waking.turns) + 1;
}

function restsNeeded(world: RogueWorld): number {
  const { player } = world.state;
  const percent = isBanned(world, "rest") ? 0 : world.setup.content.resting.percent;
  return percent > 0 ? Math.ceil((player.maxHp - player.hp) / shareOf(player.maxHp, percent)) : 0;
}
