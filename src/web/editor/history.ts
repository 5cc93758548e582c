import type { Draft } from "./draft.js";

const KEPT_CHANGES = 200;

export class History {
  present: Draft;
  #past: Draft[] = [];
  #future: Draft[] = [];
  #lastGesture: unknown;

  constructor(first: Draft) {
    this.present = first;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Changes in a row of the same `gesture`, as the tiles of one stroke, are undone as one. */
  change(draft: Draft, gesture: unknown = {}): void {
    if (draft === this.present) {
      return;
    }
    if (gesture !== this.#lastGesture) {
      this.#past = [...this.#past, this.present].slice(-KEPT_CHANGES);
    }
    this.#lastGesture = gesture;
    this.#future = [];
    this.present = draft;
  }

  undo(): void {
    this.#move(this.#past, this.#future);
  }

  redo(): void {
    this.#move(this.#future, this.#past);
  }

  #move(from: Draft[], to: Draft[]): void {
    const draft = from.pop();
    if (draft) {
      to.push(this.present);
      this.present = draft;
      this.#lastGesture = undefined;
    }
  }
}
