// Dungeon of Doom's map files on disk.
import fs from "node:fs";
import path from "node:path";
import { causeOf, kindOf } from "../../../kit/files/files.js";
import { readTextFile } from "../../../kit/files/text-file.js";
import { MAX_MAP_BYTES } from "../content/map/map.js";
import { type MapReading, OVER_BYTE_LIMIT, readMap, refusal } from "../content/map/read.js";

/** What Windows leaves in folders; other systems hide their litter behind a dot. */
const LITTER = ["desktop.ini", "thumbs.db"];

export function readMapFile(file: string): MapReading {
  const read = readTextFile(file, MAX_MAP_BYTES, OVER_BYTE_LIMIT);
  return "text" in read ? readMap(read.text, file) : refusal(read.code, read.message);
}

/** The files directly in a folder, whatever their extension, with map2 before map10. */
export function listMapFiles(folder: string): { files: string[] } | { refused: MapReading } {
  if (kindOf(folder) === "file") {
    return { refused: refusal("unreadable", "this is a file, not a folder") };
  }
  let names: string[];
  try {
    names = fs.readdirSync(folder);
  } catch (error) {
    return { refused: refusal("unreadable", causeOf(error)) };
  }
  const files = names
    .filter((name) => !name.startsWith(".") && !LITTER.includes(name.toLowerCase()))
    .sort(new Intl.Collator("en", { numeric: true }).compare)
    .map((name) => path.join(folder, name))
    // A broken link is kept, to be reported. A pipe is not: reading it could wait forever.
    .filter((file) => ["file", "unknown"].includes(kindOf(file)));
  if (files.length === 0) {
    return { refused: refusal("unreadable", "there are no map files in this folder") };
  }
  return { files };
}
