// The player's runes as a screen offers them: their keys, their charges, and what each move would do.
import {
  DIRECTION_NAMES,
  type Direction,
  describeOffset,
  readDirection,
  samePoint,
} from "../../../engine/grid.js";
import { capitalized, counted, listed } from "../../../engine/text.js";
import type { Key } from "../../../kit/play/keys.js";
import type { Span } from "../../../kit/play/tones.js";
import { isFelt, marks } from "../frame/reading.js";
import type { CreatureView, Hit, MoveView, RogueView, RuneFacts, RuneView } from "../frame/view.js";
import { theCreature } from "../frame/wording/creatures.js";

/** The digits that do not walk. Runes are kept for good and in order, so a rune's key never changes. */
export const RUNE_KEYS: readonly Key[] = ["1", "3", "7", "9", "0"];

export const RUNE_USES: Readonly<Record<RuneFacts["use"], string>> = {
  aimed: "aimed",
  invoked: "invoked",
  passive: "works by itself",
};

export interface RuneMove extends MoveView {
  /** None for a rune that is not aimed. */
  readonly direction: Direction | undefined;
  /** What it would do, as in "the rat takes 7 and falls; you go 2 east". */
  readonly outcome: string;
}

/** A rune that waits for its direction, or for its key again. */
export interface Aim {
  readonly rune: RuneView;
  readonly moves: readonly RuneMove[];
}

export function activeRunes({ runes }: RogueView): RuneView[] {
  return runes.filter(({ use }) => use !== "passive");
}

/** Those that can be invoked come first. */
export function runesInOrder(view: RogueView): RuneView[] {
  return [...activeRunes(view), ...view.runes.filter(({ use }) => use === "passive")];
}

export function keyOfRune(view: RogueView, rune: RuneView): Key | undefined {
  return RUNE_KEYS[activeRunes(view).indexOf(rune)];
}

export function runeForKey(view: RogueView, key: Key): RuneView | undefined {
  return activeRunes(view)[RUNE_KEYS.indexOf(key)];
}

/** As in "1/2". Empty for a rune that needs none. */
export function chargesOf({ charges, maxCharges }: RuneView): Span {
  return [maxCharges > 0 ? `${charges}/${maxCharges}` : "", charges > 0 ? "rune" : "faint"];
}

export function isSpent({ charges, maxCharges }: RuneView): boolean {
  return maxCharges > 0 && charges === 0;
}

/** The runes of the stone that the player stands on, unless it has none left to teach. */
export function runesOffered({ runestone, player }: RogueView): readonly RuneFacts[] | undefined {
  return runestone?.runes.length && samePoint(runestone, player) ? runestone.runes : undefined;
}

/** Every way in which it can be invoked now. */
export function movesOf(view: RogueView, { type }: RuneFacts): RuneMove[] {
  return movesBy(view, "invoke").filter(({ command }) => command.split(" ")[1] === type);
}

/** The plain steps and blows that would set off a rune. */
export function stepsWithRunes(view: RogueView): RuneMove[] {
  return movesBy(view, "move");
}

/** The names of the runes that take part in it. */
export function runeNamesIn(view: RogueView, { runes }: MoveView): string {
  return listed(view.runes.filter(({ type }) => runes.includes(type)).map(({ name }) => name));
}

/** Nothing, if it can be invoked now. */
export function whyNotInvoked(view: RogueView, rune: RuneView): string | undefined {
  const name = capitalized(rune.name);
  if (rune.use === "passive") {
    return `${name} works by itself. ${rune.rule}`;
  }
  if (movesOf(view, rune).length > 0) {
    return undefined;
  }
  return `${name} ${isSpent(rune) ? "has no charge" : "can do nothing from here"}. ${rune.rule}`;
}

/** What comes of giving a readied rune this direction, or none. Nothing, if that only puts it away. */
export function aimedToward(
  { rune, moves }: Aim,
  direction: Direction | undefined,
): { command: string } | { reason: string } | undefined {
  const move = moves.find((it) => it.direction === direction);
  if (move) {
    return { command: move.command };
  }
  return direction && rune.use === "aimed"
    ? { reason: `${capitalized(rune.name)} can do nothing to the ${DIRECTION_NAMES[direction]}.` }
    : undefined;
}

export function labelOf({ direction }: RuneMove): string {
  return direction ? capitalized(DIRECTION_NAMES[direction]) : "Here";
}

function movesBy(view: RogueView, verb: "invoke" | "move"): RuneMove[] {
  return view.moves.flatMap((move) => {
    const words = move.command.split(" ");
    const direction = readDirection(words[verb === "move" ? 1 : 2]);
    return words[0] === verb ? [{ ...move, direction, outcome: outcomeOf(view, move) }] : [];
  });
}

function outcomeOf(view: RogueView, { to, hits }: MoveView): string {
  const parts = hits.flatMap((hit) => describeHit(view, hit) ?? []);
  if (!samePoint(to, view.player)) {
    parts.push(`you go ${describeOffset(view.player, to)}`);
  }
  const attackers = view.creatures.filter((foe) => !hits.some((hit) => foils(hit, foe)));
  if (attackers.some(({ intent }) => intent && isFelt(view, intent) && marks(intent, to))) {
    parts.push("you end on a marked tile");
  }
  return parts.join("; ") || "you stay where you are";
}

/** A foe that falls, is dazed or is moved forgets what it has announced. */
function foils(hit: Hit, foe: CreatureView): boolean {
  return hit.id === foe.id && (hit.damage >= foe.hp || hit.dazed > 0 || !samePoint(hit, foe));
}

/** With its place, if another in sight is called the same. */
function nameAmong({ creatures, player }: RogueView, foe: CreatureView): string {
  const name = theCreature(foe);
  const hasNamesake = creatures.some((other) => other !== foe && theCreature(other) === name);
  return hasNamesake ? `${name} (${describeOffset(player, foe)})` : name;
}

function describeHit(view: RogueView, hit: Hit): string | undefined {
  const foe = view.creatures.find(({ id }) => id === hit.id);
  if (!foe) {
    return undefined;
  }
  if (hit.damage >= foe.hp) {
    return `${nameAmong(view, foe)} takes ${hit.damage} and falls`;
  }
  const effects = [
    hit.damage > 0 && `takes ${hit.damage}`,
    !samePoint(hit, foe) && `is moved ${describeOffset(foe, hit)}`,
    hit.dazed > 0 && `loses ${counted(hit.dazed, "turn")}`,
  ].filter((effect) => effect !== false);
  return effects.length > 0 ? `${nameAmong(view, foe)} ${listed(effects)}` : undefined;
}
