import type { SlotVerb } from "../frame/commands.js";
import { wornOf } from "../frame/reading.js";
import { GEAR_TRAITS, type GearTrait, isGear, worthOf } from "../frame/rulebook.js";
import type { RogueView, StackView } from "../frame/view.js";

interface Change {
  readonly figure: "attack" | "defense" | "hp";
  readonly from: number;
  readonly to: number;
}

/** What one usually does with such an item. */
export function usualVerb({ kind }: StackView): SlotVerb | undefined {
  if (kind === "consumable") {
    return "use";
  }
  return isGear(kind) ? "equip" : undefined;
}

/** What a command on a stack would do to the player's figures, if it touches any. */
export function preview(view: RogueView, verb: SlotVerb, stack: StackView): Change | undefined {
  const { player } = view;
  if (verb === "use" && stack.heals !== undefined) {
    const healed = player.conditions.withered ? 0 : stack.heals;
    return { figure: "hp", from: player.hp, to: Math.min(player.maxHp, player.hp + healed) };
  }
  if (!isGear(stack.kind)) {
    return undefined;
  }
  const figure = stack.kind === "weapon" ? "attack" : "defense";
  const base = player[figure] - (wornOf(view, stack.kind)?.[figure] ?? 0);
  if ((verb === "equip" && !stack.equipped) || (verb === "temper" && canTemper(view, stack))) {
    return { figure, from: player[figure], to: base + (stack[figure] ?? 0) };
  }
  if (verb === "drop" && stack.equipped && stack.count === 1) {
    return { figure, from: player[figure], to: base };
  }
  return undefined;
}

/** Whether it is a spare with a better figure than the gear of its kind that is equipped. */
export function canTemper(view: RogueView, stack: StackView): boolean {
  const worn = wornOf(view, stack.kind);
  return worn !== undefined && worthOf(stack) > worthOf(worn);
}

/** Whether to equip it would raise a figure, and give up no trait. */
export function isUpgrade(view: RogueView, stack: StackView): boolean {
  const change = preview(view, "equip", stack);
  return change !== undefined && change.to > change.from && traitsGivenUp(view, stack).length === 0;
}

/** The traits of the equipped gear that this stack would replace, and that it lacks. */
export function traitsGivenUp(view: RogueView, stack: StackView): GearTrait[] {
  const worn = wornOf(view, stack.kind);
  return (Object.keys(GEAR_TRAITS) as GearTrait[]).filter((trait) => {
    return worn?.traits?.includes(trait) && !stack.traits?.includes(trait);
  });
}
