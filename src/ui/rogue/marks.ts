// The tiles that creatures have marked for their next act.

import type { IntentView, RogueView } from "../../games/rogue/frame.js";
import { marks, wears } from "../../games/rogue/reading.js";

/** The marks of the others are where a creature will appear, and it is good to stand on those. */
export function isAttack({ type }: IntentView): boolean {
  return type !== "summon" && type !== "blink";
}

/** The announced attacks that will do something to the player, if they stay where they are. */
export function attacksOnPlayer(view: RogueView): IntentView[] {
  const isFelt = ({ type, damage }: IntentView): boolean => {
    return damage > 0 || (type === "web" && !wears(view, "deflect"));
  };
  return view.creatures
    .flatMap(({ intent }) => intent ?? [])
    .filter((intent) => isFelt(intent) && marks(intent, view.player));
}
