import type { Command } from "commander";
import type { ContentFormat } from "../content/fields.js";
import { badOption, oneOf } from "../engine/options.js";
import { GAME_IDS } from "../games/index.js";
import { write } from "../terminal/lines/output.js";
import { GAME_CARDS } from "../ui/games.js";

export function addContentCommand(program: Command): void {
  program
    .command("content")
    .description("print a game's creatures, items and chances as YAML, to edit for --content")
    .argument("<game>", "rogue or small")
    .showHelpAfterError("For example: barrow content rogue > mine.yaml")
    .action(async (name: string) => {
      const game = oneOf("game", name, GAME_IDS);
      const { FORMATS } = await import("../content/index.js");
      const format: ContentFormat<unknown> | undefined = FORMATS[game];
      if (!format) {
        throw badOption(`${GAME_CARDS[game].title} has no content file. Try rogue or small.`);
      }
      const { printContent } = await import("../content/print.js");
      await write(printContent(game, format));
    });
}
