// How a trial is won and lost, apart from death.
import { kindOf } from "../../content/kinds.js";
import type { Refusal } from "../../frame/events.js";
import type { TrialView } from "../../frame/view.js";
import { tell } from "../events.js";
import { itemRow } from "../items/facts.js";
import type { RogueWorld } from "../world.js";

export const TRIAL_SCORE = 100;

/** The foes still to slay, disguised ones too, or the treasures still to take. */
function leftToDo({ setup: { content }, state: { level } }: RogueWorld): number {
  switch (content.trial?.goal) {
    case "slay":
      return [...level.creatures, ...level.items.flatMap(({ mimic }) => mimic ?? [])].filter(
        ({ type }) => kindOf(content, type).hostile,
      ).length;
    case "rob":
      return level.items.filter(({ type }) => itemRow(content, type).curse).length;
    default:
      return 0;
  }
}

/** Only a trial can keep the player from the stairs up. */
export function mayClimb(world: RogueWorld): boolean {
  return leftToDo(world) === 0;
}

export function climbOutOfTrial(world: RogueWorld): Refusal | undefined {
  if (!mayClimb(world)) {
    return "unfinished";
  }
  endTrial(world, "won");
  return undefined;
}

/** As a turn ends. */
export function judgeTrial(world: RogueWorld): void {
  const { trial } = world.setup.content;
  if (trial?.goal === "slay" && leftToDo(world) === 0) {
    endTrial(world, "won");
  } else if (world.state.turn === trial?.turns) {
    endTrial(world, "late");
  }
}

function endTrial(world: RogueWorld, outcome: "won" | "late"): void {
  world.state.status = outcome === "won" ? "won" : "lost";
  world.state.score = outcome === "won" ? TRIAL_SCORE : 0;
  tell(world, { type: "trial", outcome });
}

export function trialView(world: RogueWorld): TrialView | null {
  const { trial } = world.setup.content;
  if (!trial) {
    return null;
  }
  const { name, hint, goal, par = null, turns = null } = trial;
  return Object.freeze({ name, hint, goal, left: leftToDo(world), par, turns });
}
