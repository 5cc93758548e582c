import {
  badOption,
  CONTENT_OPTION,
  type OptionsOf,
  type OptionTable,
  oneOf,
  withoutDefaults,
} from "../../engine/options.js";
import { createStream, pick } from "../../engine/random.js";
import { HEROES, USUAL_HERO } from "./content/heroes.js";
import { TRIALS } from "./content/trials/index.js";
import { OATH_IDS } from "./rules/oaths.js";
import type { Content } from "./rules/world.js";

const HERO_IDS = Object.keys(HEROES);

export const OPTIONS = {
  hero: {
    kind: "name",
    names: HERO_IDS,
    default: USUAL_HERO,
    help: "one of the heroes below, or of a content file",
    label: "Hero",
  },
  oaths: {
    kind: "number",
    low: 0,
    high: OATH_IDS.length,
    default: 0,
    isOpen: true,
    help: `swear the first so many of the ${OATH_IDS.length} oaths below`,
    label: "Oaths",
  },
  hardship: {
    kind: "name",
    names: OATH_IDS,
    help: "swear one oath out of its turn, as the daily dungeon does",
  },
  depth: {
    kind: "number",
    low: 1,
    // The levels go on below this. Only a start is limited, to keep its hero's figures exact.
    high: 1_000_000,
    default: 1,
    help: "practice: start on this level, with a hero to match",
    label: "Starting depth",
  },
  trial: {
    kind: "file",
    help: 'play one drawn level: a file, or an id from "barrow trial list"',
    code: "bad-trial",
    isYaml: true,
    maxBytes: 1024 * 1024,
    overLimit: "the file is over the limit of 1 MB for a trial",
    builtIn: { names: Object.keys(TRIALS) },
  },
  content: CONTENT_OPTION,
} as const satisfies OptionTable;

export type RogueOptions = OptionsOf<typeof OPTIONS>;

export function isTrial({ trial, trialName }: RogueOptions): boolean {
  return trial !== undefined || trialName !== undefined;
}

/** The options that the date chooses for a daily game. */
export interface Terms {
  readonly hero: string;
  readonly oaths: number;
  readonly hardship?: string;
}

const USUAL_TERMS: Terms = { hero: USUAL_HERO, oaths: 0 };
const TERM_NAMES = ["hero", "oaths", "hardship"] as const;

interface Seeded {
  readonly seed: string;
  readonly options: RogueOptions;
}

const DAILY_SEED = /^daily-(\d{4}-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\d|3[01]))$/;

/** Of the date in UTC, so that everyone has the same dungeon at the same moment. */
export function dailySeed(moment: { toISOString(): string }): string {
  const [date] = moment.toISOString().split("T");
  return `daily-${date}`;
}

/** The oath that would cost a hero nothing. */
const NO_HARDSHIP: Readonly<Record<string, string>> = { berserker: "scars" };

/** Of a daily seed. The heroes take turns, so that no two days running have the same. */
export function dailyTerms(seed: string): Required<Terms> {
  const [year = 0, month = 0, day = 0] = seed.split("-").slice(1).map(Number);
  const hero = HERO_IDS[((year * 12 + month) * 31 + day) % HERO_IDS.length] ?? USUAL_HERO;
  const hardships = OATH_IDS.filter((id) => id !== NO_HARDSHIP[hero]);
  return { hero, oaths: 0, hardship: pick(createStream(seed, "rogue hardship"), hardships) };
}

/** Of a daily game. One on its seed with any other options than the date's is practice, and has none. */
export function dailyDate({ seed, options }: Seeded): string | undefined {
  const date = DAILY_SEED.exec(seed)?.[1];
  if (date === undefined) {
    return undefined;
  }
  const { hero, oaths, hardship, ...others } = options;
  const terms = dailyTerms(seed);
  const isLeftOpen = TERM_NAMES.every((name) => options[name] === undefined);
  const isAsPicked = hero === terms.hero && !oaths && hardship === terms.hardship;
  const isUsual = Object.keys(withoutDefaults(OPTIONS, others)).length === 0;
  return isUsual && (isLeftOpen || isAsPicked) ? date : undefined;
}

export function optionsFor({ options }: Pick<Seeded, "options">, seed: string): RogueOptions {
  if (isTrial(options)) {
    return options;
  }
  return { ...(dailyDate({ seed, options }) ? dailyTerms(seed) : USUAL_TERMS), ...options };
}

/** Practice on a daily seed names its hero, even the usual one, or it would become the daily game. */
export function optionsAsked({ seed, options }: Seeded): RogueOptions {
  const { hero, oaths, hardship, ...others } = options;
  if (dailyDate({ seed, options })) {
    return others;
  }
  const isHeroNeeded = hero !== USUAL_HERO || dailyDate({ seed, options: others });
  return {
    ...(hero && isHeroNeeded && { hero }),
    ...(oaths && { oaths }),
    ...(hardship && { hardship }),
    ...others,
  };
}

export function checkRecipe({
  options,
  content,
}: {
  options: RogueOptions;
  content: Content;
}): void {
  if (isTrial(options) && TERM_NAMES.some((name) => options[name])) {
    throw badOption(
      "a trial has its own hero, so no hero, oaths or hardship can be given with it.",
    );
  }
  oneOf("hero", options.hero ?? USUAL_HERO, Object.keys(content.heroes));
  if (options.hardship !== undefined) {
    oneOf("hardship", options.hardship, OATH_IDS);
  }
}
