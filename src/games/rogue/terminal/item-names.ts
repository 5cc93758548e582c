import { printable } from "../../../engine/text.js";
import { clip } from "../../../kit/terminal/screen/text.js";
import type { StackView } from "../frame/view.js";
import { nameWithCount } from "../frame/wording/items.js";

/** A long name gives way to its worth and its count. */
export function clippedName(stack: Pick<StackView, "name" | "count">, width: number): string {
  const [worth = ""] = / \+\d+$/.exec(stack.name) ?? [];
  const end = nameWithCount({ name: worth, count: stack.count });
  const start = stack.name.slice(0, stack.name.length - worth.length);
  return clip(printable(start), Math.max(1, width - end.length)) + end;
}
