import { readCommandLine } from "../../../engine/command-line.js";
import type { Seen } from "../../../engine/run.js";
import { HintFile } from "../../../kit/files/hints.js";
import type { FrontEnd, GameScreen, LineFrontEnd, Past } from "../../../kit/terminal/front-end.js";
import { parse } from "../frame/commands.js";
import { rogue } from "../index.js";
import { dailyResult } from "../play/daily.js";
import { Hints } from "../play/hints.js";
import { Journal } from "../play/journal.js";
import type { Action } from "../play/keys.js";
import { readLineCommand } from "../play/lines/commands.js";
import { LineGame } from "../play/lines/line-game.js";
import { Tracker } from "../play/progress/tracker.js";
import { noteWin } from "../play/trials/course.js";
import { LineTrial } from "../play/trials/line-trial.js";
import type { Rogue } from "../types.js";
import { chooseHero } from "./choose-hero.js";
import { drawWatched } from "./draw.js";
import { endingOf } from "./ending.js";
import { play } from "./play.js";
import { progressFile } from "./progress-file.js";
import { answerOnProgress, PROGRESS_HELP } from "./progress-text.js";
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
    const tracker = isPerson && !kept.hasBot ? Tracker.of(run.setup, progressFile()) : undefined;
    const trial =
      run.frame.view.trial && kept.isUnstored ? new LineTrial(run, isPerson, tracker) : undefined;
    // Piped commands must play the same game as they do in JSON mode.
    const game = trial ?? new LineGame(run, { asksFirst: isPerson, past: kept.past(), tracker });
    const hints = person?.hints ? new Hints(new HintFile(), commandFor) : undefined;
    return {
      opening: game.opening,
      answer(line) {
        // A pipe gets the same replies whatever is stored.
        if (!isPerson) {
          return game.answer(line);
        }
        const reply = answerOnProgress(line, progressFile()) ?? game.answer(line);
        const help = asksForHelp(line) ? [PROGRESS_HELP] : [];
        return [...reply, ...help, ...noteWin(trial?.attempt ?? run, progressFile())];
      },
      ...(trial && { isOver: () => trial.isOver }),
      hint() {
        const hint = hints?.next((trial?.attempt ?? run).frame);
        return hint && `Hint: ${hint}`;
      },
    };
  },
  converseWithBot(kept) {
    const { run } = kept;
    const game = new LineGame(run, { asksFirst: false, past: kept.past() });
    return {
      opening: game.opening,
      answer: (line) => (readLineCommand(line) ? run.send(line).text : game.answer(line)),
    };
  },
};

function asksForHelp(line: string): boolean {
  const command = parse(readCommandLine(line));
  return command.type === "question" && command.question === "help";
}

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
