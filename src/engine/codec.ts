// Copies and saves the state of any game: JSON values and byte arrays, in which frozen parts are shared.
import { freeze } from "./freeze.js";

export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

function isComposite(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}

function mapParts(value: object, change: (part: unknown) => unknown): object {
  if (Array.isArray(value)) {
    return value.map((part) => change(part));
  }
  const changed: Record<string, unknown> = { ...value };
  for (const key of Object.keys(changed)) {
    changed[key] = change(changed[key]);
  }
  return changed;
}

/** An independent copy that shares the frozen parts. */
export function clone<T>(value: T): T {
  if (!isComposite(value) || Object.isFrozen(value)) {
    return value;
  }
  return (value instanceof Uint8Array ? value.slice() : mapParts(value, clone)) as T;
}

/** A copy that shares nothing, and may be changed even where the original is frozen. */
export function thaw<T>(value: T): T {
  if (!isComposite(value)) {
    return value;
  }
  return (value instanceof Uint8Array ? value.slice() : mapParts(value, thaw)) as T;
}

/** Frozen parts are marked, so that clones of a loaded run share them too. */
export function encode(value: unknown, withinFrozen = false): Json {
  if (!isComposite(value)) {
    return value as Json;
  }
  if (value instanceof Uint8Array) {
    return { $runs: toRuns(value) };
  }
  if (Object.isFrozen(value) && !withinFrozen) {
    return { $frozen: encode(value, true) };
  }
  return mapParts(value, (part) => encode(part, withinFrozen)) as Json;
}

export function decode(value: unknown): unknown {
  if (!isComposite(value)) {
    return value;
  }
  if ("$runs" in value) {
    return fromRuns(value.$runs as number[]);
  }
  if ("$frozen" in value) {
    return freeze(decode(value.$frozen));
  }
  return mapParts(value, decode);
}

/** Byte, count, byte, count...: terrain is mostly long stretches of one tile. */
function toRuns(bytes: Uint8Array): number[] {
  const runs: number[] = [];
  let start = 0;
  bytes.forEach((byte, index) => {
    if (bytes[index + 1] !== byte) {
      runs.push(byte, index + 1 - start);
      start = index + 1;
    }
  });
  return runs;
}

function fromRuns(runs: readonly number[]): Uint8Array {
  const counts = runs.filter((_, index) => index % 2 === 1);
  const bytes = new Uint8Array(counts.reduce((sum, count) => sum + count, 0));
  let start = 0;
  counts.forEach((count, index) => {
    bytes.fill(runs[index * 2] ?? 0, start, start + count);
    start += count;
  });
  return bytes;
}
