// Gives the controller the keys of a terminal, and shows its dialogs.

import type { Run } from "../../../engine/run.js";
import { HintFile } from "../../../kit/files/hints.js";
import type { Confirmation } from "../../../kit/games.js";
import type { Ending, StoredRun } from "../../../kit/terminal/front-end.js";
import { askBeforeGivingUp } from "../../../kit/terminal/giving-up.js";
import type { Line } from "../../../kit/terminal/screen/canvas.js";
import { listOf, showHelp, showPage } from "../../../kit/terminal/screen/dialogs.js";
import { paragraph, withKeys } from "../../../kit/terminal/screen/parts.js";
import type { Draw, Terminal } from "../../../kit/terminal/screen/terminal.js";
import { rogue } from "../index.js";
import { Controller } from "../play/controller.js";
import { dailyResult } from "../play/daily.js";
import { type ConfirmDialog, type Dialog, learnCommand } from "../play/dialogs.js";
import { Hints } from "../play/hints.js";
import { Journal } from "../play/journal.js";
import { bindingsIn } from "../play/keys.js";
import { Tracker } from "../play/progress/tracker.js";
import { runeForKey } from "../play/runes.js";
import type { Rewind } from "../play/trials/attempt.js";
import { noteWin } from "../play/trials/course.js";
import type { Rogue } from "../types.js";
import type { Card } from "./cards.js";
import { drawGame } from "./draw.js";
import { endingOf } from "./ending.js";
import { examine } from "./examine.js";
import { helpFor } from "./help.js";
import { chooseItem } from "./inventory.js";
import { cardOfTomb } from "./place-cards.js";
import { progressFile } from "./progress-file.js";
import { showBestiary, showFeats } from "./progress-screens.js";
import { chooseFromStone, chooseRune } from "./runes.js";

/** Slow enough for the eye to follow a walk. A rest has nothing to follow. */
const PAUSE_MILLISECONDS = { walk: 8, rest: 1 };

const RUN_PROMPT = withKeys("Run which way?   `Esc` cancel", "strong");

const BEYOND_HELP = {
  keys: "`F` feats   `B` bestiary   ",
  screens: new Map([
    ["f", showFeats],
    ["b", showBestiary],
  ]),
};

export async function play(
  terminal: Terminal,
  game: StoredRun<Rogue>,
): Promise<Ending | undefined> {
  const { run } = game;
  const tracker = game.hasBot ? undefined : Tracker.of(run.setup, progressFile());
  const journal = new Journal(run, game.past(), tracker);
  const giveUp: GiveUp = (behind, question) => askBeforeGivingUp(terminal, behind, game, question);
  const outcome = await playTurns(terminal, run, journal, { giveUp });
  terminal.leaveBehind(noteWin(run, progressFile()));
  return outcome === "leave" ? undefined : endingOf(journal, dailyResult(run.frame, run.setup));
}

type GiveUp = (behind: Draw, question: Confirmation) => ReturnType<typeof askBeforeGivingUp>;

/** Until the game ends, the player leaves it, or they ask to rewind it. */
export async function playTurns(
  terminal: Terminal,
  run: Run<Rogue>,
  journal: Journal,
  { giveUp, canRewind = false }: { giveUp: GiveUp; canRewind?: boolean },
): Promise<"ended" | "leave" | Rewind> {
  const bindings = bindingsIn(terminal.settings);
  const wantsHints = terminal.settings.hints;
  const hints = wantsHints ? new Hints(new HintFile(), (it) => bindings.label(it)) : undefined;
  const dialogs: Dialog[] = [];
  const rewinds: Rewind[] = [];
  const controller = new Controller(run, journal, {
    hints: () => hints,
    open: (dialog) => dialogs.push(dialog),
    stopHeldKey: () => terminal.stopHeldKey(),
    resumeHeldKey: () => terminal.resumeHeldKey(),
    rewind: canRewind ? (how) => rewinds.push(how) : undefined,
  });
  controller.offerHint();
  while (run.frame.status === "playing" && rewinds.length === 0) {
    const dialog = dialogs.shift();
    if (!dialog) {
      await readKey(terminal, controller, canRewind);
    } else if ((await showDialog(terminal, controller, giveUp, dialog)) === "leave") {
      return "leave";
    } else {
      terminal.acknowledgeKey();
    }
  }
  return rewinds[0] ?? "ended";
}

/** During an errand it waits only until the next step is due. */
async function readKey(
  terminal: Terminal,
  controller: Controller,
  canRewind: boolean,
): Promise<void> {
  const bindings = bindingsIn(terminal.settings);
  const { journal, errand, hint, aim, isAboutToRun } = controller;
  const pause = errand && PAUSE_MILLISECONDS[errand.type === "rest" ? "rest" : "walk"];
  const key = await terminal.askWithin((canvas) => {
    drawGame(
      canvas,
      journal,
      bindings,
      isAboutToRun ? { prompt: RUN_PROMPT } : { hint, aim, canRewind },
    );
  }, pause);
  const rune = key === "enter" ? aim?.rune : runeForKey(journal.frame.view, key ?? "");
  if (key === undefined) {
    controller.continueErrand();
  } else if (key === "escape") {
    controller.dismiss();
  } else if (rune) {
    controller.ready(rune);
    terminal.acknowledgeKey();
  } else {
    const action = bindings.actionFor(key);
    controller.press(action);
    if (action) {
      terminal.acknowledgeKey();
    }
  }
}

async function showDialog(
  terminal: Terminal,
  controller: Controller,
  giveUp: GiveUp,
  dialog: Dialog,
): Promise<"leave" | undefined> {
  const bindings = bindingsIn(terminal.settings);
  const { journal } = controller;
  const behind: Draw = (canvas) => drawGame(canvas, journal, bindings, { cards: [] });
  switch (dialog.type) {
    case "help": {
      const { content, seed } = journal.setup;
      const help = helpFor(bindings, content, journal.frame.view);
      const shownSeed = content.trial ? undefined : seed;
      const key = await showHelp(terminal, behind, rogue.title, help, shownSeed, BEYOND_HELP.keys);
      await BEYOND_HELP.screens.get(key.toLowerCase())?.(terminal);
      break;
    }
    case "look":
      await examine(terminal, journal);
      break;
    case "log": {
      const lines = listOf(journal.log.passages);
      await showPage(terminal, behind, { title: "Messages", lines, fromEnd: true });
      break;
    }
    case "pack": {
      const command = await chooseItem(terminal, behind, dialog);
      // A slot's number also walks.
      terminal.stopHeldKey();
      if (command) {
        controller.send(command);
      }
      break;
    }
    case "runestone": {
      const rune = await chooseFromStone(terminal, behind, dialog);
      if (rune) {
        controller.send(learnCommand(rune));
      }
      break;
    }
    case "runes": {
      const rune = await chooseRune(terminal, behind, dialog);
      if (rune) {
        controller.invoke(rune);
      }
      break;
    }
    case "confirm":
      if (await confirmOnCard(terminal, journal, dialog)) {
        controller.send(dialog.command);
      }
      break;
    default: {
      const answer = await giveUp(behind, dialog.question);
      if (answer === "give up") {
        controller.send(dialog.command);
      }
      return answer === "leave" ? answer : undefined;
    }
  }
  return undefined;
}

/** As the kit's `confirm`, but it leaves in sight what is asked about. */
async function confirmOnCard(
  terminal: Terminal,
  journal: Journal,
  { question, tomb }: ConfirmDialog,
): Promise<boolean> {
  const keys = withKeys("`Y` yes   `N` no");
  const ofTomb = tomb && cardOfTomb(journal.frame.view, tomb);
  const card: Card = {
    lines: (width) => paragraph(question.warning, width),
    ...ofTomb,
    title: [question.title, "title"],
    footer: keys,
  };
  const prompt: Line = [[`${question.title}   `, "strong"], ...keys];
  terminal.stopHeldKey();
  const key = await terminal.ask((canvas) => {
    drawGame(canvas, journal, bindingsIn(terminal.settings), { cards: [card], prompt });
  });
  return key.toLowerCase() === "y";
}
