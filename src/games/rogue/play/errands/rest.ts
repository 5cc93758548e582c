import { AILMENTS } from "../../frame/conditions.js";
import type { Content } from "../../types.js";
import { threatsIn } from "../sightings.js";
import { inPlace, type Task } from "./errand.js";

/** A content file may make healing very slow, and every turn feeds the barrow's wrath. */
const MOST_TURNS = 500;

export function rest({ regeneration }: Content): Task {
  let turns = 0;

  return (here) => {
    const { view } = here;
    const { hp, maxHp, conditions } = view.player;
    const isAiling = AILMENTS.some((ailment) => conditions[ailment]);
    if (hp === maxHp && !isAiling) {
      return { cause: "done", line: turns > 0 ? "You are rested." : "You need no rest." };
    }
    const needsRegeneration = !conditions.mending && !conditions.stuck;
    if (needsRegeneration && view.hunted && threatsIn(view).length === 0) {
      return { cause: "hunted", line: "You are hunted, so rest would not heal you." };
    }
    if (needsRegeneration && !isAiling && regeneration.percent === 0) {
      return { cause: "blocked", line: "Rest does not heal in this barrow." };
    }
    turns++;
    return turns > MOST_TURNS
      ? { cause: "blocked", line: "You have rested long." }
      : inPlace(here, "wait");
  };
}
