// Feats and the bestiary as plain lines, for their commands and for line mode.
import { readCommandLine } from "../../../engine/command-line.js";
import { counted, listed, quote } from "../../../engine/text.js";
import { localTime } from "../../../kit/terminal/wording.js";
import { describeFigures } from "../frame/wording/bestiary.js";
import {
  bestiaryOf,
  countMet,
  describeDepths,
  describeMeeting,
  type MetPlace,
  type Place,
  titleOf,
} from "../play/progress/bestiary.js";
import {
  countEarned,
  describeFeat,
  type FeatStanding,
  featsIn,
} from "../play/progress/standing.js";
import type { ProgressStore } from "../play/progress/store.js";

export const PROGRESS_HELP =
  "feats, bestiary, bestiary rat: what you have earned and met, over all your games";

export function localDay(date: string): string {
  return localTime(new Date(date)).slice(0, "2000-01-01".length);
}

/** The earned ones first, so that a listener can stop when they have heard enough. */
export function describeFeats(feats: readonly FeatStanding[]): string[] {
  const linesOf = (earned: boolean, heading: string): string[] => {
    const lines = feats
      .filter((feat) => feat.earned === earned)
      .map((feat) => `${feat.name}: ${feat.goal} ${describeFeat(feat, localDay)}`.trimEnd());
    return lines.length > 0 ? ["", heading, ...lines] : [];
  };
  return [
    `Feats: ${countEarned(feats)}.`,
    ...linesOf(true, "Earned:"),
    ...linesOf(false, "Still to earn:"),
  ];
}

/** Those that have been met and have this id, or else a word that starts so in their names. */
export function placesCalled(places: readonly Place[], name: string): MetPlace[] {
  const wanted = name.trim().toLowerCase();
  const met = places.filter((place) => place.met !== null);
  const exact = met.filter(({ id }) => id === wanted);
  return exact.length > 0
    ? exact
    : met.filter((place) => ` ${place.name.toLowerCase()}`.includes(` ${wanted}`));
}

export function describeUnmet(name: string): string {
  return `You have met no creature called ${quote(name)}.`;
}

export function describePlace(place: MetPlace): string[] {
  const heading = `${titleOf(place)} (${place.glyph}), ${describeDepths(place)}.`;
  return [
    `${heading} ${place.description}`,
    describeFigures(place),
    ...place.rules,
    describeMeeting(place, localDay),
  ];
}

/** `tell` gives the lines on those that have been met. */
export function describeBestiary(
  places: readonly Place[],
  tell: (met: MetPlace[]) => string[],
): string[] {
  const unmet = ["creature", "king"].flatMap((kind) => {
    const count = places.filter((place) => place.met === null && place.kind === kind).length;
    return count > 0 ? [counted(count, kind)] : [];
  });
  const met = places.filter((place) => place.met !== null);
  return [
    `Bestiary: ${countMet(places)}.`,
    ...(unmet.length > 0 ? [`Not yet met: ${listed(unmet)}.`] : []),
    ...(met.length > 0 ? tell(met) : []),
  ];
}

/** Nothing, unless the line asks for the feats or the bestiary. */
export function answerOnProgress(line: string, store: ProgressStore): string[] | undefined {
  const [verb, ...about] = readCommandLine(line).words;
  if (verb !== "feats" && verb !== "bestiary") {
    return undefined;
  }
  const progress = store.read();
  const reply =
    verb === "feats"
      ? describeFeats(featsIn(progress))
      : lookUp(bestiaryOf(progress), about.join(" "));
  return store.problem ? [...reply, store.problem] : reply;
}

function lookUp(places: readonly Place[], name: string): string[] {
  if (name === "") {
    return describeBestiary(places, (met) => [
      `Met: ${listed(met.map((place) => place.name))}.`,
      `For one of them, say as in: bestiary ${met[0]?.name}`,
    ]);
  }
  const found = placesCalled(places, name);
  return found.length > 0 ? found.flatMap(describePlace) : [describeUnmet(name)];
}
