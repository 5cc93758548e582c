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
