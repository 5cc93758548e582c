// The player's own maps: those drawn in the editor, which are stored, and the files opened in this tab.
import { signal } from "@preact/signals";
import * as v from "valibot";
import { freshId } from "../../../kit/start.js";
import { decodeText } from "../../../kit/text/decode.js";
import { bytesOf, mapFileName, UNREADABLE } from "../../../kit/web/store/files.js";
import { localNames, readLocal, readLocalList, writeLocal } from "../../../kit/web/store/local.js";
import { MAX_MAP_BYTES } from "../content/map/map.js";
import { OVER_BYTE_LIMIT, readMap, refusal } from "../content/map/read.js";
import { badMap } from "../options.js";
import type { MapEntry } from "../play/map-menu.js";

export interface OwnMap extends MapEntry {
  readonly text: string;
  /** Only for one that was drawn here. */
  readonly id?: string;
}

/** A drawing that was deleted, or one as it was before it was made smaller. */
const DISCARDED = v.object({
  id: v.string(),
  text: v.string(),
  cause: v.picklist(["deleted", "cut"]),
});

export type Discarded = Readonly<v.InferOutput<typeof DISCARDED>>;

export const KEPT_DISCARDS = 20;

export const openedMaps = signal<readonly OwnMap[]>([]);

/** Drawings that the browser has refused to store, by id. They last only as long as this tab. */
const unstored = new Map<string, { text: string; writeError: string }>();

/** By name. */
export function drawnMaps(): OwnMap[] {
  const maps = [...new Set([...localNames("map:"), ...unstored.keys()])].map((id) => {
    const text = readDrawn(id) ?? "";
    const { facts, problems } = readMap(text);
    return { id, text, facts, problems, file: mapFileName(facts.name ?? "") };
  });
  return maps.sort((a, b) => a.file.localeCompare(b.file));
}

export function readDrawn(id: string): string | undefined {
  return unstored.get(id)?.text ?? readLocal(`map:${id}`, v.string());
}

export function deleteDrawn(id: string): void {
  unstored.delete(id);
  writeLocal(`map:${id}`, undefined);
}

/** The one that was last in the editor. If that is gone, or was never noted, the first by name. */
export function lastDrawnId(): string | undefined {
  const noted = [...unstored.keys()].at(-1) ?? readLocal("last-map", v.string());
  return noted !== undefined && readDrawn(noted) ? noted : drawnMaps()[0]?.id;
}

/** The latest first. */
export function discardedMaps(): Discarded[] {
  return readLocalList("discarded-maps", DISCARDED);
}

/** Keeps a copy of the drawing as it is stored. Gives why it could not, if it could not. */
export function discard(id: string, cause: Discarded["cause"]): string | undefined {
  const text = readDrawn(id);
  const kept = text ? [{ id, text, cause }, ...discardsWithout(text)] : discardedMaps();
  return writeLocal("discarded-maps", kept.slice(0, KEPT_DISCARDS));
}

/** It replaces no drawing. Gives the id that it has. */
export function restore({ id, text }: Discarded): string {
  const slot = new DrawingSlot(readDrawn(id) ? undefined : id);
  slot.write(text);
  if (!slot.writeError) {
    writeLocal("discarded-maps", discardsWithout(text));
  }
  return slot.id;
}

export function emptyDiscards(): void {
  writeLocal("discarded-maps", undefined);
}

function discardsWithout(text: string): Discarded[] {
  return discardedMaps().filter((entry) => entry.text !== text);
}

function warnOfUnstored(event: BeforeUnloadEvent): void {
  if (unstored.size > 0) {
    event.preventDefault();
  }
}

/** One drawing's slot in the storage. If another tab changes what is there, it moves to a new one. */
export class DrawingSlot {
  id: string;
  #text: string | undefined;

  constructor(id = freshId()) {
    this.id = id;
    this.#text = readDrawn(id);
  }

  /** Why the last write failed, if it did, even before this screen was opened. */
  get writeError(): string | undefined {
    return unstored.get(this.id)?.writeError;
  }

  noteAsLast(): void {
    writeLocal("last-map", this.id);
  }

  write(text: string): void {
    const stored = readDrawn(this.id);
    if (stored !== this.#text && stored !== text) {
      this.id = freshId();
    }
    this.#text = text;
    const writeError = writeLocal(`map:${this.id}`, text);
    unstored.delete(this.id);
    if (writeError) {
      unstored.set(this.id, { text, writeError });
      addEventListener("beforeunload", warnOfUnstored);
    }
  }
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
