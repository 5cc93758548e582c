export type Frozen<T> = T extends object ? { readonly [K in keyof T]: Frozen<T[K]> } : T;

/** The one empty list, which frames share: to freeze a list costs more than to make it. */
export const NONE: readonly never[] = Object.freeze([]);

/**
 * Freezes a value and all that is in it. A frozen part is taken to be frozen throughout, which is what
 * makes shared parts free. Byte arrays cannot be frozen; one inside a frozen value must be left alone.
 */
export function freeze<T>(value: T): T {
  if (typeof value !== "object" || value === NONE || Object.isFrozen(value)) {
    return value;
  }
  if (Array.isArray(value)) {
    for (const part of value) {
      freeze(part);
    }
  } else if (value instanceof Uint8Array) {
    return value;
  } else {
    for (const key in value) {
      const part = value[key];
      if (typeof part === "object") {
        freeze(part);
      }
    }
  }
  return Object.freeze(value);
}

/** A copy to search on a hot path: V8 makes it faster than it filters even one part of a frozen list. */
export function unfrozen<T>(list: readonly T[]): T[] {
  return [...list];
}
