// For `sim --against-built-in`: the same game without its content files.
import { BarrowError, formatProblem } from "../../engine/errors.js";
import type { Recipe } from "../../engine/game.js";
import { CONTENT_OPTION, contentFilesIn, keysOf } from "../../engine/options.js";
import { quote } from "../../engine/text.js";
import { reviewContent } from "../../kit/content/review.js";
import { gameOf } from "../../kit/games.js";
import type { Baseline } from "../../kit/simulation/plan.js";
import { loadFormats, prepare } from "../../kit/start.js";
import { printStderr } from "../../kit/terminal/lines/output.js";

export async function baselineFor({ game: id, options }: Recipe): Promise<Baseline> {
  const game = gameOf(id);
  const formats = await loadFormats();
  const format = formats[id];
  const { added = [], warnings = [] } = format
    ? reviewContent(format, contentFilesIn(options), formats)
    : {};
  printStderr(warnings.map((warning) => formatProblem(warning.file, warning)));

  const kept = Object.entries(options).filter(([name, value]) => {
    const spec = game.options[name];
    const isOnlyInFiles = spec?.kind === "name" && !spec.names.includes(value);
    if (isOnlyInFiles) {
      printStderr([
        `The ${name} ${quote(value)} is not built in, so it is compared with the usual one.`,
      ]);
    }
    return !isOnlyInFiles && !keysOf("content", CONTENT_OPTION).includes(name);
  });
  try {
    return {
      recipe: await prepare(game, Object.fromEntries(kept)),
      added: added.filter(({ table }) => game.encounters?.tables[table]),
    };
  } catch (error) {
    if (error instanceof BarrowError) {
      error.message += "\nThis is without the content files, as --against-built-in also plays it.";
    }
    throw error;
  }
}
