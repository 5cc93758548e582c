// What the explorer expects of each kind of hunter.
import { CLASSIC_RULES, HUNTERS } from "../content/hunters.js";
import type { DoomRules, DoomView, HunterKind } from "../types.js";

export interface Expectations {
  /** Against 1 for each way that it could step: the weight of its standing still. */
  readonly idling: number;
  /** Likewise, the added weight of a step toward a player who is within its sight. */
  readonly homing: number;
  /** How much more a step toward the goal is worth than it is against a zombie. */
  readonly haste: number;
}

const EXPECTATIONS: Readonly<Record<HunterKind, Expectations>> = {
  zombie: { idling: 0, homing: 0, haste: 1 },
  tracker: { idling: 2, homing: 4, haste: 25 },
  looter: { idling: 4, homing: 0, haste: 15 },
};

export function rulesOf(view: DoomView): DoomRules {
  return view.rules ?? CLASSIC_RULES;
}

/** Whether gold and exits are safe to stand on. */
export function hasShelter(view: DoomView): boolean {
  return HUNTERS[rulesOf(view).hunter].keepsToFloor;
}

export function expectationsOf(view: DoomView): Expectations {
  return EXPECTATIONS[rulesOf(view).hunter];
}
