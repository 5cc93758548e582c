export type Frozen<T> = T extends object ? { readonly [K in keyof T]: Frozen<T[K]> } : T;

/**
 * Freezes a value and all that is in it. A frozen part is taken to be frozen throughout, which is what
 * makes shared parts free. Byte arrays cannot be frozen; one inside a frozen value must be left alone.
 */
export function freeze<T>(value: T): T {
  if (typeof value !== "object" || Object.isFrozen(value) || value instanceof Uint8Array) {
    return value;
  }
  for (const part of Array.isArray(value) ? value : Object.values(value as object)) {
    freeze(part);
  }
  return Object.freeze(value);
}
