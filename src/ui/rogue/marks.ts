// The tiles that creatures have marked for their next act.
import type { IntentView, RogueView } from "../../games/rogue/frame.js";
import { marks, wears } from "../../games/rogue/reading.js";

/** The marks of the others are where a creature will appear, and it is good to stand on those. */
export function isAttack({ type }: IntentView): boolean {
  return type !== "summon" && type !== "blink";
}

/** Whether it would do something to a player who stood on its marks. */
export function isFelt(view: RogueView, { type, damage }: IntentView): boolean {
  return damage > 0 || (type === "web" && !wears(view, "deflect"));
}

/** The announced attacks that will do something to the player, if they stay where they are. */
export function attacksOnPlayer(view: RogueView): IntentView[] {
  return view.creatures
    .flatMap(({ intent }) => intent ?? [])
    .filter((intent) => isFelt(view, intent) && marks(intent, view.player));
}
