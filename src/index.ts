// The public library. Whatever is exported here is supported for good.
import type * as engine from "./engine/game.js";
import { oneOf, readInput, readSeed } from "./engine/options.js";
import { createSetup, type Run as GameRun, resumeRun, startRun } from "./engine/run.js";
import { badSave, readSave } from "./engine/save.js";
import { quote } from "./engine/text.js";
import { GAME_IDS, GAMES, type GameId, type PartsOf } from "./games/index.js";
import { freshSeed } from "./seed.js";

export { BarrowError, type Problem } from "./engine/errors.js";
export type { Save } from "./engine/save.js";
export type { GameId };

/** A game's flags in camelCase. Without a seed, a fresh one is chosen; `run.setup` has it. */
export type Options<Id extends GameId = GameId> = {
  [Each in Id]: PartsOf<Each>["input"] & { seed?: string | number | undefined };
}[Id];

export type Run<Id extends GameId = GameId> = { [Each in Id]: GameRun<PartsOf<Each>> }[Id];

export type Frame<Id extends GameId = GameId> = { [Each in Id]: engine.Frame<PartsOf<Each>> }[Id];

/** Starts a game. Throws a BarrowError for an unknown game, a bad option or a bad map. */
export function start<Id extends GameId>(game: Id, options?: Options<Id>): Run<Id> {
  oneOf("game", game, GAME_IDS);
  const rules = GAMES[game];
  const input = readInput(options ?? {}, ["seed", ...rules.optionNames]);
  return startRun(rules, createSetup(rules, readSeed(input) ?? freshSeed(), input));
}

/** Goes on from what `run.save()` gave. Throws a BarrowError for anything else. */
export function load(save: unknown): Run {
  const checked = readSave(save);
  const game = GAME_IDS.find((id) => id === checked.game);
  if (game === undefined) {
    throw badSave(`this save is of the game ${quote(checked.game)}, from a newer Barrow.`);
  }
  const resume = <Id extends GameId>(id: Id): Run<Id> => resumeRun(GAMES[id], checked);
  return resume(game);
}
