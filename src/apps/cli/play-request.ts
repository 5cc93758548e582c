import { BarrowError } from "../../engine/errors.js";
import type { Recipe } from "../../engine/game.js";
import { badOption, contentFilesIn, keysOf, readSeed, shown } from "../../engine/options.js";
import { badSave } from "../../engine/save.js";
import { printable } from "../../engine/text.js";
import type { Preset } from "../../games/rogue/play/keys.js";
import { autopilotFor, findBot } from "../../kit/bots/index.js";
import { truePath } from "../../kit/files/files.js";
import type { SavePaths } from "../../kit/files/open-session.js";
import { checkRecordFile } from "../../kit/files/recordings.js";
import { SaveFile } from "../../kit/files/save-file.js";
import { findSaves, lookInto } from "../../kit/files/saves.js";
import { gameOf } from "../../kit/games.js";
import { describeProgress } from "../../kit/scores/wording.js";
import type { SavedGame } from "../../kit/sessions/saved-game.js";
import {
  isUsersOwn,
  namedBot,
  type ProgramFlags,
  programBot,
  programRulesFor,
} from "../../kit/simulation/request.js";
import { prepare } from "../../kit/start.js";
import { optionsIn } from "../../kit/terminal/flags.js";
import {
  canUseFullScreen,
  type RecipeSource,
  type TerminalGame,
  type WatchedBot,
} from "../../kit/terminal/front-end.js";
import { printStderr } from "../../kit/terminal/lines/output.js";
import type { PlayOptions } from "../../kit/terminal/play-games.js";

export interface PlayFlags extends ProgramFlags {
  seed?: string;
  plain?: boolean;
  json?: boolean;
  episodes?: boolean;
  bot?: string;
  botCmd?: string;
  maxTurns?: number;
  keys?: Preset;
  save?: string;
  continue?: boolean;
  recover?: boolean;
  record?: string;
}

export interface PlayRequest {
  readonly id: string;
  readonly flags: PlayFlags;
  /** The options that the flags give, without the defaults. */
  readonly given: object;
  readonly source: RecipeSource | SavedGame;
  readonly playOptions: PlayOptions;
}

interface Stored extends SavePaths {
  /** If there is a game to go on with. */
  readonly saved?: SavedGame | undefined;
}

export async function readRequest(entry: TerminalGame, flags: PlayFlags): Promise<PlayRequest> {
  const { game } = entry;
  const { id } = game;
  checkPlayFlags(flags);
  const autopilot = await botIn(id, flags);
  const given = { seed: entry.seedIn?.(flags) ?? flags.seed, ...optionsIn(game.options, flags) };
  const { saved, ...places } = openStored(id, flags, given);
  const source = saved ?? entry.sourceFor?.(given, flags) ?? settled(await prepare(game, given));
  const playOptions = { ...places, autopilot, seed: readSeed(given.seed) };
  return { id, flags, given, source, playOptions };
}

function settled(recipe: Recipe): RecipeSource {
  return { inLines: async () => recipe, onScreen: async () => recipe };
}

export function isInLines({ plain, json }: PlayFlags): boolean {
  return Boolean(plain || json) || !canUseFullScreen();
}

function checkPlayFlags(flags: PlayFlags): void {
  readSeed(flags.seed);
  if (flags.episodes && !flags.json) {
    throw badOption("--episodes works only with --json.");
  }
}

/** Throws a BarrowError. */
async function botIn(id: string, flags: PlayFlags): Promise<WatchedBot | undefined> {
  const { bot, botCmd, maxTurns } = flags;
  const named = bot === undefined ? undefined : namedBot(id, bot);
  const contestant = botCmd === undefined ? named : programBot(botCmd);
  const rules = programRulesFor(contestant ? [contestant] : [], flags);
  if (contestant && isUsersOwn(contestant)) {
    const { usersBot } = await import("../../kit/terminal/users-bot.js");
    const onRemarks = isInLines(flags) ? printStderr : undefined;
    return usersBot(contestant, { rules, maxTurns, onRemarks });
  }
  if (maxTurns !== undefined && !contestant) {
    throw badOption("--max-turns works only with --bot or --bot-cmd.");
  }
  if ((flags.botTimeout ?? flags.botStartTimeout) !== undefined && !contestant) {
    throw badOption("--bot-timeout and --bot-start-timeout work only with --bot or --bot-cmd.");
  }
  return contestant && autopilotFor(findBot(id, contestant.name), maxTurns);
}

/** Claims the save, and reads it if it is there. Throws a BarrowError. */
function openStored(game: string, flags: PlayFlags, given: object): Stored {
  const { save, record: recordFile } = flags;
  const named = save === undefined ? undefined : new SaveFile(save);
  const saveFile = flags.continue ? latestSave(game) : named;
  if (flags.recover && !saveFile) {
    throw badOption("--recover works only with --save or --continue.");
  }
  if (recordFile !== undefined) {
    if (saveFile?.files.includes(truePath(recordFile))) {
      throw badOption("--record needs a file of its own, apart from the save's.");
    }
    checkRecordFile(recordFile);
  }
  saveFile?.claim();
  const resumes = saveFile && (saveFile.exists || flags.recover);
  const saved = resumes ? readOrRecover(saveFile, game, flags) : undefined;
  const contradiction = saved && contradictionOf(game, given, saved.run.setup);
  if (contradiction) {
    throw badOption(
      `${contradiction} Leave it out to go on with ${printable(saveFile?.name ?? "")}`,
    );
  }
  return { saveFile, recordFile, saved };
}

/** Nothing, if the game could have been started with these options. */
export function contradictionOf(
  game: string,
  given: object,
  setup: { options: object; seed: string },
): string | undefined {
  const saved = comparable({ ...setup.options, seed: setup.seed });
  const specs = Object.entries(gameOf(game).options);
  for (const [name, value] of Object.entries(comparable(given))) {
    const [flag = name, spec] = specs.find((entry) => keysOf(...entry).includes(name)) ?? [];
    // A switch that the saved rules lack changes nothing in them, and a file may be renamed or moved.
    const isIdle = (spec?.kind === "switch" && saved[name] === undefined) || name === `${flag}File`;
    if (value === undefined || value === saved[name] || isIdle) {
      continue;
    }
    const isTellable = saved[name] !== undefined && !(spec?.kind === "file" && name === flag);
    const instead = isTellable ? `has ${shown(saved[name])}` : "began otherwise";
    return `--${flag} contradicts the save, whose game ${instead}.`;
  }
  return undefined;
}

/** With the texts of all the content files as one value. */
function comparable(options: object): Record<string, unknown> {
  const texts = contentFilesIn(options).map(({ content }) => content);
  const content = texts.length > 0 ? JSON.stringify(texts) : undefined;
  return { ...options, content, moreContent: undefined };
}

function latestSave(game: string): SaveFile {
  const saves = findSaves(game);
  const file = (saves.find(({ wasInUse }) => !wasInUse) ?? saves[0])?.file;
  if (!file) {
    throw badSave(`barrow: there is no saved game of ${gameOf(game).title}.`);
  }
  return file;
}

function readOrRecover(file: SaveFile, game: string, { recover }: PlayFlags): SavedGame {
  const content = lookInto(file, game);
  if (!(content instanceof BarrowError)) {
    return content;
  }
  const previous = file.readPrevious(game);
  if (previous && recover) {
    const kept = file.recover();
    const whereKept = kept === undefined ? "" : ` The bad file is kept as ${kept}`;
    printStderr([`Going on from the previous good copy.${whereKept}`]);
    return previous;
  }
  const offer = previous
    ? ` To go on from its previous good copy (${describeProgress(previous.run)}), add --recover.`
    : "";
  const lack = recover ? " There is no previous good copy." : "";
  content.message += `\nNothing has been changed.${offer}${lack}`;
  throw content;
}
