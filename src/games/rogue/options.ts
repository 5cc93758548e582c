import { CONTENT_OPTION, type OptionsOf, type OptionTable } from "../../engine/options.js";
import { TRIALS } from "./content/trials/index.js";

export const OPTIONS = {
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

const DAILY_SEED = /^daily-(\d{4}-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\d|3[01]))$/;

/** Of the date in UTC, so that everyone has the same dungeon at the same moment. */
export function dailySeed(moment: { toISOString(): string }): string {
  const [date] = moment.toISOString().split("T");
  return `daily-${date}`;
}

/** Of a daily game. One on its seed with another depth or other content is practice, and has none. */
export function dailyDate({
  seed,
  options,
}: {
  seed: string;
  options: RogueOptions;
}): string | undefined {
  const isUsualGame = options.depth === 1 && options.content === undefined && !isTrial(options);
  return isUsualGame ? DAILY_SEED.exec(seed)?.[1] : undefined;
}
