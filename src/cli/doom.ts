import path from "node:path";
import { type Command, Option } from "commander";
import { BarrowError } from "../engine/errors.js";
import { badOption } from "../engine/options.js";
import { listed, printable } from "../engine/text.js";
import { BUILT_IN_MAPS, DEFAULT_MAP } from "../games/doom/built-in-maps.js";
import { badMap, REPLIES } from "../games/doom/setup.js";
import type { Replies } from "../games/doom/types.js";
import type { Options } from "../index.js";
import { kindOf } from "../storage/files.js";
import { listMapFiles, readMapFile, readMapText } from "../storage/maps.js";
import {
  chooseMapInLines,
  chooseMapOnScreen,
  listMaps,
} from "../terminal/games/doom/choose-map.js";
import { doomFront } from "../terminal/games/doom/index.js";
import { type MapEntry, whyBroken } from "../ui/doom/map-menu.js";
import { addGameCommand, type OptionSource, type PlayFlags, play, settled } from "./play.js";

interface DoomFlags extends PlayFlags {
  map?: string;
  maps?: string;
  replies?: Replies;
}

export function addDoomCommand(program: Command): void {
  // A program waits for a first frame, so it could not answer a menu.
  const maps = new Option("--maps <folder>", "choose from a menu of a folder's maps");
  addGameCommand(program, "doom")
    .option("--map <file>", `a map file, or a built-in map (default: ${DEFAULT_MAP})`)
    .addOption(maps.conflicts(["map", "json"]))
    .addOption(new Option("--replies <wording>", "how MOVE and PICKUP answer").choices(REPLIES))
    .showHelpAfterError("For a map of your own, use --map FILE. For more: barrow doom --help")
    .action((flags: DoomFlags) => play(doomFront, flags, sourceFor(flags)));
}

function sourceFor({ map, maps, replies }: DoomFlags): OptionSource<"doom"> {
  if (map === "" || maps === "") {
    throw badOption(`${map === "" ? "--map" : "--maps"} was given an empty name.`);
  }
  if (maps === undefined) {
    return settled<"doom">({ ...namedMap(map ?? DEFAULT_MAP), replies });
  }
  const entries = readFolder(maps);
  const optionsFor = (entry: MapEntry | undefined): Options<"doom"> | undefined => {
    return entry && { ...mapFromFile(path.join(maps, entry.file)), replies };
  };
  return {
    inLines: async (lines) => optionsFor(await chooseMapInLines(entries, lines)),
    onScreen: async (terminal) => optionsFor(await chooseMapOnScreen(entries, terminal)),
  };
}

/** A built-in name always means the built-in map; `./example` is the file. */
function namedMap(name: string): Options<"doom"> {
  if (Object.hasOwn(BUILT_IN_MAPS, name)) {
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
  return isBareName ? `, and no such built-in map (${listed(Object.keys(BUILT_IN_MAPS))})` : "";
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
