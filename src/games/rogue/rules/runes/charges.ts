// Spending a rune's charges, and the deeds that bring them back. Waiting is never one.

import { rowOf } from "../../../../engine/game.js";
import type { AttackEvent, RogueEvent } from "../../frame/events.js";
import { tell } from "../events.js";
import type { KnownRune } from "../plans/plan.js";
import { gearOf, isBanned } from "../player.js";
import type { Rune } from "../state.js";
import type { RogueWorld } from "../world.js";
import { dodges } from "./aiming.js";

/** What a turn held. */
interface Turn {
  readonly events: readonly RogueEvent[];
  /** Whether the player left the marks of an announced attack. */
  readonly isDodge: boolean;
}

interface Recharge {
  /** What the player is told. */
  readonly rule: string;
  /** The charges that the turn gives back. */
  readonly earned: (turn: Turn) => number;
}

const ALL = Number.POSITIVE_INFINITY;

/** A fall does not count, or one rune and one chasm would slay everything. */
function killingBlows({ events }: Turn): number {
  return events.filter((event, index) => {
    return event.type === "kill" && event.xp > 0 && events[index - 1]?.type === "attack";
  }).length;
}

function isBlowOnPlayer(event: RogueEvent): event is AttackEvent {
  return event.type === "attack" && event.target === "player";
}

function robs({ events }: Turn): boolean {
  return events.some(({ type }) => type === "graves");
}

export const RECHARGES: Readonly<Record<string, Recharge>> = {
  kill: { rule: "Recharge: a killing blow.", earned: killingBlows },
  dodge: {
    rule: "Recharge: a dodge or a robbery.",
    earned: (turn) => (robs(turn) ? ALL : Number(turn.isDodge)),
  },
  beset: {
    rule: "Recharge: two foes hit you at once.",
    earned({ events }) {
      const blows = events.filter(isBlowOnPlayer);
      return Number(blows.some(({ attacker }) => attacker !== blows[0]?.attacker));
    },
  },
  robbery: {
    rule: "Recharge: a robbery or a new depth.",
    earned(turn) {
      return robs(turn) || turn.events.some((it) => it.type === "stairs" && it.isNew) ? ALL : 0;
    },
  },
  depth: {
    rule: "Recharge: a new depth.",
    earned: ({ events }) => (events.some((it) => it.type === "stairs" && it.isNew) ? ALL : 0),
  },
};

export function spendCharge(world: RogueWorld, rune: Rune): void {
  rune.charges = Math.max(0, rune.charges - 1);
  tellOfRune(world, "rune", rune);
}

/** Whether the player has just left the marks of an attack that is still to come. */
export function hasDodged({ state: { player, level } }: RogueWorld, from: number): boolean {
  return (
    player.runes.length > 0 && level.creatures.some(({ intent }) => dodges(intent, from, player.at))
  );
}

function isFull({ rune, row }: KnownRune): boolean {
  return rune.charges >= row.charges;
}

/** Pays for the deeds of the turn that is ending. */
export function recharge(world: RogueWorld, runes: readonly KnownRune[], isDodge: boolean): void {
  if (runes.every(isFull) || isBanned(world, "recharge")) {
    return;
  }
  const turn = { events: world.cache.events, isDodge };
  const fillsAll = gearOf(world).hooks.killsFillRunes && killingBlows(turn) > 0;
  const earnedBy = (deed: string): number => (fillsAll ? ALL : rowOf(RECHARGES, deed).earned(turn));
  for (const { rune, row } of runes) {
    const earned = rune.charges < row.charges ? earnedBy(row.recharge) : 0;
    if (earned > 0) {
      rune.charges = Math.min(row.charges, rune.charges + earned);
      tellOfRune(world, "recharge", rune);
    }
  }
}

export function tellOfRune(
  world: RogueWorld,
  type: "rune" | "recharge" | "learn",
  rune: Rune,
): void {
  const { name } = rowOf(world.setup.content.runes, rune.type);
  world.cache.runes = null;
  tell(world, { type, rune: rune.type, name, charges: rune.charges });
}
