import type { Command } from "commander";
import { badOption } from "../../engine/options.js";
import { listed } from "../../engine/text.js";
import { gameIds, gameOf } from "../../kit/games.js";
import { write } from "../../kit/terminal/lines/output.js";

export function addContentCommand(program: Command): void {
  const withFormat = gameIds().filter((id) => gameOf(id).loadFormat);
  const games = listed(withFormat, "or");
  program
    .command("content")
    .description("print a game's creatures, items and chances as YAML, to edit for --content")
    .argument("<game>", games)
    .showHelpAfterError("For example: barrow content rogue > mine.yaml")
    .action(async (name: string) => {
      const game = gameOf(name);
      const format = await game.loadFormat?.();
      if (!format) {
        throw badOption(`${game.title} has no content file. Try ${games}.`);
      }
      const { printContent } = await import("../../kit/content/print.js");
      await write(printContent(game.id, format));
    });
}
