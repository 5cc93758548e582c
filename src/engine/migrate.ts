// Brings a save, and the frames of a recording, from an earlier rules version to today's.

import { isComposite, isObject } from "./codec.js";
import { freeze } from "./freeze.js";
import type { Frame, Game, Migration, Progress, Setup } from "./game.js";
import { readOptions } from "./options.js";

function migrationFrom(game: Game, version: number): Migration {
  const migration = game.migrations?.[version];
  if (!migration) {
    throw new RangeError(`there is no migration from rules version ${version}`);
  }
  return migration;
}

/** With `state`, the game's own, both are migrated in step. */
export function migrate<State extends Progress | undefined>(
  game: Game,
  stored: Setup,
  storedState: State,
): { setup: Setup; state: State } {
  let setup = stored;
  let state = storedState;
  while (setup.rulesVersion < game.rulesVersion) {
    const migration = migrationFrom(game, setup.rulesVersion);
    const rulesVersion = setup.rulesVersion + 1;
    const options = setup === stored ? optionsForToday(game, stored) : setup.options;
    const content = migration.builtIn
      ? (rebase(setup.content, migration.builtIn, builtInOf(game, rulesVersion, options)) as object)
      : setup.content;
    const merged = { ...setup, rulesVersion, options, content };
    setup = freeze({ ...merged, ...migration.setup?.(merged) });
    state = state && ((migration.state?.(state, setup) ?? state) as State);
  }
  return { setup, state };
}

export function migrateFrame(game: Game, frame: Frame, rulesVersion: number): Frame {
  let { view } = frame;
  for (let version = rulesVersion; version < game.rulesVersion; version++) {
    view = game.migrations?.[version]?.view?.(view) ?? view;
  }
  return view === frame.view ? frame : freeze({ ...frame, view });
}

/** Only today's table is known, so the options go through every version before it checks them. */
function optionsForToday(game: Game, stored: Setup): object {
  let { options } = stored;
  for (let version = stored.rulesVersion; version < game.rulesVersion; version++) {
    options = migrationFrom(game, version).options?.(options) ?? options;
  }
  return readOptions(game.options, options);
}

/** A version whose own migration does not say had the content of the next that does. */
function builtInOf(game: Game, version: number, options: object): object {
  return version < game.rulesVersion
    ? (migrationFrom(game, version).builtIn ?? builtInOf(game, version + 1, options))
    : game.loadContent(options);
}

/** `next`, with what `own` has changed, added and removed since `base`. A list is changed as a whole. */
function rebase(own: unknown, base: unknown, next: unknown): unknown {
  if (isSame(own, base)) {
    return next;
  }
  if (!isObject(own) || !isObject(base) || !isObject(next)) {
    return own;
  }
  const keys = new Set([...Object.keys(next), ...Object.keys(own)]);
  const entries = [...keys].map((key) => [key, rebase(at(own, key), at(base, key), at(next, key))]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/** The order of keys does not count, since some JSON stores change it. */
function isSame(a: unknown, b: unknown): boolean {
  if (!isComposite(a) || !isComposite(b)) {
    return a === b;
  }
  return [...Object.keys(a), ...Object.keys(b)].every((key) => isSame(at(a, key), at(b, key)));
}

/** A user's row may be called "constructor". */
function at(table: object, key: string): unknown {
  return Object.getOwnPropertyDescriptor(table, key)?.value;
}
