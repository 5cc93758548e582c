// Rolls that both sets of rules make. A classic seed keeps its rolls for good, so these cannot change.
import {
  chance,
  createStream,
  pick,
  pickWeighted,
  roll,
  type Stream,
} from "../../../engine/random.js";

/** What a blow deals above or below its usual damage. */
export function luckOf(random: Stream, spread: number): number {
  const sign = chance(random, 50) ? 1 : -1;
  return sign * roll(random, 0, spread);
}

export function pickKey<Key extends string>(
  random: Stream,
  weights: Readonly<Record<Key, number>>,
): Key {
  return pickWeighted(random, weights, (weight) => weight);
}

/** Names have a stream of their own, so that a longer list changes no outcome. */
export function heroName(seed: string, names: readonly string[]): string {
  return pick(createStream(seed, "small name"), names);
}
