import type { SlotVerb } from "../../games/rogue/commands.js";
import type { RogueView, StackView } from "../../games/rogue/frame.js";
import { isGear } from "../../games/rogue/items/facts.js";

export interface Change {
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
    return { figure: "hp", from: player.hp, to: Math.min(player.maxHp, player.hp + stack.heals) };
  }
  if (!isGear(stack.kind)) {
    return undefined;
  }
  const figure = stack.kind === "weapon" ? "attack" : "defense";
  const base = stack.kind === "weapon" ? player.baseAttack : player.baseDefense;
  if (verb === "equip" && !stack.equipped) {
    return { figure, from: player[figure], to: base + (stack[figure] ?? 0) };
  }
  if (verb === "drop" && stack.equipped && stack.count === 1) {
    return { figure, from: player[figure], to: base };
  }
  return undefined;
}
