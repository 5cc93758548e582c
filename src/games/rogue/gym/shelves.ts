// Fits a pack, and runes, of any number into fixed rows. Actions name these rows.
import type { ItemKind } from "../content/schema.js";
import { worthOf } from "../frame/rulebook.js";
import type { RuneView, StackView } from "../frame/view.js";

export const GEAR_ROWS = 12;
export const USABLE_ROWS = 32;
export const PACK_ROWS = 44;

const SHELVES: readonly { kind: ItemKind; first: number; end: number }[] = [
  { kind: "weapon", first: 0, end: GEAR_ROWS / 2 },
  { kind: "armor", first: GEAR_ROWS / 2, end: GEAR_ROWS },
  { kind: "consumable", first: GEAR_ROWS, end: USABLE_ROWS },
  { kind: "other", first: USABLE_ROWS, end: PACK_ROWS },
];

export const INVOKED_ROWS = 16;
export const RUNE_ROWS = 32;

export type Rows<Thing> = readonly (Thing | undefined)[];

/** Rows go by worth. Slots never shift, so in a long game the best sword may be in any. */
export function packRows(inventory: readonly StackView[]): Rows<StackView> {
  const rows = new Array<StackView | undefined>(PACK_ROWS).fill(undefined);
  const stacks = [...inventory];
  for (const { kind, first, end } of SHELVES) {
    const shelved = bestFirst(stacks.filter((stack) => stack.kind === kind));
    for (let index = 0; index < shelved.length && first + index < end; index++) {
      rows[first + index] = shelved[index];
    }
  }
  return rows;
}

/** What is worn leads. Then the best of each type comes before any second, so that no type crowds out another. */
function bestFirst(stacks: StackView[]): StackView[] {
  if (stacks.length < 2) {
    return stacks;
  }
  stacks.sort((a, b) => Number(b.equipped) - Number(a.equipped) || figureOf(b) - figureOf(a));
  const leads = (stack: StackView): boolean => {
    return stack === stacks.find(({ type, equipped }) => type === stack.type && !equipped);
  };
  const first = stacks.filter((stack) => stack.equipped || leads(stack));
  return [...first, ...stacks.filter((stack) => !first.includes(stack))];
}

function figureOf(stack: StackView): number {
  return stack.worth ?? worthOf(stack);
}

/** Those that are invoked, and then the passive ones, each in the order learned. */
export function runeRows(runes: readonly RuneView[]): Rows<RuneView> {
  const rows = new Array<RuneView | undefined>(RUNE_ROWS).fill(undefined);
  let [invoked, passive] = [0, INVOKED_ROWS];
  for (const rune of runes) {
    if (rune.use === "passive" && passive < RUNE_ROWS) {
      rows[passive++] = rune;
    } else if (rune.use !== "passive" && invoked < INVOKED_ROWS) {
      rows[invoked++] = rune;
    }
  }
  return rows;
}
