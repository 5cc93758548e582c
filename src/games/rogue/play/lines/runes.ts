// Runes as line mode says them: what is known, what is offered, and what can be done now.
import { DIRECTION_NAMES, describeOffset } from "../../../../engine/grid.js";
import { capitalized, listed } from "../../../../engine/text.js";
import type { RogueView, RuneView } from "../../frame/view.js";
import { describeCharges, describeOffer, describeRune } from "../../frame/wording/runestones.js";
import { movesOf, type RuneMove, runeNamesIn, runesOffered, stepsWithRunes } from "../runes.js";

export function describeRunes(view: RogueView): string[] {
  const { runes, runestone, player } = view;
  const known = runes.map((rune) => [describeRune(rune), ...howToUse(rune)].join(" "));
  return [
    ...(known.length > 0 ? known : ["You know no rune yet."]),
    ...describeOpenMoves(view, () => true),
    ...(runestone ? [`The runestone (${describeOffset(player, runestone)}) offers:`] : []),
    ...describeChoice(view),
  ];
}

/** The runestone's offer, and how to take it. */
export function describeChoice(view: RogueView): string[] {
  const offer = view.runestone ? describeOffer(view.runestone) : [];
  const numbers = offer.map((_, index) => String(index + 1));
  const first = runesOffered(view) ? "Say" : "Say travel rune, and then";
  return offer.length > 0 ? [...offer, `${first} learn ${listed(numbers, "or")}.`] : [];
}

function howToUse({ type, use }: RuneView): string[] {
  return use === "passive" ? [] : [`Say invoke ${type}${use === "aimed" ? " DIRECTION" : ""}.`];
}

/** In full, each move that would do something to a creature. */
export function describeStrikes(view: RogueView): string[] {
  return describeOpenMoves(view, ({ hits }) => hits.length > 0);
}

/** The other invocations, by their commands alone. */
export function describeManeuvers(view: RogueView): string[] {
  const commands = view.runes.flatMap((rune) => {
    const moves = movesOf(view, rune).filter(({ hits }) => hits.length === 0);
    return moves.length > 0 ? [spoken(rune, moves)] : [];
  });
  return commands.length > 0 ? [`You can ${commands.join("; ")}.`] : [];
}

function describeOpenMoves(view: RogueView, isWanted: (move: RuneMove) => boolean): string[] {
  const steps = stepsWithRunes(view)
    .filter(isWanted)
    .map((move) => `${waysOf([move])} would set off ${runeNamesIn(view, move)}: ${move.outcome}.`);
  const invocations = view.runes.flatMap((rune) => {
    const moves = movesOf(view, rune).filter(isWanted);
    return moves.map((move) => `If you ${spoken(rune, [move])}: ${move.outcome}.`);
  });
  return [...steps.map(capitalized), ...invocations];
}

/** As a player would type it. A lone letter is hard to hear. */
function spoken({ type }: RuneView, moves: readonly RuneMove[]): string {
  return `invoke ${type} ${waysOf(moves)}`.trimEnd();
}

function waysOf(moves: readonly RuneMove[]): string {
  const ways = moves.flatMap(({ direction }) => (direction ? [DIRECTION_NAMES[direction]] : []));
  return listed(ways, "or");
}

/** As in "Vault: 0 of 1 charge." A recharge has its own message. */
export function describeChargesSpent(before: RogueView, now: RogueView): string[] {
  const changed = now.runes.filter(({ type, charges }) => {
    return before.runes.some((old) => old.type === type && old.charges > charges);
  });
  return changed.map((rune) => `${capitalized(rune.name)}: ${describeCharges(rune)}.`);
}

export function describeNewRunes(before: RogueView, now: RogueView): string[] {
  return now.runes.slice(before.runes.length).flatMap(howToUse);
}
