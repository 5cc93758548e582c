import { withArticle, withCommas } from "../../../../engine/text.js";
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

/** Its name, and the one figure that it is chosen by. */
export function tagItem({ name, attack, defense, worth }: ItemFacts): string {
  const figures = [
    attack !== undefined && `attack ${attack}`,
    defense !== undefined && `defense ${defense}`,
    worth !== undefined && `cursed, worth ${withCommas(worth)}`,
  ].filter(Boolean);
  return `${withArticle(name)}${figures.length > 0 ? ` (${figures.join(", ")})` : ""}`;
}

/** Its name and its rule. A treasure's rule holds its worth and its curse. */
export function describeItemInFull({ name, rule }: ItemFacts): string {
  return `${withArticle(name)}. ${rule}`.trimEnd();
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
