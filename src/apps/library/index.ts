// The public library. Whatever is exported here is supported for good.
import type * as engine from "../../engine/game.js";
import { readSeed } from "../../engine/options.js";
import * as runs from "../../engine/run.js";
import { readSave } from "../../engine/save.js";
import { withContent } from "../../kit/content/index.js";
import { gameOf } from "../../kit/games.js";
import { checked, resume, startFrom } from "../../kit/start.js";
import { FORMATS, type GAMES } from "./games.js";

export { BarrowError, type Problem } from "../../engine/errors.js";
export type { Save } from "../../engine/save.js";

export type GameId = keyof typeof GAMES;

type TypesOf<Id extends GameId> = (typeof GAMES)[Id] extends engine.Game<infer T> ? T : never;

/** A game's flags in camelCase. Without a seed, a fresh one is chosen; `run.setup` has it. */
export type Options<Id extends GameId = GameId> = {
  [Each in Id]: TypesOf<Each>["input"] & { seed?: string | number | undefined };
}[Id];

export type Run<Id extends GameId = GameId> = { [Each in Id]: runs.Run<TypesOf<Each>> }[Id];

export type Frame<Id extends GameId = GameId> = { [Each in Id]: engine.Frame<TypesOf<Each>> }[Id];

/** Starts a game. Throws a BarrowError for an unknown game, or a bad option, map or content. */
export function start<Id extends GameId>(game: Id, options?: Options<Id>): Run<Id> {
  const recipe = withContent(runs.createRecipe(gameOf(game), options), FORMATS);
  return startFrom(checked(recipe), readSeed(options?.seed)) as Run<Id>;
}

/** Goes on from what `run.save()` gave. Throws a BarrowError for anything else. */
export function load(save: unknown): Run {
  return resume(readSave(save)) as Run;
}
