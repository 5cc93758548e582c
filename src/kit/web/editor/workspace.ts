// The drawing that is open: each change to it is stored at once, and can be undone.
import { signal } from "@preact/signals";
import { refusedFile } from "../../../engine/errors.js";
import type { Point } from "../../../engine/grid.js";
import { quote } from "../../../engine/text.js";
import { toast } from "../page/notices.js";
import { rename } from "../page/routes.js";
import { History } from "./history.js";
import { type DrawingKind, drawingsOf, editorHash, NEW_DRAWING } from "./kind.js";
import { isCut, type Sheet } from "./sheet.js";
import { DrawingSlot } from "./shelf.js";

/** It has its slot, since undo can lead back from a generated map to the drawing before. */
interface Revision<Draft> {
  readonly draft: Draft;
  readonly slot: DrawingSlot;
}

/** By the drawing's address, so that undo outlasts a game on it. */
const histories = new Map<string, History<Revision<Sheet>>>();

export class Workspace<Draft extends Sheet> {
  readonly kind: DrawingKind<Draft>;
  /** A tile that the canvas is asked to show. */
  readonly sought = signal<Point | undefined>(undefined);
  readonly #history: History<Revision<Draft>>;
  readonly #redraw: () => void;
  /** A stroke under way: shown, but not yet stored. */
  #preview: Draft | undefined;
  /** A draft that has none of the author's work, and was made during this visit. */
  #untouched: Draft | undefined;

  /** Throws a BarrowError if the subject is an id that this browser does not have. */
  constructor(kind: DrawingKind<Draft>, subject: string, redraw: () => void) {
    const id = subject || (kind.shelf.lastId() ?? drawingsOf(kind).find(({ text }) => text)?.id);
    this.kind = kind;
    this.#redraw = redraw;
    if (id === undefined || id === NEW_DRAWING) {
      this.#untouched = id ? kind.blank(unusedName(kind)) : kind.sample();
      this.#history = new History({ draft: this.#untouched, slot: new DrawingSlot(kind.shelf) });
    } else {
      this.#history = historyOf(kind, id);
    }
  }

  get draft(): Draft {
    return this.#preview ?? this.#history.present.draft;
  }

  /** Why the last write failed, if it did, even before this screen was opened. */
  get writeError(): string | undefined {
    return this.kind.shelf.writeErrorOf(this.#history.present.slot.id);
  }

  get canUndo(): boolean {
    return this.#history.canUndo;
  }

  get canRedo(): boolean {
    return this.#history.canRedo;
  }

  /** Makes this the drawing that a reload, or the next visit, opens. */
  remember(): void {
    const { id } = this.#history.present.slot;
    const { shelf } = this.kind;
    const hash = editorHash(this.kind, id);
    if (shelf.read(id) !== undefined) {
      shelf.noteAsLast(id);
      histories.set(hash, this.#history);
      // Browsers limit how often a page may change its address.
      if (location.hash !== hash) {
        rename(hash);
      }
    }
  }

  change(draft: Draft, gesture?: unknown): void {
    const { draft: before, slot } = this.#history.present;
    const { shelf, textOf } = this.kind;
    if (textOf(draft) === textOf(before)) {
      return;
    }
    if (isCut(draft) && !isCut(before) && before !== this.#untouched) {
      const kept = `Your ${shelf.noun}s keeps it as it was before this cut.`;
      toast(shelf.discard(slot.id, "cut") ? "Undo takes this cut back." : kept);
    }
    this.#step(() => this.#history.change({ draft, slot }, gesture));
  }

  /** Starts another drawing. Only an untouched one gives up its slot, or each try would leave a map. */
  begin(draft: Draft): void {
    const before = this.#history.present;
    const { shelf, textOf, summarize } = this.kind;
    const isSpare = before.draft === this.#untouched && !this.canRedo;
    this.#untouched = draft;
    const slot = isSpare ? before.slot : new DrawingSlot(shelf);
    this.#step(() => this.#history.change({ draft, slot }));
    if (!isSpare) {
      const name = quote(summarize(textOf(before.draft)).name);
      toast(`This is a new ${shelf.noun}. ${name} is kept in Your ${shelf.noun}s.`);
    }
  }

  readonly seek = (tile: Point): void => {
    this.sought.value = { ...tile };
  };

  preview(draft: Draft): void {
    this.#preview = draft;
    this.#redraw();
  }

  endPreview(isKept: boolean): void {
    if (isKept) {
      this.change(this.draft);
    }
    this.#preview = undefined;
    this.#redraw();
  }

  undo(): void {
    this.#step(() => this.#history.undo());
  }

  redo(): void {
    this.#step(() => this.#history.redo());
  }

  #step(move: () => void): void {
    const before = this.#history.present;
    move();
    const { present } = this.#history;
    if (present === before) {
      return;
    }
    const { id } = present.slot;
    const { shelf, textOf } = this.kind;
    present.slot.write(textOf(present.draft));
    if (present.slot.id !== id && shelf.read(id) !== undefined) {
      const { noun } = shelf;
      toast(`This ${noun} has been changed elsewhere. Both versions are in Your ${noun}s.`);
    }
    this.#preview = undefined;
    this.remember();
    this.#redraw();
  }
}

function historyOf<Draft extends Sheet>(
  kind: DrawingKind<Draft>,
  id: string,
): History<Revision<Draft>> {
  const { shelf } = kind;
  const text = shelf.read(id);
  const earlier = histories.get(editorHash(kind, id)) as History<Revision<Draft>> | undefined;
  if (earlier?.present.slot.id === id && kind.textOf(earlier.present.draft) === text) {
    return earlier;
  }
  const draft = kind.draftOf(text ?? "");
  if (!draft) {
    const why = shelf.all().some((stored) => stored.id === id)
      ? "is damaged, or is from a newer version of Barrow."
      : `is not in this browser. The editor's "Copy a link" makes one that holds the ${shelf.noun}.`;
    throw refusedFile(kind.errorCode, "this link", `its ${shelf.noun} ${why}`);
  }
  return new History({ draft, slot: new DrawingSlot(shelf, id) });
}

function unusedName<Draft extends Sheet>(kind: DrawingKind<Draft>): string {
  const taken = new Set(drawingsOf(kind).map(({ name }) => name));
  const usual = kind.summarize(kind.textOf(kind.sample())).name;
  let name = usual;
  for (let number = 2; taken.has(name); number++) {
    name = `${usual} ${number}`;
  }
  return name;
}
