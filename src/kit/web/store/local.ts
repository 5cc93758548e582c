// Small things, stored at once. Any call may fail, since a browser may block its storage.
import * as v from "valibot";

const PREFIX = "barrow:";

/** Nothing, if the entry is missing or does not fit the schema. */
export function readLocal<T>(name: string, schema: v.GenericSchema<unknown, T>): T | undefined {
  try {
    return v.parse(schema, JSON.parse(localStorage.getItem(PREFIX + name) ?? ""));
  } catch {
    return undefined;
  }
}

/** A damaged item is left out, and the rest are kept. */
export function readLocalList<T>(name: string, item: v.GenericSchema<T>): T[] {
  return (readLocal(name, v.array(v.unknown())) ?? []).filter((each) => v.is(item, each));
}

/** Without a value, it removes the entry. Gives why it failed, if it did. */
export function writeLocal(name: string, value: unknown): string | undefined {
  return writeLocalText(name, JSON.stringify(value));
}

/** For a reader that must tell a damaged entry from a missing one, whose text is empty. */
export function readLocalText(name: string): { text: string } | { message: string } {
  try {
    return { text: localStorage.getItem(PREFIX + name) ?? "" };
  } catch (error) {
    return { message: causeOfStorageFailure(error) };
  }
}

export function writeLocalText(name: string, text: string | undefined): string | undefined {
  try {
    if (text === undefined) {
      localStorage.removeItem(PREFIX + name);
    } else {
      localStorage.setItem(PREFIX + name, text);
    }
    return undefined;
  } catch (error) {
    return causeOfStorageFailure(error);
  }
}

/** Calls `onWrite` whenever another tab writes the entry. */
export function watchLocal(name: string, onWrite: () => void): void {
  addEventListener("storage", ({ key, newValue }) => {
    if (key === PREFIX + name && newValue !== null) {
      onWrite();
    }
  });
}

/** What follows `start` in the names that begin with it. */
export function localNames(start: string): string[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + start));
    return keys.map((key) => key.slice(PREFIX.length + start.length));
  } catch {
    return [];
  }
}

/** Why the browser would not store something, in plain words. */
export function causeOfStorageFailure(error: unknown): string {
  const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
  return `this browser's storage is ${isFull ? "full" : "blocked"}`;
}
