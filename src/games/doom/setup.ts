import { type BarrowError, badFile, type Problem } from "../../engine/errors.js";
import { badOption, oneOf, readText } from "../../engine/options.js";
import { rowOf } from "../../engine/table.js";
import { BUILT_IN_MAPS, DEFAULT_MAP } from "./built-in-maps.js";
import type { DoomMap } from "./map/map.js";
import { readMap } from "./map/read.js";
import type { DoomOptions, Replies } from "./types.js";

export const REPLIES: readonly Replies[] = ["classic", "course"];

export function prepare(input: Readonly<Record<string, unknown>>): {
  options: DoomOptions;
  content: DoomMap;
} {
  const replies = oneOf("replies", input.replies ?? "classic", REPLIES);
  const map = readText(input, "map");
  const mapFile = readText(input, "mapFile");
  if (map === undefined) {
    if (mapFile !== undefined) {
      throw badOption("mapFile only names the text given as map; it does not open a file.");
    }
    const mapName = oneOf("built-in map", input.mapName ?? DEFAULT_MAP, Object.keys(BUILT_IN_MAPS));
    return { options: { mapName, replies }, content: playableMap(rowOf(BUILT_IN_MAPS, mapName)) };
  }
  if (input.mapName !== undefined) {
    throw badOption("give map (a file's text) or mapName (a built-in map), but not both.");
  }
  const options = mapFile === undefined ? { map, replies } : { map, mapFile, replies };
  return { options, content: playableMap(map, mapFile) };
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
