// Which styles of level a creature lives in.
import type { Frozen } from "../../../engine/freeze.js";
import { memoByIdentity } from "../../../engine/memo.js";
import type { CreatureType, Style } from "./schema.js";

/** A file may name thousands. */
const setOf = memoByIdentity((names: readonly string[]) => new Set(names));

/** A name in its list is the id of a style, or else stands for all styles with such rooms. */
export function livesIn(
  styles: Frozen<Record<string, Style>>,
  style: string,
  creature: Frozen<Pick<CreatureType, "styles">>,
): boolean {
  if (!creature.styles) {
    return true;
  }
  const names = setOf(creature.styles);
  const rooms = styles[style]?.rooms ?? "";
  return names.has(style) || (names.has(rooms) && !Object.hasOwn(styles, rooms));
}
