// Kings: the one who waits below, the one in sight, and those who follow.
import { counted } from "../../../../engine/text.js";
import { ruleOf } from "../rulebook.js";
import type { KingBelow, Pursuer, Reign } from "../view.js";
import { describeItemInFull } from "./items.js";

export function describeKingBelow({ name, rule, prize }: KingBelow): string[] {
  return [`A king lies below: the ${name}. ${rule}`, `His prize: ${describeItemInFull(prize)}`];
}

export function describeReign({ rule, phases, phase }: Reign): string[] {
  return phases.length > 1 ? [`Phase ${phase} of ${phases.length}.`, rule] : [rule];
}

/** What each phase to come brings that the one before it lacks. */
export function describeLaterPhases({ phases, phase }: Reign): string[] {
  return phases.flatMap((traits, index) => {
    const fresh = traits.filter((trait) => !phases[index - 1]?.includes(trait));
    const isToCome = index >= phase && fresh.length > 0;
    return isToCome ? [`In phase ${index + 1}: ${fresh.map(ruleOf).join(" ")}`] : [];
  });
}

export function describePursuer({ name, stepsBehind }: Pursuer): string {
  return `The ${name} is ${counted(stepsBehind, "step")} behind you.`;
}
