// Kings: the one who waits below, the one in sight, and those who follow.
import { capitalized, counted } from "../../../../engine/text.js";
import type { KingBelow, Pursuer, Reign } from "../view.js";
import { describeItemInFull } from "./items.js";

export function describeKingBelow({ name, rule, prize }: KingBelow): string[] {
  return [`A king lies below: ${name}. ${rule}`, `His prize: ${describeItemInFull(prize)}`];
}

export function describeReign({ rule, phases, phase }: Reign): string[] {
  return phases.length > 1 ? [`Phase ${phase} of ${phases.length}.`, rule] : [rule];
}

export function describePursuer({ name, stepsBehind }: Pursuer): string {
  return `${capitalized(name)} is ${counted(stepsBehind, "step")} behind you.`;
}
