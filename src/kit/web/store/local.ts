// Small things, stored at once. Any call may fail, since a browser may block its storage.
const PREFIX = "barrow:";

export function readLocal(name: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + name) ?? "");
  } catch {
    return undefined;
  }
}

/** Without a value, it removes the entry. Gives why it failed, if it did. */
export function writeLocal(name: string, value: unknown): string | undefined {
  try {
    if (value === undefined) {
      localStorage.removeItem(PREFIX + name);
    } else {
      localStorage.setItem(PREFIX + name, JSON.stringify(value));
    }
    return undefined;
  } catch (error) {
    return causeOf(error);
  }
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
export function causeOf(error: unknown): string {
  const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
  return `this browser's storage is ${isFull ? "full" : "blocked"}`;
}
