export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}

/** So many hundredths of a figure, rounded down, but at least 1. */
export function shareOf(figure: number, percent: number): number {
  return Math.max(1, Math.floor((figure * percent) / 100));
}

/** Of things that measure the same, the first. */
export function leastBy<T>(things: readonly T[], measure: (thing: T) => number): T | undefined {
  let best: T | undefined;
  let least = Number.POSITIVE_INFINITY;
  for (const thing of things) {
    const measured = measure(thing);
    if (best === undefined || measured < least) {
      best = thing;
      least = measured;
    }
  }
  return best;
}
