import type { Seen } from "../../../engine/run.js";
import { HintFile } from "../../../kit/files/hints.js";
import type { FrontEnd, GameScreen, LineFrontEnd, Past } from "../../../kit/terminal/front-end.js";
import { rogue } from "../index.js";
import { dailyResult } from "../play/daily.js";
import { Hints } from "../play/hints.js";
import { Journal } from "../play/journal.js";
import type { Action } from "../play/keys.js";
import { LineGame } from "../play/lines/line-game.js";
import type { Rogue } from "../types.js";
import { drawWatched } from "./draw.js";
import { endingOf } from "./ending.js";
import { play } from "./play.js";

function createScreen(game: Seen<Rogue>, past: Past<Rogue>): GameScreen<Rogue> {
  const journal = new Journal(game, past);
  return {
    usualSpeed: 20,
    show: ({ frame }) => journal.record(frame),
    draw(canvas) {
      drawWatched(canvas, journal);
    },
    ending: () => endingOf(journal),
  };
}

const plain: LineFrontEnd<Rogue> = {
  greeting: () => [
    `${rogue.title}. Type a command a line; "help" lists them, and "explore" is a good start.`,
    'Move with north, east, south and west. A single letter is a key: "w" is north, and "e" is equip.',
  ],
  converse(kept, person) {
    const { run } = kept;
    // Piped commands must play the same game as they do in JSON mode.
    const game = new LineGame(run, { asksFirst: person !== undefined, past: kept.past() });
    const hints = person?.hints ? new Hints(new HintFile(), commandFor) : undefined;
    return {
      opening: game.opening,
      answer: (line) => game.answer(line),
      hint() {
        const hint = hints?.next(run.frame);
        return hint && `Hint: ${hint}`;
      },
    };
  },
};

function commandFor(action: Action): string {
  return `"${action.replace("-", " ")}"`;
}

export const rogueFrontEnd: FrontEnd<Rogue> = {
  plain,
  play,
  createScreen,
  resultToShare: ({ frame, setup }) => dailyResult(frame, setup),
};
