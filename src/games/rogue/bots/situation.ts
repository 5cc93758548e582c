import { DIRECTIONS } from "../../../engine/grid.js";
import type { Stream } from "../../../engine/random.js";
import { MOVES } from "../frame/commands.js";
import type { KnownLevel } from "../frame/known-level.js";
import { struckByStep } from "../frame/reading.js";
import type { Effect } from "../frame/rulebook.js";
import { GRID } from "../frame/terrain.js";
import type { CreatureView, ItemFacts, StackView, TombView } from "../frame/view.js";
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
  readonly greed: Greed;
  /** The family of runes that the bot favors. */
  readonly family: string | undefined;
  readonly random: Stream;
}

export interface Greed {
  /** What it would gain on balance by robbing this tomb, with so many hp. */
  tomb(situation: Situation, tomb: TombView, hp: number): number;
  /** Likewise by carrying this treasure out, after so many more levels of the way down. */
  treasure(
    situation: Situation,
    treasure: ItemFacts & { wrath?: number },
    levelsDown: number,
  ): number;
}

/** What tactics keep from turn to turn. It starts afresh on each level. */
export interface BotMemory {
  /** Turns spent on hunters since the last blow. */
  turnsWaited: number;
  /** The last turn on which one was in sight. */
  huntersSeenAt: number;
  /** Turns spent waiting for creatures to repopulate the level. */
  turnsCamped: number;
  /** The nearest that it has come to the stairs since the count of kills was last `kills`. */
  progress: { readonly kills: number; readonly steps: number; turnsStalled: number } | undefined;
  /** Turns spent in sight of hunters since the count of kills was last `kills`. */
  deadlock: { readonly kills: number; turns: number } | undefined;
  /** The inventory when gear was last compared. */
  packSeen: readonly StackView[] | undefined;
  /** Where the items worth fetching lie, and the lists that they were chosen by. */
  loot: (Pick<Outlook, "items" | "inventory"> & { readonly tiles: readonly number[] }) | undefined;
  /** Whether a rest has begun, which then goes on past the hp that would start one. */
  isResting: boolean;
  /** Whether the vault's guard has been seen, and is too strong. */
  isVaultDeclined: boolean;
  /** The tomb to rob next, and what it was chosen by. */
  raid:
    | (Pick<Outlook, "tombs" | "inventory"> & {
        readonly hp: number;
        readonly isHomeward: boolean;
        readonly tomb: TombView | undefined;
      })
    | undefined;
  /** Whether nothing is left to do here but to take the stairs. */
  isCleared: boolean;
  hasLaidSnare: boolean;
  /** Turns spent going after creatures that do not hunt. */
  turnsStalked: number;
  /** The tile where the creature being stalked was last seen. */
  quarry: number | undefined;
  /** The tile that a patrol is heading for. */
  beat: number | undefined;
}

/** Gives a command, or nothing to leave the turn to the next tactic. */
export type Tactic = (situation: Situation) => string | undefined;

/** The command to use the first of these that the pack has, and that would help. */
export function useOneOf(
  { inventory, commands }: Outlook,
  effects: readonly Effect[],
): string | undefined {
  for (const effect of effects) {
    const stack = inventory.find((held) => held.effect === effect);
    if (stack && commands.includes(`use ${stack.slot}`)) {
      return use(stack);
    }
  }
  return undefined;
}

export function use(stack: StackView | undefined): string | undefined {
  return stack && `use ${stack.slot}`;
}

/** Whether the frame offers a plain step. Webs, grips and curses may all forbid one. */
export function canWalk({ view, here }: Situation): boolean {
  return DIRECTIONS.some((way) => {
    return view.commands.includes(MOVES[way]) && !struckByStep(view, GRID.neighbor(here, way));
  });
}

/** The tiles beside the player that a step would really take them to, at no price. */
export function openSteps(situation: Situation): number[] {
  const { view, here, level } = situation;
  const tiles = canWalk(situation) ? GRID.beside(here) : [];
  return tiles.filter((tile) => level.isSafe(tile) && !struckByStep(view, tile));
}
