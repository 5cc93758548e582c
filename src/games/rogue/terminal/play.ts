import { HintFile } from "../../../kit/files/hints.js";
import { GAME_CARDS } from "../../../kit/play/games.js";
import type { Ending, Kept } from "../../../kit/terminal/front-end.js";
import { askBeforeGivingUp } from "../../../kit/terminal/giving-up.js";
import { confirm, listOf, showHelp, showPage } from "../../../kit/terminal/screen/dialogs.js";
import { withKeys } from "../../../kit/terminal/screen/parts.js";
import type { Draw, Terminal } from "../../../kit/terminal/screen/terminal.js";
import type { SlotVerb } from "../frame/commands.js";
import { MOVES } from "../frame/commands.js";
import { dailyResult } from "../play/daily.js";
import { ERRANDS, type Errand } from "../play/errands/errand.js";
import { Errands } from "../play/errands/errands.js";
import { mayRepeatErrand, stopsHeldKey } from "../play/held-key.js";
import { HintBoard } from "../play/hint-board.js";
import { Journal } from "../play/journal.js";
import { type Action, directionOf } from "../play/keys.js";
import { isSlotVerb, whyNoChoice } from "../play/pack.js";
import { questionBefore, questionBeforeQuitting } from "../play/questions.js";
import { drawGame } from "./draw.js";
import { endingOf } from "./ending.js";
import { showErrand } from "./errand.js";
import { examine } from "./examine.js";
import { helpFor } from "./help.js";
import { chooseItem } from "./inventory.js";

interface Sitting {
  readonly terminal: Terminal;
  readonly journal: Journal;
  readonly errands: Errands;
  /** The game without its hint, to go behind a dialog or an errand. */
  readonly draw: Draw;
}

export async function play(terminal: Terminal, game: Kept<"rogue">): Promise<Ending | undefined> {
  const { run } = game;
  const { bindings } = terminal.settings;
  const journal = new Journal(run, game.past());
  const errands = new Errands(run, journal.drops);
  const hints = new HintBoard(terminal.settings.hints ? new HintFile() : undefined, (action) =>
    bindings.label(action),
  );
  const draw: Draw = (canvas) => drawGame(canvas, journal, bindings, undefined);
  while (run.frame.status === "playing") {
    hints.update(run.frame);
    const key = await terminal.ask((canvas) => drawGame(canvas, journal, bindings, hints.text));
    if (key === "escape") {
      hints.clear();
    }
    const wish = bindings.actionFor(key);
    if (wish === "quit") {
      const answer = await askBeforeGivingUp(
        terminal,
        draw,
        game,
        questionBeforeQuitting(run.frame),
      );
      if (answer === "leave") {
        return undefined;
      }
      if (answer === "give up") {
        journal.record(run.send("quit"));
      }
      continue;
    }
    if (!wish) {
      continue;
    }
    const command = await complete({ terminal, journal, errands, draw }, wish);
    terminal.acknowledgeKey();
    if (command) {
      const before = run.frame.view;
      journal.record(run.send(command));
      if (stopsHeldKey(before, run.frame)) {
        terminal.stopHeldKey();
      }
    }
  }
  return endingOf(journal, dailyResult(run.frame, run.setup));
}

/** Asks whatever a key leaves open. Gives the command to send, if there is still one. */
async function complete(sitting: Sitting, wish: Action): Promise<string | undefined> {
  const { terminal, journal, draw } = sitting;
  if (wish === "inventory" || isSlotVerb(wish)) {
    return openPack(sitting, wish === "inventory" ? undefined : wish);
  }
  if (wish === "help") {
    const help = helpFor(terminal.settings.bindings);
    await showHelp(terminal, draw, GAME_CARDS.rogue.title, help, journal.setup.seed);
  } else if (wish === "look") {
    await examine(terminal, journal);
  } else if (wish === "log") {
    const lines = listOf(journal.log.passages);
    await showPage(terminal, draw, { title: "Messages", lines, fromEnd: true });
  } else if (wish === "run" || ERRANDS[wish]) {
    await goOn(sitting, ERRANDS[wish] ?? (await askWhereToRun(sitting)));
  } else {
    const question = questionBefore(wish, journal.frame);
    if (!question || (await confirm(terminal, draw, question.title, question.warning))) {
      const direction = directionOf(wish);
      return direction ? MOVES[direction] : wish;
    }
  }
  return undefined;
}

async function openPack(sitting: Sitting, verb: SlotVerb | undefined): Promise<string | undefined> {
  const { terminal, journal, draw } = sitting;
  const { view } = journal.frame;
  const excuse = whyNoChoice(view, verb);
  if (excuse) {
    journal.note(excuse);
    return undefined;
  }
  const command = await chooseItem(terminal, draw, view, verb);
  // A slot's number also walks.
  terminal.stopHeldKey();
  return command;
}

async function askWhereToRun({ terminal, draw }: Sitting): Promise<Errand | undefined> {
  const key = await terminal.ask((canvas) => {
    draw(canvas);
    const y = canvas.height - 1;
    canvas.write(0, y, " ".repeat(canvas.width));
    canvas.writeLine(0, y, withKeys("Run which way?   `Esc` cancel", "strong"));
  });
  const direction = directionOf(terminal.settings.bindings.actionFor(key));
  return direction && { type: "run", direction };
}

async function goOn(sitting: Sitting, errand: Errand | undefined): Promise<void> {
  const { terminal, journal, errands, draw } = sitting;
  if (!errand) {
    return;
  }
  const before = journal.frame;
  // The key that starts an errand must not break it off.
  terminal.stopHeldKey();
  const stop = await showErrand(terminal, draw, errands, errand, (frame) => journal.record(frame));
  journal.noteStop(stop, before);
  if (mayRepeatErrand(errand, stop, journal.frame)) {
    terminal.resumeHeldKey();
  } else {
    terminal.stopHeldKey();
  }
}
