import path from "node:path";
import { type Command, Option } from "commander";
import { BarrowError, formatProblem } from "../../../engine/errors.js";
import { listed, printable, quote } from "../../../engine/text.js";
import { kindOf } from "../../../kit/files/files.js";
import type { Scenario } from "../../../kit/simulation/plan.js";
import type { BrokenMap } from "../../../kit/simulation/results.js";
import { type Options, prepare, type Recipe } from "../../../kit/start.js";
import { wholeNumber } from "../../../kit/terminal/commands/flags.js";
import { addPlayCommand } from "../../../kit/terminal/commands/play.js";
import type { RecipeSource } from "../../../kit/terminal/commands/request.js";
import { addSimCommand, type Setting } from "../../../kit/terminal/commands/sim.js";
import { remark } from "../../../kit/terminal/lines/output.js";
import { BUILT_IN_MAPS, DEFAULT_MAP, MAP_NAMES, RANDOM_MAP } from "../content/built-in-maps.js";
import type { HunterKind } from "../content/hunters.js";
import { CLASSIC_RULES, HUNTER_COUNTS, HUNTER_KINDS, HUNTERS } from "../content/hunters.js";
import { badMap, REPLIES } from "../options.js";
import { type MapEntry, whyBroken } from "../play/map-menu.js";
import type { Replies } from "../types.js";
import { chooseMapInLines, listMaps } from "./line-mode.js";
import { listMapFiles, readMapFile, readMapText } from "./map-files.js";

interface DoomFlags {
  map?: string;
  maps?: string;
  replies?: Replies;
  hunter?: HunterKind;
  hunters?: number;
  lantern?: boolean;
  seed?: string | number;
  bot?: string;
}

const WARNINGS_SHOWN = 10;

const MAPS_AND_HUNTERS = [
  "",
  "Built-in maps, from the kindest:",
  `  ${Object.keys(BUILT_IN_MAPS).join(", ")}`,
  `  ${RANDOM_MAP}: each seed has its own, the one that "barrow map new" prints`,
  "",
  "Hunters:",
  ...HUNTER_KINDS.map((kind) => `  ${kind.padEnd(7)} ${HUNTERS[kind].habits}`),
].join("\n");

export function addDoomCommands(program: Command, sim: Command): void {
  // A program waits for a first frame, so it could not answer a menu.
  const menu = new Option("--maps <folder>", "choose from a menu of a folder's maps");
  const play = addPlayCommand(program, "doom", { optionsIn, sourceFor });
  addGameOptions(play, menu.conflicts("json"));

  const everyMap = new Option("--maps <folder>", "play each map of a folder, and report on each");
  const protocol = new Option(
    "--bot-protocol <name>",
    "text: the program knows only the classic commands and replies, and plays one game",
  );
  const simulation = addSimCommand(sim, "doom", settingFor);
  addGameOptions(simulation.addOption(protocol.choices(["json", "text"])), everyMap);
}

function addGameOptions(command: Command, maps: Option): void {
  const count = wholeNumber(HUNTER_COUNTS.low, HUNTER_COUNTS.high);
  const hunter = new Option(
    "--hunter <kind>",
    `who is after you (default: ${CLASSIC_RULES.hunter})`,
  );
  command
    .option("--map <file>", `a map file, or a built-in map (default: ${DEFAULT_MAP})`)
    .addOption(maps.conflicts("map"))
    .addOption(hunter.choices(HUNTER_KINDS))
    .option("--hunters <n>", `how many, from 0 (default: ${CLASSIC_RULES.hunters})`, count)
    .option("--lantern", "for beginners: every turn ends with a free LOOK")
    .addHelpText("after", MAPS_AND_HUNTERS)
    .addOption(new Option("--replies <wording>", "how MOVE and PICKUP answer").choices(REPLIES))
    .allowExcessArguments()
    .hook("preAction", refuseBareFile);
}

function refuseBareFile(command: Command): void {
  const [file] = command.args;
  if (file !== undefined) {
    command.error(`${quote(file)} follows no flag. For a map of your own, use --map FILE.`);
  }
}

function rulesIn({ replies, hunter, hunters, lantern }: DoomFlags): Options<"doom"> {
  return { replies, hunter, hunters, lantern };
}

function optionsIn(flags: DoomFlags): Options<"doom"> {
  return { ...(flags.map !== undefined && namedMap(flags.map)), ...rulesIn(flags) };
}

function recipeIn(folder: string, entry: MapEntry, flags: DoomFlags): Recipe<"doom"> {
  return prepare("doom", { ...mapFromFile(path.join(folder, entry.file)), ...rulesIn(flags) });
}

function sourceFor(options: Options<"doom">, flags: DoomFlags): RecipeSource<"doom"> {
  const { maps: folder } = flags;
  if (folder === undefined) {
    const recipe = prepare("doom", options);
    // A seed is a game that someone has shared, so it starts at once.
    const asks = [flags.map, flags.seed, flags.bot].every((flag) => flag === undefined);
    return {
      inLines: async () => warnOfMap(recipe),
      onScreen: async (terminal) => {
        const { chooseGame } = await import("../../../kit/terminal/commands/on-screen.js");
        return asks ? chooseGame(terminal, recipe) : recipe;
      },
    };
  }
  const entries = readFolder(folder);
  const chosen = (entry: MapEntry | undefined): Recipe<"doom"> | undefined => {
    return entry && recipeIn(folder, entry, flags);
  };
  return {
    inLines: async (lines) => {
      const recipe = chosen(await chooseMapInLines(entries, lines));
      return recipe && warnOfMap(recipe);
    },
    onScreen: async (terminal) => {
      const { chooseMapOnScreen } = await import("../../../kit/terminal/commands/on-screen.js");
      return chosen(await chooseMapOnScreen(entries, terminal));
    },
  };
}

/** Prints what is doubtful about the recipe's map, and gives the recipe back. */
function warnOfMap(recipe: Recipe<"doom">): Recipe<"doom"> {
  const { warnings } = recipe.content;
  const file = recipe.options.mapFile ?? "map";
  remark(warnings.slice(0, WARNINGS_SHOWN).map((warning) => formatProblem(file, warning)));
  if (warnings.length > WARNINGS_SHOWN) {
    remark([`There are more warnings; "barrow map check" lists them.`]);
  }
  return recipe;
}

async function settingFor(flags: DoomFlags & { botProtocol?: string }): Promise<Setting> {
  const { maps: folder } = flags;
  const faultAdvice = flags.botProtocol
    ? undefined
    : "A player that knows only the classic commands and replies needs --bot-protocol text";
  if (folder === undefined) {
    const recipe = warnOfMap(prepare("doom", optionsIn(flags)));
    return { scenarios: [{ recipe }], faultAdvice };
  }
  const scenarios: Scenario[] = [];
  const brokenMaps: BrokenMap[] = [];
  for (const entry of readFolder(folder)) {
    const file = path.join(folder, entry.file);
    const reason = whyBroken(entry);
    if (reason) {
      brokenMaps.push({ file, reason });
    } else {
      const recipe = recipeIn(folder, entry, flags);
      scenarios.push({ recipe, map: { file, name: recipe.content.name } });
    }
  }
  // A folder without a sound map has been refused.
  return { scenarios: scenarios as [Scenario, ...Scenario[]], brokenMaps, faultAdvice };
}

/** A built-in name always means the built-in map; `./example` is the file. */
function namedMap(name: string): Options<"doom"> {
  if (MAP_NAMES.includes(name)) {
    return { mapName: name };
  }
  return mapFromFile(name);
}

function mapFromFile(file: string): Options<"doom"> {
  const read = readMapText(file);
  if ("text" in read) {
    return { map: read.text, mapFile: file };
  }
  const advice = adviceFor(file);
  const problems = read.refused.problems.map((problem) => {
    return { ...problem, message: problem.message + advice };
  });
  throw badMap(file, problems);
}

function adviceFor(file: string): string {
  const kind = kindOf(file);
  if (kind === "folder") {
    return "; --maps takes a folder";
  }
  const isBareName = kind === "unknown" && !/[./\\]/.test(file);
  return isBareName ? `, and no such built-in map (${listed(MAP_NAMES)})` : "";
}

function readFolder(folder: string): MapEntry[] {
  const listing = listMapFiles(folder);
  if ("refused" in listing) {
    throw badMap(folder, listing.refused.problems);
  }
  const entries = listing.files.map((file) => {
    const { facts, problems } = readMapFile(file);
    return { file: path.basename(file), facts, problems };
  });
  if (entries.every(whyBroken)) {
    const lines = [`${folder}: error: every map in this folder is broken`, ...listMaps(entries)];
    throw new BarrowError("bad-map", lines.map(printable).join("\n"));
  }
  return entries;
}
