// The public library. Whatever is exported here is supported for good.

import { readSeed } from "../../engine/options.js";
import { readSave } from "../../engine/save.js";
import { withContent } from "../../kit/content/index.js";
import { type Frame, type Options, prepare, type Run, resume, startFrom } from "../../kit/start.js";
import type { GameId } from "./games.js";

export { BarrowError, type Problem } from "../../engine/errors.js";
export type { Save } from "../../engine/save.js";
export type { Frame, GameId, Options, Run };

/** Starts a game. Throws a BarrowError for an unknown game, or a bad option, map or content. */
export function start<Id extends GameId>(game: Id, options?: Options<Id>): Run<Id> {
  const recipe = withContent<Id>(prepare(game, options));
  return startFrom<Id>(recipe, readSeed(options?.seed));
}

/** Goes on from what `run.save()` gave. Throws a BarrowError for anything else. */
export function load(save: unknown): Run {
  return resume(readSave(save));
}
