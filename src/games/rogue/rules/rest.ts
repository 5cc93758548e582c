// Resting: a wait that heals quickly, and is paid for in wrath.
import { shareOf } from "../../../engine/math.js";
import { isHunted } from "./creatures/moods.js";
import { tell } from "./events.js";
import type { PlayerHooks } from "./hooks.js";
import { gearOf, heal } from "./player.js";
import type { RogueWorld } from "./world.js";
import { stir, timeToWrath } from "./wrath.js";

/** The player has waited. */
export function rest(world: RogueWorld): void {
  const { resting } = world.setup.content;
  if (restsNeeded(world) > 0 && mayRegenerate(world)) {
    regenerate(world, resting.percent);
    stir(world, resting.turns);
  }
}

export function mayRegenerate(world: RogueWorld): boolean {
  return woundsToRest(world) > 0 && !world.state.player.conditions.poisoned && !isHunted(world);
}

/** Heals a share of max hp, as far as rest can. */
export function regenerate(world: RogueWorld, percent: number): void {
  const { player } = world.state;
  const amount = Math.min(woundsToRest(world), shareOf(player.maxHp, percent));
  tell(world, { type: "regenerate", amount: heal(player, amount) });
}

/** The hp at which rest and regeneration stop. */
export function restedHp(
  { bans, restLimit }: Readonly<PlayerHooks<RogueWorld>>,
  maxHp: number,
): number {
  if (bans.includes("rest")) {
    return 0;
  }
  return restLimit < 100 ? shareOf(maxHp, restLimit) : maxHp;
}

function woundsToRest(world: RogueWorld): number {
  const { hp, maxHp } = world.state.player;
  return Math.max(0, restedHp(gearOf(world).hooks, maxHp) - hp);
}

/** What resting until healed would add. */
export function wrathOfRest(world: RogueWorld): number {
  const { resting, waking } = world.setup.content;
  const turns = restsNeeded(world) * (gearOf(world).hooks.timeRate + resting.turns);
  return Math.floor((turns - timeToWrath(world)) / waking.turns) + 1;
}

function restsNeeded(world: RogueWorld): number {
  const { percent } = world.setup.content.resting;
  const { maxHp } = world.state.player;
  return percent > 0 ? Math.ceil(woundsToRest(world) / shareOf(maxHp, percent)) : 0;
}
