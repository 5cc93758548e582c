// Runes as they are offered, carried and used.
import { describeOffset, samePoint } from "../../../../engine/grid.js";
import { counted, listed } from "../../../../engine/text.js";
import type { MoveView, RogueView, RuneFacts, RunestoneView, RuneView } from "../view.js";
import { theCreature } from "./creatures.js";

/** As in "1 of 2 charges". Empty if it needs none. */
export function describeCharges(rune: RuneFacts | RuneView): string {
  const most = counted(rune.maxCharges, "charge");
  if (rune.maxCharges === 0) {
    return "";
  }
  return "charges" in rune ? `${rune.charges} of ${most}` : most;
}

/** As in "Lunge (wind, passive)". */
function titleOf(rune: RuneFacts | RuneView): string {
  const facts = [rune.family, rune.use === "passive" ? "passive" : "", describeCharges(rune)];
  return `${rune.name} (${facts.filter(Boolean).join(", ")})`;
}

export function describeRune(rune: RuneFacts | RuneView): string {
  return `${titleOf(rune)}: ${rune.rule}`;
}

/** A title, then the facts. */
export function examineRune(rune: RuneFacts | RuneView): string[] {
  return [`${titleOf(rune)}.`, rune.rule, rune.description].filter((line) => line !== "");
}

/** Numbered as `learn` takes them. */
export function describeOffer({ runes }: RunestoneView): string[] {
  return runes.map((rune, index) => `${index + 1}. ${describeRune(rune)}`);
}

export function examineRunestone({ player }: RogueView, stone: RunestoneView): string[] {
  return [
    `A runestone: ${describeOffset(player, stone)}.`,
    "Stand on it to learn one of its runes, for good.",
    ...describeOffer(stone),
  ];
}

export function describeRunestoneUnderfoot({ runes }: RunestoneView): string {
  const names = runes.map(({ name }) => name);
  return `A runestone is here. Learn one rune, for good: ${listed(names, "or")}.`;
}

/** As in "slays the rat, and leaves you 2 east". */
export function describeMove(view: RogueView, { to, hits }: MoveView): string {
  const effects = hits.flatMap((hit) => {
    const foe = view.creatures.find(({ id }) => id === hit.id);
    if (!foe) {
      return [];
    }
    const name = theCreature(foe);
    if (hit.damage >= foe.hp) {
      return [`slays ${name}`];
    }
    const parts = [
      hit.damage > 0 && ((who: string) => `hits ${who} for ${hit.damage}`),
      !samePoint(hit, foe) && ((who: string) => `moves ${who} ${describeOffset(foe, hit)}`),
      hit.dazed > 0 && ((who: string) => `dazes ${who} for ${counted(hit.dazed, "turn")}`),
    ].filter((part) => part !== false);
    return parts.map((part, index) => part(index === 0 ? name : "it"));
  });
  const step = samePoint(to, view.player) ? [] : [`takes you ${describeOffset(view.player, to)}`];
  return listed([...step, ...effects]);
}
