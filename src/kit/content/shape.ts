// Reads a schema back: which parts of it are groups and tables, and which keys a row needs.
import type * as v from "valibot";

/** What is read of a group (`entries`), a table (`value`) or an optional field (`wrapped`). */
export interface Shape extends v.GenericSchema {
  readonly pipe?: readonly Shape[];
  readonly entries?: Readonly<Record<string, Shape>>;
  readonly value?: Shape;
  readonly wrapped?: Shape;
  readonly default?: unknown;
}

/** A group or a table is the step after the check that it is a mapping. */
export function partsOf({ pipe }: Shape): Pick<Shape, "entries" | "value"> {
  return pipe?.[1] ?? {};
}
