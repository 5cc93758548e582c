import type { ItemKind } from "../../content/schema.js";
import type { RogueView, StackView } from "../view.js";

export const KIND_TAGS: Readonly<Record<ItemKind, string>> = {
  weapon: "[Weapon]",
  armor: "[Armor]",
  consumable: "[Consumable]",
  other: "",
};

export function nameWithCount({ name, count }: Pick<StackView, "name" | "count">): string {
  return count > 1 ? `${name} (x${count})` : name;
}

export function describeInventory({ inventory }: RogueView): string[] {
  if (inventory.length === 0) {
    return ["You carry nothing."];
  }
  return inventory.map((stack) => {
    const label = `${KIND_TAGS[stack.kind]} ${nameWithCount(stack)}`.trimStart();
    const use = stack.equipped ? ", equipped" : "";
    return `${stack.slot}. ${label}${use}. ${stack.rule} ${stack.description}`.trimEnd();
  });
}
