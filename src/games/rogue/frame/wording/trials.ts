// A trial's goal and its outcome, in words.
import { counted, listed, withCommas } from "../../../../engine/text.js";
import type { Goal } from "../../content/trials/trial.js";
import type { Verdict } from "../solving.js";
import type { RogueView, TrialView } from "../view.js";
import { nameWithCount } from "./items.js";

const GOALS: Readonly<Record<Goal, string>> = {
  slay: "Slay every hostile creature",
  escape: "Escape by the stairs up",
  rob: "Carry every treasure up the stairs",
};

export function describeGoal({
  goal,
  turns,
}: {
  goal: Goal;
  turns?: number | null | undefined;
}): string {
  return `${GOALS[goal]}${turns ? ` within ${counted(turns, "turn")}` : ""}.`;
}

export function describeTrial(trial: TrialView): string[] {
  const par = trial.par === null ? "" : ` Par is ${counted(trial.par, "turn")}.`;
  return [`${trial.name}: ${describeGoal(trial)}${par}`, ...(trial.hint ? [trial.hint] : [])];
}

/** A trial may turn on what the hero starts with. */
export function describeLoad({ inventory }: RogueView): string[] {
  const names = inventory.map(
    (stack) => nameWithCount(stack) + (stack.equipped ? " (equipped)" : ""),
  );
  return names.length > 0 ? [`You carry: ${listed(names)}.`] : [];
}

/** A few words for a status line. */
export function describeTask({ goal, left }: TrialView, isWon = false): string {
  if (goal === "slay") {
    return left > 0 ? `Slay ${counted(left, "foe")}` : "All slain";
  }
  if (isWon) {
    return "Escaped";
  }
  return left > 0 ? `Take ${counted(left, "treasure")}` : "Reach the stairs";
}

export function describeClock({ turns }: TrialView, turn: number): string {
  return turns === null ? String(turn) : `${turn} of ${turns}`;
}

export function describeUnfinished(trial: TrialView | null): string {
  return `You cannot leave yet: ${trial?.goal === "rob" ? "a treasure is left behind" : "a foe still lives"}.`;
}

export function describeWin(turns: number, par: number | null = null): string {
  const win = `You win the trial in ${counted(turns, "turn")}`;
  if (par === null) {
    return `${win}.`;
  }
  if (turns > par) {
    return `${win}. It can be done in ${withCommas(par)}.`;
  }
  return `${win}, which is ${turns < par ? "under " : ""}par!`;
}

export function describeVerdict({ solved, solution, positions, turns }: Verdict): string {
  if (solved) {
    return `It can be won, and par is ${counted(solution.length, "turn")}.`;
  }
  const tried = counted(positions, "position");
  return solved === false
    ? `It cannot be won: the search tried every command in all ${tried}.`
    : `The search gave up after ${tried}. If it can be won, that takes more than ${counted(turns, "turn")}.`;
}
