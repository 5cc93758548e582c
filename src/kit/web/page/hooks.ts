// What brings a component up to date: changes in place, slow work, and a return to the tab.
import { useEffect, useReducer, useState } from "preact/hooks";

/** Short enough to leave time in each display frame. */
const SLICE_MILLISECONDS = 10;

/** For a component that shows an object which changes in place. */
export function useRedraw(): () => void {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  return redraw;
}

/** Nothing until it is there. A failure is thrown to the screen's error boundary. */
export function useLoaded<Value>(
  load: (signal: AbortSignal) => Promise<Value>,
  inputs: readonly unknown[] = [],
): Value | undefined {
  const [outcome, setOutcome] = useState<{ value?: Value; error?: unknown }>({});
  useEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    load(signal).then(
      (value) => signal.aborted || setOutcome({ value }),
      (error: unknown) => signal.aborted || setOutcome({ error }),
    );
    return () => leaving.abort();
  }, inputs);
  if (outcome.error) {
    throw outcome.error;
  }
  return outcome.value;
}

/** Calls `onReturn` whenever the player comes back to this tab, where much may be out of date. */
export function useReturn(onReturn: (leaving: AbortSignal) => unknown): void {
  useEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    const notice = (): unknown => document.hidden || onReturn(signal);
    addEventListener("focus", notice, { signal });
    document.addEventListener("visibilitychange", notice, { signal });
    return () => leaving.abort();
  }, []);
}

/** Lets the page take its turn between the work's yields. Rejects once `signal` is aborted. */
export async function inSlices<Result>(
  work: Generator<void, Result>,
  signal: AbortSignal,
): Promise<Result> {
  for (;;) {
    await nextTask();
    signal.throwIfAborted();
    const end = performance.now() + SLICE_MILLISECONDS;
    while (performance.now() < end) {
      const step = work.next();
      if (step.done) {
        return step.value;
      }
    }
  }
}

/** Not a timer, which a browser slows to one a second in a hidden tab. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  }).finally(() => port1.close());
}
