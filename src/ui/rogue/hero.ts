// What the view says of the player.
import { CONDITION_NAMES, type Condition } from "../../games/rogue/conditions.js";
import type { RogueView } from "../../games/rogue/frame.js";

export function conditionsOn({ player }: RogueView): { condition: Condition; turns: number }[] {
  return CONDITION_NAMES.flatMap((condition) => {
    const turns = player.conditions[condition];
    return turns ? [{ condition, turns }] : [];
  });
}
