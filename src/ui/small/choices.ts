// The extended rules' figures and choices, in words.
import { withCommas } from "../../engine/text.js";
import type { Range } from "../../games/small/content-types.js";
import { STATS } from "../../games/small/extended/hero.js";
import { SPECIALS } from "../../games/small/extended/specials.js";
import type {
  Choice,
  Door,
  ExtendedView,
  Foe,
  RoomKind,
} from "../../games/small/extended/types.js";
import { amountOf, describeLack } from "../../games/small/extended/wording.js";
import type { Key } from "../keys.js";

export const ROOMS: Readonly<Record<RoomKind, { name: string; about: string }>> = {
  enemy: { name: "enemy", about: "a fight, for gold and attack" },
  lair: { name: "lair", about: "a harder fight, for much more gold" },
  trap: { name: "trap", about: "no fight, but it hurts" },
  item: { name: "chest", about: "a free find, unless it is a mimic" },
  merchant: { name: "merchant", about: "wares for gold" },
  shrine: { name: "shrine", about: "a lasting gift, at a price" },
  fountain: { name: "fountain", about: "healing, now or for later" },
  camp: { name: "camp", about: "rest, or a keener blade" },
  fork: { name: "fork", about: "one room less, or one more" },
  boss: { name: "boss", about: "the keeper of the stairs" },
};

/** Commands with no figures to show. */
const NOTES: ReadonlyMap<string, string> = new Map([
  ["open", "a free find, unless it is a mimic"],
  ["shortcut", "skip the next room"],
  ["detour", "one more room, of any kind"],
  ["next", "down the stairs, where a rest restores all hp"],
]);

/** Each has the same key wherever it comes up, so that a key pressed once too often does no harm. */
const KEYS: ReadonlyMap<string, Key> = new Map([
  ["strike", "s"],
  ["guard", "g"],
  ["special", "x"],
  ["drink", "d"],
  ["left", "l"],
  ["right", "r"],
  ["next", "n"],
]);

/** A room's own offers get numbers. They come first among the choices. */
export function keyOf({ command }: Choice, index: number): Key {
  return KEYS.get(command) ?? String(index + 1);
}

/** What a choice comes to, or why it cannot be had. */
export function describeChoice(choice: Choice, { enemy }: ExtendedView): string {
  const { command, door, deals, takes, changes = {}, risk, lacks } = choice;
  if (door) {
    return describeDoor(door);
  }
  const parts = deals ? [`deal ${spanOf(deals)}`] : [];
  if (command === "special" && enemy?.announced) {
    parts.push("break its attack");
  } else if (takes) {
    parts.push(`take ${spanOf(takes)}`);
  }
  for (const stat of STATS) {
    const amount = changes[stat] ?? 0;
    if (amount !== 0) {
      parts.push(`${amount > 0 ? "+" : "-"}${amountOf(stat, Math.abs(amount))}`);
    }
  }
  if (risk) {
    parts.push(`${risk.chance}% risk of ${risk.damage} damage`);
  }
  if (lacks) {
    // A price is worth knowing even when it cannot be paid.
    return takes ? describeLack(lacks) : `${parts.join(", ")} (${describeLack(lacks)})`;
  }
  return parts.join(", ") || (NOTES.get(command) ?? "no change");
}

function describeDoor({ kind, enemy }: Door): string {
  const { name, about } = ROOMS[kind];
  if (!enemy) {
    return `${name}: ${about}`;
  }
  return `${kind === "enemy" ? "" : `${name}, `}${enemy.name}: ${describeFoe(enemy)}`;
}

function describeFoe({ maxHp, damage, gold, specials }: Foe): string {
  const figures = [
    `${withCommas(maxHp)} hp`,
    `damage ${withCommas(damage)}`,
    amountOf("gold", gold),
  ];
  return [...figures, ...new Set(specials)].join(", ");
}

/** The announced special and its rule, if there is one. */
export function describeThreat({ enemy }: ExtendedView): string | undefined {
  const special = enemy?.announced && SPECIALS[enemy.announced];
  return special ? `Next: ${special.name}. ${special.rule}` : undefined;
}

function spanOf({ min, max }: Range): string {
  return min === max ? withCommas(min) : `${withCommas(min)}-${withCommas(max)}`;
}
