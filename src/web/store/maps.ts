// The player's own maps: those drawn in the editor, which are stored, and the files opened in this tab.
import { isText } from "../../engine/shape.js";
import { readMap } from "../../games/doom/map/read.js";
import { freshId } from "../../start.js";
import type { MapEntry } from "../../ui/doom/map-menu.js";
import { Watched } from "../page/watched.js";
import { mapFileName } from "./file-names.js";
import { localNames, readLocal, writeLocal } from "./local.js";

export interface OwnMap extends MapEntry {
  readonly text: string;
  /** Only for one that was drawn here. */
  readonly id?: string;
}

export const openedMaps = new Watched<readonly OwnMap[]>([]);

/** Drawings that the browser has refused to store, by id. They last only as long as this tab. */
const unstored = new Map<string, { text: string; trouble: string }>();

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
  const text = unstored.get(id)?.text ?? readLocal(`map:${id}`);
  return isText(text) ? text : undefined;
}

export function deleteDrawn(id: string): void {
  unstored.delete(id);
  writeLocal(`map:${id}`, undefined);
}

/** One drawing's place in the storage. If another tab changes what is there, it moves to a new one. */
export class DrawingPlace {
  id: string;
  #text: string | undefined;

  constructor(id = freshId()) {
    this.id = id;
    this.#text = readDrawn(id);
  }

  /** Why the last write failed, if it did, even before this screen was opened. */
  get trouble(): string | undefined {
    return unstored.get(this.id)?.trouble;
  }

  write(text: string): void {
    if (readDrawn(this.id) !== this.#text) {
      this.id = freshId();
    }
    this.#text = text;
    const trouble = writeLocal(`map:${this.id}`, text);
    if (trouble) {
      unstored.set(this.id, { text, trouble });
    } else {
      unstored.delete(this.id);
    }
  }
}
