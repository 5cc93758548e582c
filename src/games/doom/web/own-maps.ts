// The player's own maps: those drawn in the editor, which are stored, and the files opened in this tab.
import { signal } from "@preact/signals";
import { decodeText } from "../../../kit/text/decode.js";
import { Shelf } from "../../../kit/web/editor/shelf.js";
import { bytesOf, mapFileName, UNREADABLE } from "../../../kit/web/store/files.js";
import { MAX_MAP_BYTES } from "../content/map/map.js";
import { OVER_BYTE_LIMIT, readMap, refusal } from "../content/map/read.js";
import { badMap } from "../options.js";
import type { MapEntry } from "../play/map-menu.js";

export interface OwnMap extends MapEntry {
  readonly text: string;
  /** Only for one that was drawn here. */
  readonly id?: string;
}

export const MAP_SHELF = new Shelf("map");

export const openedMaps = signal<readonly OwnMap[]>([]);

/** By name. */
export function drawnMaps(): OwnMap[] {
  const maps = MAP_SHELF.all().map(({ id, text }) => {
    const { facts, problems } = readMap(text);
    return { id, text, facts, problems, file: mapFileName(facts.name ?? "") };
  });
  return maps.sort((a, b) => a.file.localeCompare(b.file));
}

/** A bad one has its reasons among its problems. */
export async function readMapFile(file: File): Promise<OwnMap> {
  if (file.size > MAX_MAP_BYTES) {
    return { file: file.name, text: "", ...refusal("too-large", OVER_BYTE_LIMIT) };
  }
  const text = await bytesOf(file, "bad-map").then(decodeText, () => undefined);
  const { facts, problems } =
    text === undefined ? refusal("unreadable", UNREADABLE) : readMap(text, file.name);
  return { file: file.name, text: text ?? "", facts, problems };
}

/** Throws a BarrowError if none of them is a map at all. */
export async function openMaps(files: readonly File[]): Promise<void> {
  const maps = await Promise.all(files.map(readMapFile));
  const [first] = maps;
  if (first && maps.every(({ facts }) => facts.width === null)) {
    throw badMap(first.file, first.problems);
  }
  openedMaps.value = maps;
}
