import type { Seen } from "../../../engine/run.js";
import { HintFile } from "../../../kit/files/hints.js";
import type { FrontEnd, GameScreen, LineFrontEnd, Past } from "../../../kit/terminal/front-end.js";
import { rogue } from "../index.js";
import { dailyResult } from "../play/daily.js";
import { Hints } from "../play/hints.js";
import { Journal } from "../play/journal.js";
import type { Action } from "../play/keys.js";
import { LineGame } from "../play/lines/line-game.js";
import { noteWin } from "../play/trials/course.js";
import { LineTrial } from "../play/trials/line-trial.js";
import type { Rogue } from "../types.js";
import { chooseHero } from "./choose-hero.js";
import { drawWatched } from "./draw.js";
import { endingOf } from "./ending.js";
import { play } from "./play.js";
import { progressFile } from "./progress-file.js";
import { playTrial } from "./trials/play.js";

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
  greeting: ({ frame }) => [
    `${rogue.title}. Type a command a line; "help" lists them, and "${frame.view.trial ? "map" : "explore"}" is a good start.`,
    'Move with north, east, south and west. A single letter is a key: "w" is north, and "e" is equip.',
  ],
  converse(kept, person) {
    const { run } = kept;
    const isPerson = person !== undefined;
    const trial =
      run.frame.view.trial && kept.isUnstored ? new LineTrial(run, isPerson) : undefined;
    // Piped commands must play the same game as they do in JSON mode.
    const game = trial ?? new LineGame(run, { asksFirst: isPerson, past: kept.past() });
    const hints = person?.hints ? new Hints(new HintFile(), commandFor) : undefined;
    return {
      opening: game.opening,
      answer(line) {
        const reply = game.answer(line);
        return isPerson ? [...reply, ...noteWin(trial?.attempt ?? run, progressFile())] : reply;
      },
      ...(trial && { isOver: () => trial.isOver }),
      hint() {
        const hint = hints?.next((trial?.attempt ?? run).frame);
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
  choose: chooseHero,
  play,
  playBrief: playTrial,
  createScreen,
  resultToShare: ({ frame, setup }) => dailyResult(frame, setup),
};
