// Starting a game in two steps, so that a map or a content file is read once for any number of games.
import type { Game, GameTypes, Recipe, Setup } from "../engine/game.js";
import { hasYamlFile } from "../engine/options.js";
import {
  createRecipe,
  createSetup,
  type Run,
  resumeRun,
  startBareRun,
  startRun,
} from "../engine/run.js";
import { newerSave, type SaveBody } from "../engine/save.js";
import { quote } from "../engine/text.js";
import type { Formats } from "./content/index.js";
import { gameIds, gameOf } from "./games.js";

/** Checks the options, and reads their content files. The reader is slow to load, so only a file fetches it. */
export async function prepare<T extends GameTypes>(
  game: Game<T>,
  options: T["input"],
): Promise<Recipe<T>> {
  const recipe = createRecipe(game, options);
  if (!hasYamlFile(game.options, recipe.options)) {
    return checked(recipe);
  }
  const { withContent } = await import("./content/index.js");
  return checked(withContent(recipe, await loadFormats()));
}

export async function loadFormats(): Promise<Formats> {
  const formats = gameIds().map(async (id) => [id, await gameOf(id).loadFormat?.()] as const);
  return Object.fromEntries(await Promise.all(formats));
}

/** For a recipe whose content is complete. Throws a BarrowError. */
export function checked<T extends GameTypes>(recipe: Recipe<T>): Recipe<T> {
  gameOf(recipe.game).checkRecipe?.(recipe);
  return recipe;
}

/** Those that give this game again with its seed, and one like it with another. */
export function optionsAsked(setup: Setup): object {
  return gameOf(setup.game).optionsAsked?.(setup) ?? setup.options;
}

/** A stored game's options under today's rules, to start afresh from. */
export function prepareAgain(setup: Setup): Promise<Recipe> {
  return prepare(gameOf(setup.game), optionsAsked(setup));
}

export function resume(save: SaveBody): Run {
  if (!gameIds().includes(save.game)) {
    throw newerSave(`is of the game ${quote(save.game)}`);
  }
  return resumeRun(gameOf(save.game), save);
}

export function startFrom(recipe: Recipe, seed = freshSeed()): Run {
  const game = gameOf(recipe.game);
  return startRun(game, createSetup(game, recipe, seed));
}

/** As `startFrom`, for a built-in bot whose game nobody will read: its frames have no text. */
export function startBare(recipe: Recipe, seed: string): Run {
  const game = gameOf(recipe.game);
  return startBareRun(game, createSetup(game, recipe, seed));
}

/** Nine digits: short enough to read out to a friend. */
export function freshSeed(): string {
  return String(100_000_000 + Math.floor(Math.random() * 900_000_000));
}

/** For a stored game. Short enough to type after "barrow replay", and without letters that look like digits. */
export function freshId(): string {
  const SIGNS = "abcdefghjkmnpqrstuvwxyz23456789";
  return Array.from({ length: 7 }, () => SIGNS[Math.floor(Math.random() * SIGNS.length)]).join("");
}
