import { type BarrowError, badFile, type Problem } from "../../engine/errors.js";
import type { Recipe } from "../../engine/game.js";
import { rowOf } from "../../engine/game.js";
import { badOption, oneOf, readFlag, readText, readWholeNumber } from "../../engine/options.js";
import { BUILT_IN_MAPS, DEFAULT_MAP, MAP_NAMES, RANDOM_MAP } from "./content/built-in-maps.js";
import { generateMap } from "./content/generate/index.js";
import { CLASSIC_RULES, HUNTER_COUNTS, HUNTER_KINDS } from "./content/hunters.js";
import type { DoomMap } from "./content/map/map.js";
import { readMap } from "./content/map/read.js";
import type { Doom, DoomOptions, Replies } from "./types.js";

export const REPLIES: readonly Replies[] = ["classic", "course"];

export function prepare(input: Readonly<Record<string, unknown>>): {
  options: DoomOptions;
  content: DoomMap;
} {
  const rules = {
    replies: oneOf("replies", input.replies ?? "classic", REPLIES),
    hunter: oneOf("hunter", input.hunter ?? CLASSIC_RULES.hunter, HUNTER_KINDS),
    hunters: readWholeNumber(input, "hunters", HUNTER_COUNTS) ?? CLASSIC_RULES.hunters,
    lantern: readFlag(input, "lantern"),
  };
  const map = readText(input, "map");
  const mapFile = readText(input, "mapFile");
  if (map === undefined) {
    if (mapFile !== undefined) {
      throw badOption("mapFile only names the text given as map; it does not open a file.");
    }
    const mapName = oneOf("built-in map", input.mapName ?? DEFAULT_MAP, MAP_NAMES);
    return { options: { mapName, ...rules }, content: namedMap(mapName) };
  }
  if (input.mapName !== undefined) {
    throw badOption("give map (a file's text) or mapName (a built-in map), but not both.");
  }
  const options = mapFile === undefined ? { map } : { map, mapFile };
  return { options: { ...options, ...rules }, content: playableMap(map, mapFile) };
}

export function contentFor({ options, content }: Recipe<Doom>, seed: string): DoomMap {
  return options.mapName === RANDOM_MAP ? generateMap(seed) : content;
}

/** Until there is a seed, a sample stands for the random map. */
function namedMap(name: string): DoomMap {
  return name === RANDOM_MAP ? generateMap("sample") : playableMap(rowOf(BUILT_IN_MAPS, name));
}

export function badMap(file: string, problems: readonly Problem[]): BarrowError {
  return badFile("bad-map", file, problems);
}

function playableMap(text: string, file?: string): DoomMap {
  const { map, problems } = readMap(text, file);
  if (map) {
    return map;
  }
  const error = badMap(file ?? "map", problems);
  if (file === undefined && /^[\w ./\\:-]+$/.test(text)) {
    error.message +=
      "\nmap takes a file's text, not its name; mapName takes a built-in map's name.";
  }
  throw error;
}
