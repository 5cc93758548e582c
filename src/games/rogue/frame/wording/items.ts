import { withArticle } from "../../../../engine/text.js";
import type { ItemKind } from "../../content/schema.js";
import type { ItemFacts, RogueView, StackView } from "../view.js";

export const KIND_TAGS: Readonly<Record<ItemKind, string>> = {
  weapon: "[Weapon]",
  armor: "[Armor]",
  consumable: "[Consumable]",
  other: "",
};

export function nameWithCount({ name, count }: Pick<StackView, "name" | "count">): string {
  return count > 1 ? `${name} (x${count})` : name;
}

/** The name has its figure or its worth, so this adds a word for what a figure cannot say. */
export function tagItem({ name, traits = [], curse }: ItemFacts): string {
  const tags = curse ? ["cursed"] : traits;
  return `${withArticle(name)}${tags.length > 0 ? ` (${tags.join(", ")})` : ""}`;
}

export function describeItemInFull({ name, rule }: ItemFacts): string {
  return `${withArticle(name)}. ${rule}`;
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
