import { stepsApart } from "../../../engine/grid.js";
import type { Stream } from "../../../engine/random.js";
import type { KnownLevel } from "../frame/known-level.js";
import { struckByStep, wears } from "../frame/reading.js";
import { type Effect, has } from "../frame/rulebook.js";
import { GRID } from "../frame/terrain.js";
import type { CreatureView, StackView } from "../frame/view.js";
import type { Navigator } from "./navigator.js";
import type { Outlook } from "./outlook.js";
import type { Trip } from "./trip.js";

/** All that a tactic has to go on. */
export interface Situation {
  readonly view: Outlook;
  /** The player's tile. */
  readonly here: number;
  /** The creatures in sight that hunt the player. */
  readonly hunters: readonly CreatureView[];
  /** Those of them that act this turn. */
  readonly threats: readonly CreatureView[];
  readonly turn: number;
  readonly level: KnownLevel;
  readonly navigator: Navigator;
  readonly trip: Trip;
  readonly memory: BotMemory;
  readonly random: Stream;
}

/** What tactics keep from turn to turn. It starts afresh on each level. */
export interface BotMemory {
  /** Turns spent on hunters since the last blow. */
  turnsWaited: number;
  /** Turns spent waiting for creatures to repopulate the level. */
  turnsCamped: number;
  /** Turns spent going around hunters on the climb. */
  turnsSkirted: number;
  /** Turns spent in sight of hunters since the count of kills was last `kills`. */
  deadlock?: { readonly kills: number; turns: number };
  /** The inventory when gear was last compared. */
  packSeen?: readonly StackView[];
  /** The items worth fetching, and the lists that they were chosen by. */
  loot?: Pick<Outlook, "items" | "inventory"> & { readonly wanted: Outlook["items"] };
  /** Whether a rest has begun, which then goes on past the hp that would start one. */
  isResting?: boolean;
  /** Whether the vault's guard has been seen, and is too strong. */
  isVaultDeclined?: boolean;
  /** The seal of the tomb that it is making for. */
  tomb?: number;
  /** The tile where the creature being stalked was last seen. */
  quarry?: number | undefined;
  /** The tile that a patrol is heading for. */
  beat?: number | undefined;
}

/** Gives a command, or nothing to leave the turn to the next tactic. */
export type Tactic = (situation: Situation) => string | undefined;

/** The command to use the first of these that the pack has. */
export function useOneOf({ inventory }: Outlook, effects: readonly Effect[]): string | undefined {
  for (const effect of effects) {
    const stack = inventory.find((held) => held.effect === effect);
    if (stack) {
      return use(stack);
    }
  }
  return undefined;
}

export function use(stack: StackView | undefined): string | undefined {
  return stack && `use ${stack.slot}`;
}

export function canWalk({ view, hunters }: Situation): boolean {
  const isGripped = hunters.some((foe) => {
    return has(foe, "holding") && foe.mood === "hunting" && stepsApart(foe, view.player) === 1;
  });
  return !view.player.conditions.stuck && (!isGripped || wears(view, "slippery"));
}

/** The tiles beside the player that a step would really take them to, at no price. */
export function openSteps(situation: Situation): number[] {
  const { view, here, level } = situation;
  const tiles = canWalk(situation) ? GRID.beside(here) : [];
  return tiles.filter((tile) => level.isSafe(tile) && !struckByStep(view, tile));
}
