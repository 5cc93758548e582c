// The tiles that creatures have marked for their next act.
import type { Point } from "../../../engine/grid.js";
import { marks, wears } from "../frame/reading.js";
import type { IntentView, RogueView } from "../frame/view.js";

/** The marks of the others are where a creature will appear, and it is good to stand on those. */
export function isAttack({ type }: IntentView): boolean {
  return type !== "summon" && type !== "blink";
}

/** Whether it would do something to a player who stood on its marks. */
export function isFelt(view: RogueView, { type, damage }: IntentView): boolean {
  return damage > 0 || (type === "web" && !wears(view, "deflect"));
}

/** The announced attacks that will do something to a player who stands there. */
export function attacksOn(view: RogueView, place: Point): IntentView[] {
  return view.creatures
    .flatMap(({ intent }) => intent ?? [])
    .filter((intent) => isFelt(view, intent) && marks(intent, place));
}

export function damageOf(attacks: readonly IntentView[]): number {
  return attacks.reduce((sum, { damage }) => sum + damage, 0);
}
