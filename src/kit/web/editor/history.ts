const KEPT_CHANGES = 200;

export class History<State> {
  present: State;
  #past: State[] = [];
  #future: State[] = [];
  #lastGesture: unknown;

  constructor(first: State) {
    this.present = first;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Changes in a row of the same `gesture`, as the letters of a name, are undone as one. */
  change(state: State, gesture: unknown = {}): void {
    if (state === this.present) {
      return;
    }
    if (gesture !== this.#lastGesture) {
      this.#past = [...this.#past, this.present].slice(-KEPT_CHANGES);
    }
    this.#lastGesture = gesture;
    this.#future = [];
    this.present = state;
  }

  undo(): void {
    this.#move(this.#past, this.#future);
  }

  redo(): void {
    this.#move(this.#future, this.#past);
  }

  #move(from: State[], to: State[]): void {
    const state = from.pop();
    if (state) {
      to.push(this.present);
      this.present = state;
      this.#lastGesture = undefined;
    }
  }
}
