// What is said when a trial ends.
import type { Frame, Setup } from "../../../../engine/game.js";
import { capitalized, counted } from "../../../../engine/text.js";
import { aCreature } from "../../frame/wording/creatures.js";
import { describeWin } from "../../frame/wording/trials.js";
import type { Rogue } from "../../types.js";
import { endsCourse, endsTutorial } from "./course.js";

const AFTER_TUTORIAL =
  "That ends the tutorial, and you are ready for The Barrow. There, kills make you stronger, and nothing can be undone.";

const AFTER_LAST = "That is the last trial. You can draw your own in the page's trial editor.";

export interface Outcome {
  readonly title: string;
  readonly account: readonly string[];
}

export function outcomeOf(frame: Frame<Rogue>, setup?: Setup<Rogue>): Outcome {
  const { status, turn, events, view } = frame;
  if (status === "won") {
    const farewell = setup ? farewellAfter(setup) : [];
    return { title: "Trial won!", account: [describeWin(turn, view.trial?.par), ...farewell] };
  }
  const [killer] = events.flatMap((event) => (event.type === "death" ? aCreature(event) : []));
  if (killer) {
    return { title: "You died", account: [`${capitalized(killer)} killed you on turn ${turn}.`] };
  }
  return events.some(({ type }) => type === "quit")
    ? { title: "You gave up", account: [`You gave up after ${counted(turn, "turn")}.`] }
    : { title: "Time is up", account: [`The trial allows ${counted(turn, "turn")}.`] };
}

function farewellAfter(setup: Setup<Rogue>): string[] {
  if (endsTutorial(setup)) {
    return [AFTER_TUTORIAL];
  }
  return endsCourse(setup) ? [AFTER_LAST] : [];
}
