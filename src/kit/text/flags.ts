// How a game's options are written on the command line.

import {
  CONTENT_OPTION,
  contentFilesIn,
  type OptionSpec,
  type OptionTable,
  readOptions,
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
  const usual = readOptions(table, {});
  const changed = (key: string): unknown[] => {
    const value = (options as Record<string, unknown>)[key];
    return value === undefined || value === (usual[key] ?? false) ? [] : [value];
  };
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
