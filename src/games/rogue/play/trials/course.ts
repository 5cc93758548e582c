// The built-in trials as menus show them, with what the player has done.

import type { Setup } from "../../../../engine/game.js";
import type { Seen } from "../../../../engine/run.js";
import { counted } from "../../../../engine/text.js";
import type { Span } from "../../../../kit/play/tones.js";
import { CHAPTERS, TRIALS } from "../../content/trials/index.js";
import type { Rogue } from "../../types.js";
import type { PlayerProgress } from "../progress/format.js";
import { earn } from "../progress/standing.js";
import type { ProgressStore } from "../progress/store.js";
import { type Standing, standingIn, type Wins } from "./wins.js";

const IDS = Object.keys(TRIALS);
const TUTORIAL = Object.keys(CHAPTERS[0]?.trials ?? {});

/** Only a built-in trial counts, and only with the built-in content. Gives what to tell the player. */
export function noteWin({ setup, frame }: Seen<Rogue>, store: ProgressStore): string[] {
  const { trialName, content } = setup.options;
  if (frame.status !== "won" || trialName === undefined || content !== undefined) {
    return [];
  }
  const news = earn(store, { trials: { [trialName]: frame.turn } });
  return store.problem ? [...news, store.problem] : news;
}

/** In words as well as a tone. */
export function describeStanding(wins: Wins, id: string): Span {
  const standings: Record<Standing, Span> = {
    new: ["", "faint"],
    won: [`won in ${wins[id]}`, "good"],
    par: ["won at par", "gold"],
  };
  return standings[standingIn(wins, id)];
}

export function describeCourse(wins: Wins): string {
  const won = IDS.filter((id) => standingIn(wins, id) !== "new");
  const atPar = won.filter((id) => standingIn(wins, id) === "par");
  return won.length === 0
    ? `${counted(IDS.length, "puzzle")}, with undo`
    : `${won.length} of ${IDS.length} won, ${atPar.length} at par`;
}

/** The first that is not won, or else the first that is not won at par. */
export function trialDue(wins: Wins): string | undefined {
  const first = (standing: Standing): string | undefined => {
    return IDS.find((id) => standingIn(wins, id) === standing);
  };
  return first("new") ?? first("won");
}

/** The trial to offer a newcomer. Nothing, once they have done the tutorial, declined it, or earned a feat. */
export function lessonDue({ trials, feats, tutorialOffered }: PlayerProgress): string | undefined {
  const isNewcomer = !tutorialOffered && Object.keys(feats).length === 0;
  return isNewcomer ? TUTORIAL.find((id) => standingIn(trials, id) === "new") : undefined;
}

export function describeTutorial(lesson: string): string {
  return lesson === TUTORIAL[0]
    ? `New here? ${TUTORIAL.length} short trials teach The Barrow.`
    : `Go on with trial ${TUTORIAL.indexOf(lesson) + 1} of ${TUTORIAL.length}.`;
}

export function trialAfter(id: string | undefined): string | undefined {
  return id === undefined ? undefined : IDS[IDS.indexOf(id) + 1];
}

export function beginsTutorial({ options }: Setup<Rogue>): boolean {
  return options.trialName === TUTORIAL[0];
}

export function endsTutorial({ options }: Setup<Rogue>): boolean {
  return options.trialName === TUTORIAL.at(-1);
}

export function endsCourse({ options }: Setup<Rogue>): boolean {
  return options.trialName === IDS.at(-1);
}
