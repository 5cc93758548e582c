import { encode, type Json, thaw } from "./codec.js";
import { BarrowError } from "./errors.js";
import type { Frame, Parts, World } from "./game.js";
import { hashText } from "./hash.js";

const FORMAT = "barrow-save";
const FORMAT_VERSION = 1;
/** Far deeper than any state, and far shallower than the stack. */
const MAX_NESTING = 32;

/** A snapshot of a run, as plain JSON. Store it whole: all but these fields is private. */
export interface Save {
  readonly format: typeof FORMAT;
  readonly version: number;
  readonly game: string;
}

interface Body {
  readonly setup: { readonly rulesVersion: number };
  readonly state: Json;
  readonly frame: object;
}

export function badSave(message: string): BarrowError {
  return new BarrowError("bad-save", message);
}

export function writeSave<P extends Parts>({ setup, state }: World<P>, frame: Frame<P>): Save {
  const save: Save & Body = {
    format: FORMAT,
    version: FORMAT_VERSION,
    game: setup.game,
    setup: thaw(setup),
    state: encode(state),
    frame: thaw(frame),
  };
  return Object.assign(save, { checksum: checksumOf(save) });
}

/** Makes sure that `given` is a save exactly as it was written. */
export function readSave(given: unknown): Save & Body {
  if (typeof given === "string") {
    throw badSave("a save is an object, and this is text. Pass it through JSON.parse first.");
  }
  const { checksum, ...save }: Record<string, unknown> =
    typeof given === "object" ? { ...given } : {};
  if (save.format !== FORMAT) {
    throw badSave("this is not a Barrow save.");
  }
  if (typeof save.version === "number" && save.version > FORMAT_VERSION) {
    throw badSave(`this save is in format ${save.version}, from a newer version of Barrow.`);
  }
  if (checksum !== checksumOf(save)) {
    throw badSave("this save is damaged: it does not match its checksum.");
  }
  return save as unknown as Save & Body;
}

/** Keys are taken in sorted order, because some JSON stores reorder them. */
function checksumOf(value: unknown, sum = 0, nesting = 0): number {
  if (typeof value !== "object" || value === null) {
    return hashText(typeof value === "string" ? `"${value}` : String(value), sum);
  }
  if (nesting > MAX_NESTING) {
    throw badSave(`this save is damaged: it nests more than ${MAX_NESTING} levels deep.`);
  }
  const isList = Array.isArray(value);
  const parts = isList ? value : sortedEntries(value).flat();
  let running = hashText(isList ? "[" : "{", sum);
  for (const part of parts) {
    running = checksumOf(part, running, nesting + 1);
  }
  return hashText("end", running);
}

function sortedEntries(value: object): [string, unknown][] {
  return Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1));
}
