// What the three game commands share: their common flags, and the choice of mode.
import { type Command, Option } from "commander";
import { type Autopilot, autopilotFor } from "../bots/autopilot.js";
import { findBot } from "../bots/index.js";
import { badOption, readSeed } from "../engine/options.js";
import { type GameId, type Recipe, type Run, startFrom } from "../start.js";
import type { Front } from "../terminal/front.js";
import { type Lines, readLines } from "../terminal/lines/input.js";
import { playJson, watchJson } from "../terminal/lines/json.js";
import { remark } from "../terminal/lines/output.js";
import { playPlain } from "../terminal/lines/plain.js";
import { runMainMenu } from "../terminal/main-menu.js";
import { playGames } from "../terminal/play-games.js";
import { canUseFullScreen, takeOverTerminal } from "../terminal/screen/take-over.js";
import type { Terminal } from "../terminal/screen/terminal.js";
import { GAME_CARDS } from "../ui/games.js";
import type { Preset } from "../ui/rogue/keys.js";
import { describeBots, maxTurnsOption, refuseSwallowedFlags } from "./flags.js";
import { loadSettings } from "./settings.js";

interface PlayFlags {
  seed?: string;
  plain?: boolean;
  json?: boolean;
  episodes?: boolean;
  bot?: string;
  maxTurns?: number;
  keys?: Preset;
}

/** What to play, which may take a question to settle. Nothing, if the player backs out. */
export interface RecipeSource<Id extends GameId> {
  /** Where a flag of the game's own decides it. */
  readonly seed?: string;
  inLines(lines: Lines): Promise<Recipe<Id> | undefined>;
  onScreen(terminal: Terminal): Promise<Recipe<Id> | undefined>;
}

/** For flags that leave nothing to ask. */
export function settled<Id extends GameId, Flags>(
  recipeFrom: (flags: Flags) => Promise<Recipe<Id>>,
): (flags: Flags) => Promise<RecipeSource<Id>> {
  return async (flags) => {
    const recipe = await recipeFrom(flags);
    return { inLines: async () => recipe, onScreen: async () => recipe };
  };
}

export function addPlayCommand<Id extends GameId, Flags>(
  program: Command,
  front: Front<Id>,
  sourceFor: (flags: Flags) => Promise<RecipeSource<Id>>,
): Command {
  const { id } = front;
  const { title, pitch } = GAME_CARDS[id];
  return program
    .command(id)
    .summary(`play ${title}`)
    .description(`${title}. ${pitch}`)
    .option("--seed <text>", "the same seed gives the same game (default: a fresh one)")
    .addOption(new Option("--plain", "a command a line in, text out").conflicts("json"))
    .option("--json", "a command a line in, a frame of JSON a line out")
    .option("--episodes", 'with --json: outlive the game; "reset [SEED]" starts another')
    .addOption(new Option("--bot <name>", "watch a built-in bot play").conflicts("episodes"))
    .addOption(maxTurnsOption())
    .addHelpText("after", describeBots(id))
    .showHelpAfterError(`For the options: barrow ${id} --help`)
    .hook("preAction", refuseSwallowedFlags)
    .action(async (flags: Flags & PlayFlags) => {
      const autopilot = readPlayFlags(id, flags);
      await play({ front, flags, autopilot }, await sourceFor(flags));
    });
}

interface Request<Id extends GameId> {
  readonly front: Front<Id>;
  readonly flags: PlayFlags;
  /** If a bot is to play. */
  readonly autopilot: Autopilot<Id> | undefined;
}

function readPlayFlags<Id extends GameId>(id: Id, flags: PlayFlags): Autopilot<Id> | undefined {
  readSeed(flags.seed);
  if (flags.episodes && !flags.json) {
    throw badOption("--episodes works only with --json.");
  }
  if (flags.maxTurns !== undefined && flags.bot === undefined) {
    throw badOption("--max-turns works only with --bot.");
  }
  return flags.bot === undefined ? undefined : autopilotFor(findBot(id, flags.bot), flags.maxTurns);
}

async function play<Id extends GameId>(
  request: Request<Id>,
  source: RecipeSource<Id>,
): Promise<void> {
  const { front, flags, autopilot } = request;
  if (flags.plain || flags.json || !canUseFullScreen()) {
    await playInLines(request, source);
    return;
  }
  await takeOverTerminal(await loadSettings(flags.keys), async (terminal) => {
    const recipe = await source.onScreen(terminal);
    const wish = { seed: source.seed ?? flags.seed, autopilot };
    if (recipe && (await playGames(terminal, front, recipe, wish)) === "menu") {
      await runMainMenu(terminal);
    }
  });
}

async function playInLines<Id extends GameId>(
  { front, flags, autopilot }: Request<Id>,
  source: RecipeSource<Id>,
): Promise<void> {
  const lines = readLines(process.stdin);
  try {
    const recipe = await source.inLines(lines);
    if (!recipe) {
      return;
    }
    const startEpisode = episodesOf<Id>(recipe);
    const run = startEpisode(source.seed ?? flags.seed);
    remark(source.seed === undefined ? [] : [`Seed: ${source.seed}`]);
    const pilot = autopilot?.takeOver(run);
    remark(front.plain.warnings?.(recipe) ?? []);
    if (!flags.json) {
      const person = process.stdin.isTTY && !pilot ? await loadSettings(flags.keys) : undefined;
      await playPlain(front, run, pilot ?? lines, person);
    } else if (pilot) {
      await watchJson(run, pilot);
    } else {
      await playJson(run, lines, flags.episodes ? startEpisode : undefined);
    }
  } finally {
    // Lets go of standard input, which would keep the process alive.
    await lines.return();
  }
}

/** Once a seed has been chosen, games without one count on from it, so a series can be repeated. */
function episodesOf<Id extends GameId>(recipe: Recipe<Id>): (seed: string | undefined) => Run<Id> {
  let last: string | undefined;
  return (chosen) => {
    last = chosen ?? (last === undefined ? undefined : seedAfter(last));
    const run = startFrom<Id>(recipe, last);
    if (last === undefined) {
      remark([`Seed: ${run.setup.seed}`]);
    }
    return run;
  };
}

/** 7 leads to 8, "cave" to "cave1", and that to "cave2". */
function seedAfter(seed: string): string {
  const [digits = ""] = /\d*$/.exec(seed) ?? [];
  return seed.slice(0, seed.length - digits.length) + String(BigInt(digits) + 1n);
}
