// Kings: the one who waits below, the one in sight, and those who follow.
import { counted } from "../../../../engine/text.js";
import { ruleOf } from "../rulebook.js";
import type { KingBelow, Pursuer, Reign } from "../view.js";
import { describeItemInFull } from "./items.js";
import { saidOf } from "./pronouns.js";

export function describeKingBelow({ name, rule, prize }: KingBelow): string[] {
  return [`A king lies below: the ${name}. ${rule}`, `His prize: ${describeItemInFull(prize)}`];
}

export function describeReign({ rule, phases, phase }: Reign): string[] {
  return phases.length > 1 ? [`Phase ${phase} of ${phases.length}.`, rule] : [rule];
}

export function describeNewPhase(reign: Reign): string[] {
  return [`Phase ${reign.phase} of ${reign.phases.length}.`, ...rulesNewIn(reign, reign.phase)];
}

export function describeLaterPhases(reign: Reign): string[] {
  return reign.phases.flatMap((_, index) => {
    const rules = index < reign.phase ? [] : rulesNewIn(reign, index + 1);
    return rules.length > 0 ? [`In phase ${index + 1}: ${rules.join(" ")}`] : [];
  });
}

/** What a phase brings that the one before it lacks. */
function rulesNewIn(reign: Reign, phase: number): string[] {
  const { phases } = reign;
  const traits = phases[phase - 1] ?? [];
  return traits
    .filter((trait) => !phases[phase - 2]?.includes(trait))
    .map((trait) => saidOf({ king: reign }, ruleOf(trait)));
}

export function describePursuer({ name, stepsBehind }: Pursuer): string {
  return `The ${name} is ${counted(stepsBehind, "step")} behind you.`;
}
