// What the three game commands share: their common flags, and the choice of mode.
import { type Command, Option } from "commander";
import { badOption } from "../engine/options.js";
import { type GameId, type Options, type Run, start } from "../index.js";
import type { Front } from "../terminal/front.js";
import { type Lines, readLines } from "../terminal/lines/input.js";
import { playJson } from "../terminal/lines/json.js";
import { remark } from "../terminal/lines/output.js";
import { playPlain } from "../terminal/lines/plain.js";
import { runMainMenu } from "../terminal/main-menu.js";
import { playGames } from "../terminal/play-games.js";
import { canUseFullScreen, takeOverTerminal } from "../terminal/screen/take-over.js";
import type { Terminal } from "../terminal/screen/terminal.js";
import { GAME_CARDS } from "../ui/games.js";

export interface PlayFlags {
  seed?: string;
  plain?: boolean;
  json?: boolean;
  episodes?: boolean;
}

/** A game's options, which may take a question to settle. Nothing, if the player backs out. */
export interface OptionSource<Id extends GameId> {
  inLines(lines: Lines): Promise<Options<Id> | undefined>;
  onScreen(terminal: Terminal): Promise<Options<Id> | undefined>;
}

export function settled<Id extends GameId>(options: Options<Id>): OptionSource<Id> {
  return { inLines: async () => options, onScreen: async () => options };
}

export function addGameCommand(program: Command, id: GameId): Command {
  const { title, pitch } = GAME_CARDS[id];
  return program
    .command(id)
    .summary(`play ${title}`)
    .description(`${title}. ${pitch}`)
    .option("--seed <text>", "the same seed gives the same game (default: a fresh one)")
    .addOption(new Option("--plain", "a command a line in, text out").conflicts("json"))
    .option("--json", "a command a line in, a frame of JSON a line out")
    .option("--episodes", 'with --json: outlive the game; "reset [SEED]" starts another')
    .showHelpAfterError(`For the options: barrow ${id} --help`)
    .hook("preAction", refuseSwallowedFlags);
}

/** Commander would read `--seed --json` as a seed called "--json". */
function refuseSwallowedFlags(command: Command): void {
  for (const option of command.options) {
    const value: unknown = command.getOptionValue(option.attributeName());
    if (value === "--help" || command.options.some((other) => other.long === value)) {
      command.error(`option '${option.flags}' argument missing`);
    }
  }
}

export async function play<Id extends GameId>(
  front: Front<Id>,
  flags: PlayFlags,
  source: OptionSource<Id>,
): Promise<void> {
  if (flags.episodes && !flags.json) {
    throw badOption("--episodes works only with --json.");
  }
  if (flags.plain || flags.json || !canUseFullScreen()) {
    await playInLines(front, flags, source);
    return;
  }
  await takeOverTerminal(async (terminal) => {
    const options = await source.onScreen(terminal);
    if (
      options &&
      (await playGames(terminal, front, { ...options, seed: flags.seed })) === "menu"
    ) {
      await runMainMenu(terminal);
    }
  });
}

async function playInLines<Id extends GameId>(
  front: Front<Id>,
  flags: PlayFlags,
  source: OptionSource<Id>,
): Promise<void> {
  const lines = readLines(process.stdin);
  try {
    const options = await source.inLines(lines);
    if (!options) {
      return;
    }
    const startEpisode = episodesOf(front.id, options);
    const run = startEpisode(flags.seed);
    remark(front.plain.warnings?.(run) ?? []);
    if (flags.json) {
      await playJson(run, lines, flags.episodes ? startEpisode : undefined);
    } else {
      await playPlain(front.plain, run, lines);
    }
  } finally {
    // Lets go of standard input, which would keep the process alive.
    await lines.return();
  }
}

/** Once a seed has been chosen, games without one count on from it, so a series can be repeated. */
function episodesOf<Id extends GameId>(
  id: Id,
  options: Options<Id>,
): (seed: string | undefined) => Run<Id> {
  let last: string | undefined;
  return (chosen) => {
    last = chosen ?? (last === undefined ? undefined : seedAfter(last));
    const run = start(id, { ...options, seed: last });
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
