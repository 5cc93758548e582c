// How a game's options are written on the command line.

import {
  CONTENT_OPTION,
  contentFilesIn,
  type OptionSpec,
  type OptionTable,
  withoutDefaults,
} from "../../engine/options.js";
import { forShell } from "./shell.js";

export type Flag = readonly [name: string, value: unknown];

/** With its value, as it is typed on `platform`. */
export function printFlag([name, value]: Flag, platform: string): string {
  return value === true ? `--${name}` : `--${name} ${forShell(String(value), platform)}`;
}

/** So that it is mistaken neither for a flag nor for one of the `builtIn` names. */
export function asPath(file: string, builtIn: readonly string[] = []): string {
  return file.startsWith("-") || builtIn.includes(file) ? `./${file}` : file;
}

/** Those that differ from what the game does unasked. */
export function flagsFor(table: OptionTable, options: object): Flag[] {
  const given = withoutDefaults(table, options);
  const changed = (key: string): unknown[] => (key in given ? [given[key]] : []);
  const valuesOf = (name: string, spec: OptionSpec): unknown[] => {
    if (spec === CONTENT_OPTION) {
      return contentFilesIn(options).map(({ contentFile = "" }) => asPath(contentFile));
    }
    if (spec.kind !== "file") {
      return changed(name);
    }
    const files = changed(`${name}File`).map((file) => asPath(String(file), spec.builtIn?.names));
    return [...changed(`${name}Name`), ...files];
  };
  return Object.entries(table).flatMap(([name, spec]) => {
    return valuesOf(name, spec).map((value): Flag => [name, value]);
  });
}
