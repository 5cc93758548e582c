// The drawing that is open: each change to it is stored at once, and can be undone.
import { refusedFile } from "../../../../engine/errors.js";
import { quote } from "../../../../engine/text.js";
import { toast } from "../../../../kit/web/page/notices.js";
import { rename } from "../../../../kit/web/page/routes.js";
import { DrawingSlot, discard, drawnMaps, lastDrawnId, readDrawn } from "../own-maps.js";
import { type Draft, draftOfText, emptyRoom, isCut, SAMPLE, textOf } from "./draft.js";
import { History } from "./history.js";

/** In the address, in place of a drawing's id. */
export const NEW_MAP = "new";

/** It has its slot, since undo can lead back from a generated map to the drawing before. */
interface Revision {
  readonly draft: Draft;
  readonly slot: DrawingSlot;
}

/** By the drawing's id, so that undo outlasts a game on the map. */
const histories = new Map<string, History<Revision>>();

export class Workspace {
  readonly #history: History<Revision>;
  readonly #redraw: () => void;
  /** A stroke under way: shown, but not yet stored. */
  #preview: Draft | undefined;
  /** A draft that has none of the author's work, and was made during this visit. */
  #untouched: Draft | undefined;

  /** Throws a BarrowError if the subject is an id that this browser does not have. */
  constructor(subject: string, redraw: () => void) {
    const id = subject || lastDrawnId();
    this.#redraw = redraw;
    if (id === undefined || id === NEW_MAP) {
      this.#untouched = id ? emptyRoom(unusedName()) : SAMPLE;
      this.#history = new History({ draft: this.#untouched, slot: new DrawingSlot() });
    } else {
      this.#history = historyOf(id);
    }
  }

  get draft(): Draft {
    return this.#preview ?? this.#history.present.draft;
  }

  get slot(): DrawingSlot {
    return this.#history.present.slot;
  }

  get canUndo(): boolean {
    return this.#history.canUndo;
  }

  get canRedo(): boolean {
    return this.#history.canRedo;
  }

  /** Makes this the drawing that a reload, or the next visit, opens. */
  remember(): void {
    const { slot } = this;
    if (readDrawn(slot.id) !== undefined) {
      slot.noteAsLast();
      histories.set(slot.id, this.#history);
      // Browsers limit how often a page may change its address.
      if (location.hash !== `#/editor/${slot.id}`) {
        rename(`#/editor/${slot.id}`);
      }
    }
  }

  change(draft: Draft, gesture?: unknown): void {
    const { draft: before, slot } = this.#history.present;
    if (textOf(draft) === textOf(before)) {
      return;
    }
    if (isCut(draft) && !isCut(before) && before !== this.#untouched) {
      const isKept = !discard(slot.id, "cut");
      toast(isKept ? "Your maps keeps it as it was before this cut." : "Undo takes this cut back.");
    }
    this.#step(() => this.#history.change({ draft, slot }, gesture));
  }

  /** Starts another drawing. Only an untouched one gives up its slot, or each try would leave a map. */
  begin(draft: Draft): void {
    const before = this.#history.present;
    const isSpare = before.draft === this.#untouched && !this.canRedo;
    this.#untouched = draft;
    const slot = isSpare ? before.slot : new DrawingSlot();
    this.#step(() => this.#history.change({ draft, slot }));
    if (!isSpare) {
      toast(`This is a new map. ${quote(before.draft.name)} is kept in Your maps.`);
    }
  }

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
    present.slot.write(textOf(present.draft));
    if (present.slot.id !== id && readDrawn(id) !== undefined) {
      toast("This map has been changed elsewhere. Both versions are in Your maps.");
    }
    this.#preview = undefined;
    this.remember();
    this.#redraw();
  }
}

function historyOf(id: string): History<Revision> {
  const text = readDrawn(id);
  const earlier = histories.get(id);
  if (earlier?.present.slot.id === id && textOf(earlier.present.draft) === text) {
    return earlier;
  }
  const draft = draftOfText(text ?? "");
  if (!draft) {
    throw refusedFile(
      "bad-map",
      "this link",
      'its map is not in this browser. The editor\'s "Copy a link" makes one that holds the map.',
    );
  }
  return new History({ draft, slot: new DrawingSlot(id) });
}

function unusedName(): string {
  const taken = new Set(drawnMaps().map(({ facts }) => facts.name));
  let name = SAMPLE.name;
  for (let number = 2; taken.has(name); number++) {
    name = `${SAMPLE.name} ${number}`;
  }
  return name;
}
