// What `get_state` and `pickle` hold: a save in two parts. The setup is most of it and lasts the whole
// game, so it travels only when the other side lacks it.
import { randomUUID } from "node:crypto";
import { freeze } from "../../../engine/freeze.js";
import type { Setup } from "../../../engine/game.js";
import { memoByIdentity } from "../../../engine/memo.js";
import { type Run, resumeRun, saveWithMetadata } from "../../../engine/run.js";
import { badSave, newerSave, type SaveBody } from "../../../engine/save.js";
import { gameOf } from "../../../kit/games.js";
import { RecentValues } from "./recent-values.js";

/** Users store these, so a later version must still read them. Both parts are JSON. */
export interface Snapshot {
  /** Names the setup. */
  readonly key: string;
  readonly setup?: string | undefined;
  readonly position: string;
}

export interface Restored {
  readonly run: Run;
  /** Those that led here, if they were kept for a recording and would still lead here. */
  readonly commands: string[] | undefined;
}

const SAVE_VERSION = 1;

const keyOf = memoByIdentity<Setup, string>(() => randomUUID());
const setups = new RecentValues<Setup>(256);

export function takeSnapshot(
  run: Run,
  commands: readonly string[] | undefined,
  knownKey: string | null,
): Snapshot {
  const { setup, ...position } = saveWithMetadata(run, { commands }) as SaveBody;
  const key = keyOf(run.setup);
  setups.set(key, run.setup);
  return {
    key,
    setup: key === knownKey ? undefined : JSON.stringify(setup),
    position: JSON.stringify(position),
  };
}

/** Nothing, if the setup is needed and was not sent. Throws a BarrowError. */
export function restore(game: string, snapshot: Snapshot): Restored | undefined {
  const { key } = snapshot;
  const sent = snapshot.setup;
  const setup = setups.get(key) ?? (sent && setups.set(key, freeze<Setup>(JSON.parse(sent))));
  if (!setup) {
    return undefined;
  }
  const save: SaveBody & { notes: Restored } = JSON.parse(snapshot.position);
  if (save.version > SAVE_VERSION) {
    throw newerSave(`is in format ${save.version}`);
  }
  if (save.game !== game) {
    throw badSave(`this is a state of ${gameOf(save.game).title}, not of ${gameOf(game).title}.`);
  }
  const run = resumeRun(gameOf(game), { ...save, setup }, setup);
  return { run, commands: run.setup === setup ? save.notes.commands : undefined };
}
