// What the three game commands share: their common flags, and the choice of mode.
import { type Command, Option } from "commander";
import { badOption, readSeed } from "../../../engine/options.js";
import { type Autopilot, autopilotFor } from "../../bots/autopilot.js";
import { findBot } from "../../bots/index.js";
import { GAME_CARDS } from "../../play/games.js";
import { type GameId, type Options, prepareWhole, type Recipe } from "../../start.js";
import { canUseFullScreen } from "../front-end.js";
import { describeBots, maxTurnsOption, refuseSwallowedFlags } from "./flags.js";
import { playInLines } from "./play-in-lines.js";
import type { PlayFlags, RecipeSource, Request } from "./request.js";
import { addStoreOptions, openStored } from "./stored.js";

/** How a game reads its own flags. */
interface FlagReader<Id extends GameId, Flags> {
  /** Only the options that were given, with the text of their files. */
  optionsIn(flags: Flags): Options<Id>;
  /** Where the options may leave something to ask. */
  sourceFor?(options: Options<Id>, flags: Flags): RecipeSource<Id>;
}

export function addPlayCommand<Id extends GameId, Flags>(
  program: Command,
  id: Id,
  reader: FlagReader<Id, Flags>,
): Command {
  const { title, pitch } = GAME_CARDS[id];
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
    .action(async (flags: Flags & PlayFlags) => {
      const request = await readRequest(id, reader, flags);
      if (flags.plain || flags.json || !canUseFullScreen()) {
        await playInLines(request);
      } else {
        const { playOnScreen } = await import("./on-screen.js");
        await playOnScreen(request);
      }
    });
  addStoreOptions(command);
  return command;
}

async function readRequest<Id extends GameId, Flags>(
  id: Id,
  reader: FlagReader<Id, Flags>,
  flags: Flags & PlayFlags,
): Promise<Request<Id>> {
  const autopilot = readPlayFlags(id, flags);
  const given: Options<Id> = { seed: flags.seed, ...reader.optionsIn(flags) };
  const { saved, ...places } = openStored(id, flags, given);
  const source =
    saved ?? reader.sourceFor?.(given, flags) ?? settled(await prepareWhole(id, given));
  return {
    id,
    flags,
    given,
    source,
    playOptions: { ...places, autopilot, seed: readSeed(given.seed) },
  };
}

function settled<Id extends GameId>(recipe: Recipe<Id>): RecipeSource<Id> {
  return { inLines: async () => recipe, onScreen: async () => recipe };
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
