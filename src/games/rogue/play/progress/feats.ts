// The feats, from a newcomer's to a veteran's. An id is stored, so it is permanent once released.
import { capitalized } from "../../../../engine/text.js";
import { CONTENT } from "../../content/index.js";
import { RUNE_FAMILIES } from "../../content/schema.js";
import { CHAPTERS, TRIALS } from "../../content/trials/index.js";
import { dailyDate } from "../../options.js";
import type { Deeds } from "./deeds.js";

interface Titled {
  readonly name: string;
  /** It fits beside the name in 80 columns. */
  readonly goal: string;
}

/** Earned within one game. It is asked after every command. */
interface GameFeat extends Titled {
  isDone(game: Deeds): boolean;
}

/** Earned a part at a time, over any number of games. */
interface SeriesFeat extends Titled {
  /** By id. */
  readonly parts: Readonly<Record<string, { readonly name: string }>>;
  isPartDone(game: Deeds, part: string): boolean;
}

/** It follows from the stored trials. */
interface TrialFeat extends Titled {
  readonly trials: readonly string[];
  /** If not all of them. */
  readonly needed?: number;
  readonly isAtPar?: boolean;
}

export type Feat = GameFeat | SeriesFeat | TrialFeat;

const FAMILIES = Object.fromEntries(RUNE_FAMILIES.map((id) => [id, { name: capitalized(id) }]));

export const FEATS: Readonly<Record<string, Feat>> = {
  schooled: {
    name: "Schooled",
    goal: "Win every trial of the tutorial.",
    trials: Object.keys(CHAPTERS[0]?.trials ?? {}),
  },
  "grave-robber": {
    name: "Grave Robber",
    goal: "Take the prize from a tomb.",
    isDone: (game) => game.hasRobbed,
  },
  daylight: {
    name: "Daylight",
    goal: "Escape from the barrow with a score.",
    isDone: (game) => game.escapedFrom(1),
  },
  "daily-bread": {
    name: "Daily Bread",
    goal: "Escape from depth 4 of a daily dungeon.",
    isDone: (game) => game.escapedFrom(4) && dailyDate(game.setup) !== undefined,
  },
  "long-drop": {
    name: "The Long Drop",
    goal: "Send a creature into a chasm.",
    isDone: (game) =>
      game.events("harm").some(({ cause, hpLeft }) => cause === "fall" && hpLeft === 0),
  },
  harvest: {
    name: "Harvest",
    goal: "Slay three creatures in one turn.",
    isDone: (game) => game.events("kill").length >= 3,
  },
  regicide: {
    name: "Regicide",
    goal: "Slay a king.",
    isDone: (game) => game.events("kill").some(({ king }) => king),
  },
  "royal-game": {
    name: "Royal Game",
    goal: "Catch a king in a snare.",
    isDone: (game) =>
      game.events("kingSnared").length > 0 ||
      game.events("harm").some((harm) => harm.cause === "snare" && "king" in harm),
  },
  "light-fingers": {
    name: "Light Fingers",
    goal: "Carry out a king's prize, and leave him alive.",
    isDone: ({ haul, isWhole, slain }) =>
      haul.some(({ type }) => {
        const [king] = Object.entries(CONTENT.kings).find(([, { prize }]) => prize === type) ?? [];
        return isWhole && king !== undefined && !slain.has(king);
      }),
  },
  "there-and-back": {
    name: "There and Back",
    goal: "Escape from depth 8.",
    isDone: (game) => game.escapedFrom(8),
  },
  accursed: {
    name: "Accursed",
    goal: "Escape under five different curses.",
    isDone: ({ haul }) => new Set(haul.map(({ curse }) => curse)).size >= 5,
  },
  "clean-hands": {
    name: "Clean Hands",
    goal: "Carry out a treasure, in a game where nothing is slain.",
    isDone: ({ haul, view }) => haul.length > 0 && view.player.kills === 0,
  },
  fasting: {
    name: "Fasting",
    goal: "Escape from depth 6, and use no consumable.",
    isDone: (game) => game.escapedFrom(6) && game.isWhole && !game.hasUsedItem,
  },
  "let-them-lie": {
    name: "Let Them Lie",
    goal: "Escape from depth 8, and rob no tomb.",
    isDone: (game) => game.escapedFrom(8) && game.isWhole && !game.hasRobbed,
  },
  "no-step-wasted": {
    name: "No Step Wasted",
    goal: "Win 15 trials at par.",
    trials: Object.keys(TRIALS),
    needed: 15,
    isAtPar: true,
  },
  runemaster: {
    name: "Runemaster",
    goal: "For each family of runes, escape with three of it.",
    parts: FAMILIES,
    isPartDone: (game, part) =>
      game.escapedFrom(1) && game.view.runes.filter(({ family }) => family === part).length >= 3,
  },
  oathkeeper: {
    name: "Oathkeeper",
    goal: "Escape from depth 8 under three oaths.",
    isDone: (game) => game.escapedFrom(8) && game.view.oaths.length >= 3,
  },
  crowned: {
    name: "Crowned",
    goal: "Carry out the High King's crown, from depth 12.",
    isDone: ({ haul }) => haul.some(({ victory }) => victory !== undefined),
  },
  fellowship: {
    name: "Fellowship",
    goal: "Escape from depth 8 with each hero.",
    parts: CONTENT.heroes,
    isPartDone: (game, part) => game.escapedFrom(8) && game.view.hero.id === part,
  },
  "end-of-the-line": {
    name: "End of the Line",
    goal: "Slay each of the kings, in any games.",
    parts: CONTENT.kings,
    isPartDone: ({ slain }, part) => slain.has(part),
  },
  "no-bottom": {
    name: "No Bottom",
    goal: "Reach depth 20.",
    isDone: ({ view }) => view.deepest >= 20,
  },
  "tried-and-true": {
    name: "Tried and True",
    goal: "Win every trial.",
    trials: Object.keys(TRIALS),
  },
  "word-of-iron": {
    name: "Word of Iron",
    goal: "Escape from depth 8 under all ten oaths.",
    isDone: (game) => game.escapedFrom(8) && game.view.oaths.length >= 10,
  },
};

/** What is stored among the feats for one part of a series. */
export function partKey(feat: string, part: string): string {
  return `${feat}/${part}`;
}

/** The ids of the feats and the keys of the parts that the game's latest frame fulfills. */
export function fulfilledBy(game: Deeds): string[] {
  return Object.entries(FEATS).flatMap(([id, feat]) => {
    if ("parts" in feat) {
      const parts = Object.keys(feat.parts).filter((part) => feat.isPartDone(game, part));
      return parts.map((part) => partKey(id, part));
    }
    return "isDone" in feat && feat.isDone(game) ? [id] : [];
  });
}
