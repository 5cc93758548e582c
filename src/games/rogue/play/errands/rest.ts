import { AILMENTS } from "../../frame/conditions.js";
import type { RogueView } from "../../frame/view.js";
import { describePursuer } from "../../frame/wording/pursuit.js";
import type { Content } from "../../types.js";
import { nearPursuer, threatsIn } from "../sightings.js";
import { inPlace, type Task } from "./errand.js";

/** A content file may make healing very slow, and every turn feeds the barrow's wrath. */
const MOST_TURNS = 500;

export function rest({ regeneration, resting }: Content, start: RogueView): Task {
  let turns = 0;
  /** The hp before the last wait, if that wait should have healed. */
  let hpToBeat: number | undefined;

  return (here) => {
    const { view } = here;
    const { hp, maxHp, conditions } = view.player;
    const isAiling = AILMENTS.some((ailment) => conditions[ailment]);
    if (hp === maxHp && !isAiling) {
      const line = turns > 0 ? describeRested(view.wrath - start.wrath) : "You need no rest.";
      return { cause: "done", line };
    }
    const king = nearPursuer(view);
    if (king) {
      return { cause: "pursued", line: `This is no time to rest. ${describePursuer(king)}` };
    }
    const needsRegeneration = !conditions.mending && !conditions.stuck;
    if (needsRegeneration && view.hunted && threatsIn(view).length === 0) {
      return { cause: "hunted", line: "You are hunted, so rest would not heal you." };
    }
    if (needsRegeneration && !isAiling && regeneration.percent === 0 && resting.percent === 0) {
      return { cause: "blocked", line: "Rest does not heal in this barrow." };
    }
    if (hpToBeat !== undefined && hp <= hpToBeat) {
      return { cause: "blocked", line: "Rest does not heal you now." };
    }
    hpToBeat = resting.percent > 0 && !isAiling && !view.hunted ? hp : undefined;
    turns++;
    return turns > MOST_TURNS
      ? { cause: "blocked", line: "You have rested long." }
      : inPlace(here, "wait");
  };
}

function describeRested(wrath: number): string {
  return wrath > 0 ? `You are rested, for ${wrath} wrath.` : "You are rested, for no wrath yet.";
}
