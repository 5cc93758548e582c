// State that lives outside the components, and the hooks that follow it.
import { useLayoutEffect, useReducer } from "preact/hooks";

export class Watched<Value> {
  readonly #watchers = new Set<() => void>();
  #value: Value;

  constructor(value: Value) {
    this.#value = value;
  }

  get value(): Value {
    return this.#value;
  }

  set value(value: Value) {
    this.#value = value;
    for (const watcher of [...this.#watchers]) {
      watcher();
    }
  }

  /** Gives the way to stop. */
  watch(watcher: () => void): () => void {
    this.#watchers.add(watcher);
    return () => this.#watchers.delete(watcher);
  }
}

/** For a component that shows an object which changes in place. */
export function useRedraw(): () => void {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  return redraw;
}

export function useWatched<Value>(watched: Watched<Value>): Value {
  const redraw = useRedraw();
  const shown = watched.value;
  useLayoutEffect(() => {
    // A child's effect runs before this one, and may have changed it already.
    if (watched.value !== shown) {
      redraw();
    }
    return watched.watch(redraw);
  }, [watched]);
  return shown;
}
