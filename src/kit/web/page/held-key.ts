// Stops a key that is held down, for every screen, dialog and button at once.

/** By their codes. */
let latest: string | undefined;
let stopped: { code: string; deafUntil: number } | undefined;

addEventListener(
  "keydown",
  (event) => {
    const { code, repeat, timeStamp } = event;
    if (code === stopped?.code && (repeat || timeStamp < stopped.deafUntil)) {
      event.preventDefault();
      event.stopImmediatePropagation();
      return;
    }
    latest = code;
    stopped = code === stopped?.code ? undefined : stopped;
  },
  { capture: true },
);

/** The last key does nothing more until it is pressed afresh, and nothing at all for `milliseconds`. */
export function stopHeldKey(milliseconds = 0): void {
  const deafUntil = milliseconds > 0 ? performance.now() + milliseconds : 0;
  stopped = latest === undefined ? undefined : { code: latest, deafUntil };
}

export function resumeHeldKey(): void {
  stopped = undefined;
}
