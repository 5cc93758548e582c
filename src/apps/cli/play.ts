// A game's command: its flags, and the choice of mode.
import { type Command, Option } from "commander";
import type { Recipe } from "../../engine/game.js";
import { badOption, readSeed } from "../../engine/options.js";
import { type Autopilot, autopilotFor, findBot } from "../../kit/bots/index.js";
import { prepare } from "../../kit/start.js";
import {
  describeBots,
  flagOf,
  maxTurnsOption,
  optionsIn,
  refuseSwallowedFlags,
} from "../../kit/terminal/flags.js";
import type { RecipeSource, TerminalGame } from "../../kit/terminal/front-end.js";
import { canUseFullScreen } from "../../kit/terminal/front-end.js";
import { playInLines } from "./play-in-lines.js";
import type { PlayFlags, Request } from "./play-request.js";
import { addStoreOptions, openStored } from "./stored.js";

export function addPlayCommand(program: Command, entry: TerminalGame): Command {
  const { id, title, pitch, options } = entry.game;
  const command = program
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
    .action(async (flags: PlayFlags) => {
      const request = await readRequest(entry, flags);
      if (flags.plain || flags.json || !canUseFullScreen()) {
        await playInLines(request);
      } else {
        const { playOnScreen } = await import("./on-screen.js");
        await playOnScreen(request);
      }
    });
  addStoreOptions(command);
  for (const [name, spec] of Object.entries(options)) {
    command.addOption(flagOf(name, spec));
  }
  return command;
}

async function readRequest(entry: TerminalGame, flags: PlayFlags): Promise<Request> {
  const { game } = entry;
  const { id } = game;
  const autopilot = readPlayFlags(id, flags);
  const given = { seed: entry.seedIn?.(flags) ?? flags.seed, ...optionsIn(game.options, flags) };
  const { saved, ...places } = openStored(id, flags, given);
  const source = saved ?? entry.sourceFor?.(given, flags) ?? settled(await prepare(game, given));
  return {
    id,
    flags,
    given,
    source,
    playOptions: { ...places, autopilot, seed: readSeed(given.seed) },
  };
}

function settled(recipe: Recipe): RecipeSource {
  return { inLines: async () => recipe, onScreen: async () => recipe };
}

function readPlayFlags(id: string, flags: PlayFlags): Autopilot | undefined {
  readSeed(flags.seed);
  if (flags.episodes && !flags.json) {
    throw badOption("--episodes works only with --json.");
  }
  if (flags.maxTurns !== undefined && flags.bot === undefined) {
    throw badOption("--max-turns works only with --bot.");
  }
  return flags.bot === undefined ? undefined : autopilotFor(findBot(id, flags.bot), flags.maxTurns);
}
