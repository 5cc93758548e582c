// The pack, as an inventory screen lists it.

import { listed } from "../../../engine/text.js";
import type { Span } from "../../../kit/play/tones.js";
import type { ItemKind } from "../content/schema.js";
import type { SlotVerb } from "../frame/commands.js";
import { wornOf } from "../frame/reading.js";
import { GEAR_TRAITS, GLOAT_TURNS, worthOf } from "../frame/rulebook.js";
import type { RogueView, StackView } from "../frame/view.js";
import { examineItem } from "../frame/wording/examine.js";
import { canTemper, preview, traitsGivenUp, usualVerb } from "./preview.js";

const KIND_ORDER: readonly ItemKind[] = ["consumable", "weapon", "armor", "other"];

export const PACK_TITLES: Readonly<Record<SlotVerb, string>> = {
  equip: "Equip what?",
  use: "Use what?",
  temper: "Temper your gear with which?",
  drop: "Drop what?",
};

const DROPPING = `Drop it, and its curse lifts and your hunters gloat for ${GLOAT_TURNS} turns. To lift it again costs wrath.`;

export function isSlotVerb(command: string | undefined): command is SlotVerb {
  return command !== undefined && Object.hasOwn(PACK_TITLES, command);
}

/** By kind and best first, so that outgrown gear sinks. */
export function stacksFor(view: RogueView, verb: SlotVerb | undefined): readonly StackView[] {
  const takesAny = verb === undefined || verb === "drop";
  // Whoever drops something in a hurry means a treasure.
  const rank = ({ kind, worth }: StackView): number => {
    return worth !== undefined && verb === "drop" ? -1 : KIND_ORDER.indexOf(kind);
  };
  return view.inventory
    .filter(
      (stack) =>
        takesAny || (verb === "temper" ? canTemper(view, stack) : usualVerb(stack) === verb),
    )
    .sort((a, b) => rank(a) - rank(b) || (b.worth ?? worthOf(b)) - (a.worth ?? worthOf(a)));
}

/** Nothing, if there is something to choose. */
export function whyNoChoice(view: RogueView, verb: SlotVerb | undefined): string | undefined {
  if (stacksFor(view, verb).length > 0) {
    return undefined;
  }
  if (verb === "temper") {
    return "To temper takes a spare weapon or armor with a better figure than the one you have equipped.";
  }
  return verb ? `You carry nothing to ${verb}.` : "You carry nothing.";
}

/** Its place in the list, or the top if nothing is better than what is equipped. */
export function bestUpgrade(view: RogueView, stacks: readonly StackView[]): number {
  const gains = stacks.map((stack) => {
    const change = preview(view, "equip", stack);
    return change ? Math.max(0, change.to - change.from) : 0;
  });
  return gains.indexOf(Math.max(...gains));
}

/** What it does, and what the verb would cost. Without a verb, what its usual one would. */
export function describeStack(
  view: RogueView,
  stack: StackView,
  verb?: SlotVerb,
): { rules: string; losses: string[] } {
  const worn = wornOf(view, stack.kind);
  if (verb === "temper" && worn) {
    const kept = worn.traits?.length ? `, and keeps its rule (${listed(worn.traits)})` : "";
    const lost = stack.traits?.length ? `, and its rule with it: ${stack.rule}` : ".";
    return {
      rules: `Your ${worn.name} gains ${worthOf(stack) - worthOf(worn)}${kept}.`,
      losses: [`The ${stack.name} is broken up${lost}`],
    };
  }
  const [, ...facts] = examineItem(view, stack);
  return {
    rules: facts.filter((fact) => fact !== stack.description).join(" "),
    losses: [
      ...traitsGivenUp(view, stack).map((trait) => {
        return `You would lose ${trait}: ${GEAR_TRAITS[trait].rule}`;
      }),
      ...(stack.worth === undefined ? [] : [DROPPING]),
    ],
  };
}

/** The name has the figure, so this is what a figure cannot say. */
export function effectOf({ traits, effect, curse }: StackView): string {
  return traits?.join(", ") ?? effect ?? curse ?? "";
}

/** What the verb would do to the player's figures. */
export function outcomeOf(view: RogueView, verb: SlotVerb | undefined, stack: StackView): Span {
  if (stack.worth !== undefined) {
    const left = `stake ${view.stake} → ${view.stake - stack.worth}`;
    return verb === "drop" ? [left, "bad"] : ["cursed", "warning"];
  }
  const change = verb && preview(view, verb, stack);
  if (!change) {
    return [stack.equipped ? "equipped" : "", "strong"];
  }
  const { figure, from, to } = change;
  if (to === from) {
    return [`${figure} stays ${from}`, "faint"];
  }
  const verdict = to > from ? "good" : "bad";
  return [
    `${figure} ${from} → ${to}`,
    verb !== "temper" && isTradeOff(view, stack) ? "plain" : verdict,
  ];
}

/** Whether a trait comes or goes with it, so that its figure alone does not say if it is better. */
function isTradeOff(view: RogueView, stack: StackView): boolean {
  const worn = wornOf(view, stack.kind);
  return String(stack.traits ?? []) !== String(worn?.traits ?? []);
}
