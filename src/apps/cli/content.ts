import type { Command } from "commander";
import { badOption, oneOf } from "../../engine/options.js";
import type { ContentFormat } from "../../kit/content/fields.js";
import { GAME_CARDS } from "../../kit/play/games.js";
import { write } from "../../kit/terminal/lines/output.js";
import { GAME_IDS } from "../library/games.js";

export function addContentCommand(program: Command): void {
  program
    .command("content")
    .description("print a game's creatures, items and chances as YAML, to edit for --content")
    .argument("<game>", "rogue or small")
    .showHelpAfterError("For example: barrow content rogue > mine.yaml")
    .action(async (name: string) => {
      const game = oneOf("game", name, GAME_IDS);
      const { FORMATS } = await import("../../kit/content/index.js");
      const format: ContentFormat<unknown> | undefined = FORMATS[game];
      if (!format) {
        throw badOption(`${GAME_CARDS[game].title} has no content file. Try rogue or small.`);
      }
      const { printContent } = await import("../../kit/content/print.js");
      await write(printContent(game, format));
    });
}
