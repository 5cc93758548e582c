import type { Command } from "commander";
import { oneOf } from "../../engine/options.js";
import { listed } from "../../engine/text.js";
import { readScores } from "../../kit/files/scores.js";
import { gameIds, gameOf } from "../../kit/games.js";
import { boardsOf, newestFirst } from "../../kit/scores/ranking.js";
import { print, printJson, printLaidOut, printStderr } from "../../kit/terminal/lines/output.js";
import { describeScores } from "../../kit/terminal/scores.js";

/** Room for the longest name of a killer. */
const PIPE_WIDTH = 200;

export function addScoresCommand(program: Command): void {
  program
    .command("scores")
    .description("best and recent games, and the way to their recordings")
    .argument("[game]", `${listed(gameIds(), "or")} (default: all)`)
    .option("--json", "print every game, newest first, as one line of JSON")
    .showHelpAfterError("For example: barrow scores rogue")
    .action(async (name: string | undefined, flags: { json?: boolean }) => {
      const wanted = name === undefined ? undefined : oneOf("game", name, gameIds());
      const stored = readScores();
      const scores = stored.scores.filter(({ game }) => wanted === undefined || game === wanted);
      printStderr(stored.warnings);
      if (flags.json) {
        const ranked = boardsOf(scores).flatMap((board) => {
          return board.map((score, index) => ({ ...score, rank: index + 1 }));
        });
        await printJson({ games: ranked.sort(newestFirst) });
      } else if (scores.length === 0) {
        const which = wanted ? `game of ${gameOf(wanted).title}` : "game";
        await print([
          `No ${which} has been finished yet. Those played at a terminal are kept here.`,
        ]);
      } else {
        await printLaidOut((width) =>
          describeScores(scores, process.stdout.isTTY ? width : PIPE_WIDTH),
        );
      }
    });
}
