// A game's options as Python gives them. It keeps what is read here, files' text included, so that a
// pickled environment needs no file.
import { type Recipe, rowOf } from "../../../engine/game.js";
import { badOption, CONTENT_OPTION, type OptionSpec, oneOf } from "../../../engine/options.js";
import { gameOf } from "../../../kit/games.js";
import { prepare } from "../../../kit/start.js";
import { optionsIn } from "../../../kit/terminal/flags.js";
import { RecentValues } from "./recent-values.js";

/** As on the command line: text, a switch, or a list of content files. */
export type Flags = Readonly<Record<string, string | boolean | readonly string[]>>;

/** Gives each flag as the library's options. `otherNames` are Python's own, for advice. Throws a BarrowError. */
export function readFlags(
  game: string,
  flags: Flags,
  otherNames: readonly string[],
): Record<string, object> {
  const table = gameOf(game).options;
  const read = Object.entries(flags).map(([name, given]) => {
    if (otherNames.includes(name)) {
      throw badOption(`${name} is no option of the game. Only make or make_vec may take it.`);
    }
    const spec = rowOf(table, oneOf("option", name, [...Object.keys(table), ...otherNames]));
    return [name, optionsIn(table, { [name]: flagValue(spec, given) })];
  });
  return Object.fromEntries(read);
}

/** A value that does not fit is passed on, for the game to refuse in its own words. */
function flagValue(spec: OptionSpec, given: Flags[string]): unknown {
  if (spec === CONTENT_OPTION) {
    return [given].flat().map(String);
  }
  if (spec.kind === "file") {
    return String(given);
  }
  return spec.kind === "number" && /^-?\d+$/.test(String(given)) ? Number(given) : given;
}

/** A curriculum comes back to the same few options, and a map or a content file is slow to check. */
const recipes = new RecentValues<Recipe>(64);

export async function recipeFor(game: string, options: object): Promise<Recipe> {
  const key = JSON.stringify([game, options]);
  return recipes.get(key) ?? recipes.set(key, await prepare(gameOf(game), options));
}
