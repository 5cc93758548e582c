import type { Frozen } from "../../../engine/freeze.js";
import { rowOf } from "../../../engine/game.js";
import type { OwnLook } from "../frame/view.js";
import type { CreatureType, RogueContent } from "./schema.js";

/** The row of any creature in play, king or not. */
export function kindOf(
  { creatures, kings }: Pick<Frozen<RogueContent>, "creatures" | "kings">,
  type: string,
): Frozen<CreatureType> {
  return creatures[type] ?? rowOf(kings, type);
}

/** Only the keys that the row has, since a frame holds nothing that is undefined. */
export function ownLookOf({ icon, color }: OwnLook): OwnLook {
  return { ...(icon && { icon }), ...(color && { color }) };
}
