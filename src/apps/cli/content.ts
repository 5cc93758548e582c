import type { Command } from "commander";
import { badOption } from "../../engine/options.js";
import { listed } from "../../engine/text.js";
import type { ContentFormat } from "../../kit/content/fields.js";
import { gameIds, gameOf } from "../../kit/games.js";
import { write } from "../../kit/terminal/lines/output.js";

const EXAMPLES = `
Examples:
  barrow content rogue > mine.yaml       a copy of everything, to edit
  barrow content check rogue mine.yaml   what your file does to the game`;

export function addContentCommand(program: Command): void {
  const content = program
    .command("content")
    .description("print a game's tables as YAML, to edit for --content; or check such a file")
    .argument("<game>", gamesWithContent())
    .addHelpText("after", EXAMPLES)
    .showHelpAfterError(
      "For example: barrow content rogue > mine.yaml. Or: barrow content check rogue mine.yaml",
    )
    .action(async (game: string) => {
      const format = await formatOf(game);
      const { printContent } = await import("../../kit/content/print.js");
      await write(printContent(game, format));
    });
  content
    .command("check")
    .description("say what files add, change and remove; exits with 1 if they have an error")
    .argument("<game>", gamesWithContent())
    .argument("<file...>", "content files, in the order in which they are laid")
    .option("--json", "print one line of JSON")
    .showHelpAfterError("Name the game first, as in: barrow content check rogue mine.yaml")
    .action(async (game: string, files: string[], { json = false }: { json?: boolean }) => {
      const format = await formatOf(game);
      const { checkContent } = await import("./check-content.js");
      await checkContent(game, format, files, json);
    });
  content
    .command("icons")
    .description("list the names that icon and color take in The Barrow")
    .action(async () => (await import("./list-icons.js")).listIcons());
}

function gamesWithContent(): string {
  return listed(
    gameIds().filter((id) => gameOf(id).loadFormat),
    "or",
  );
}

async function formatOf(name: string): Promise<ContentFormat<object>> {
  const game = gameOf(name);
  const format = await game.loadFormat?.();
  if (!format) {
    throw badOption(`${game.title} has no content file. Try ${gamesWithContent()}.`);
  }
  return format;
}
