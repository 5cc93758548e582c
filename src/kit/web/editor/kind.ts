// What a game tells the editor about its kind of drawing.
import type { ErrorCode, Problem } from "../../../engine/errors.js";
import type { Point } from "../../../engine/grid.js";
import type { Sheet } from "./sheet.js";
import type { Shelf, Stored } from "./shelf.js";

/** In the address, in place of a drawing's id. */
export const NEW_DRAWING = "new";

/** A drawing as a list shows it. */
export interface Summary {
  readonly name: string;
  readonly about: string;
}

/** All that it takes to list the drawings, and to lead to them. */
export interface Collection {
  /** Its editor's title, and the first part of its address. */
  readonly title: string;
  readonly screen: string;
  readonly shelf: Shelf;
  summarize(text: string): Summary;
}

export interface DrawingKind<Draft extends Sheet> extends Collection {
  readonly errorCode: ErrorCode;
  /** What a first visit shows. */
  sample(): Draft;
  blank(name: string): Draft;
  textOf(draft: Draft): string;
  /** The reverse of `textOf`. */
  draftOf(text: string): Draft | undefined;
}

/** A problem of a drawing, with its tile if it has one. */
export interface Flaw extends Pick<Problem, "level" | "message"> {
  readonly at?: Point | undefined;
}

/** Without an id, it is the editor with its last drawing. */
export function editorHash({ screen }: Collection, id?: string): string {
  return id === undefined ? `#/${screen}` : `#/${screen}/${id}`;
}

/** By name. */
export function drawingsOf(kind: Collection): (Stored & Summary)[] {
  const drawings = kind.shelf.all().map((it) => ({ ...it, ...kind.summarize(it.text) }));
  return drawings.sort((a, b) => a.name.localeCompare(b.name));
}
