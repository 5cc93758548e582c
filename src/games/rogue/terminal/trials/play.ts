// Trials on the full screen: one after another, with undo and retry, and never saved.

import type { Recipe } from "../../../../engine/game.js";
import type { Run } from "../../../../engine/run.js";
import { prepare, startFrom } from "../../../../kit/start.js";
import { confirm } from "../../../../kit/terminal/screen/dialogs.js";
import { joined, keyHint } from "../../../../kit/terminal/screen/parts.js";
import type { Draw, Terminal } from "../../../../kit/terminal/screen/terminal.js";
import { rogue } from "../../index.js";
import { Journal } from "../../play/journal.js";
import { bindingsIn, rewindFor } from "../../play/keys.js";
import { Tracker } from "../../play/progress/tracker.js";
import { Attempt, type Rewind } from "../../play/trials/attempt.js";
import { endsTutorial, noteWin, trialAfter } from "../../play/trials/course.js";
import type { Rogue } from "../../types.js";
import { drawGame } from "../draw.js";
import { playTurns } from "../play.js";
import { progressFile } from "../progress-file.js";
import { outcomeCard, rewindKeys } from "./cards.js";
import { chooseTrial } from "./menu.js";

type Choice = "next" | "list" | "menu" | "leave";

/** From a command that names one. To leave it is to quit. */
export async function playTrial(
  terminal: Terminal,
  recipe: Recipe<Rogue>,
): Promise<"menu" | "quit"> {
  const { choice, last } = await playOnFrom(terminal, recipe);
  if (choice === "leave") {
    return "quit";
  }
  if (choice === "list") {
    await browseTrials(terminal, { selected: last });
  }
  return "menu";
}

/** Until the player backs out of the list. `first` is played before the list is shown. */
export async function browseTrials(
  terminal: Terminal,
  { first, selected }: { first?: string | undefined; selected?: string | undefined },
): Promise<void> {
  let trialName = first ?? (await chooseTrial(terminal, selected));
  while (trialName !== undefined) {
    const { choice, last } = await playOnFrom(terminal, await prepare(rogue, { trialName }));
    trialName = choice === "menu" ? undefined : await chooseTrial(terminal, last);
  }
}

async function playOnFrom(
  terminal: Terminal,
  first: Recipe<Rogue>,
): Promise<{ choice: Choice; last: string | undefined }> {
  for (let recipe = first; ; ) {
    const last = recipe.options.trialName;
    const choice = await attemptTrial(terminal, new Attempt(startFrom(recipe) as Run<Rogue>));
    if (choice !== "next") {
      return { choice, last };
    }
    recipe = await prepare(rogue, { ...recipe.options, trialName: trialAfter(last) });
  }
}

async function attemptTrial(terminal: Terminal, attempt: Attempt): Promise<Choice> {
  const giveUp = async (behind: Draw): Promise<"leave" | "play on"> => {
    const warning = "It will start afresh the next time.";
    const isSure =
      attempt.frame.turn === 0 || (await confirm(terminal, behind, "Leave this trial?", warning));
    return isSure ? "leave" : "play on";
  };
  const tracker = Tracker.of(attempt.setup, progressFile());
  let journal = new Journal(attempt, attempt.past(), tracker);
  for (;;) {
    const outcome = await playTurns(terminal, attempt, journal, { giveUp, canRewind: true });
    const choice = outcome === "ended" ? await askWhatNext(terminal, journal) : outcome;
    if (choice !== "undo" && choice !== "retry") {
      return choice;
    }
    const note = attempt.rewind(choice);
    journal = new Journal(attempt, attempt.past(), tracker);
    journal.note(note);
  }
}

async function askWhatNext(terminal: Terminal, journal: Journal): Promise<Choice | Rewind> {
  const bindings = bindingsIn(terminal.settings);
  const hasNext = journal.frame.status === "won" && trialAfter(journal.setup.options.trialName);
  const isSchooled = hasNext && endsTutorial(journal.setup);
  const keys = [
    ...(isSchooled ? [keyHint("M", "main menu")] : []),
    ...(hasNext ? [keyHint("Enter", "next trial")] : []),
    ...rewindKeys(bindings),
    keyHint("Esc", "all trials"),
    keyHint(bindings.label("quit"), "leave"),
  ];
  const overlay = {
    cards: [outcomeCard(journal, noteWin(journal, progressFile()))],
    prompt: joined(keys, 3),
  };
  const draw: Draw = (canvas) => drawGame(canvas, journal, bindings, overlay);
  for (let key = await terminal.askAfresh(draw); ; key = await terminal.ask(draw)) {
    const action = bindings.actionFor(key);
    const choices = [
      rewindFor(action),
      key === "enter" && hasNext && "next",
      key === "escape" && "list",
      action === "quit" && "leave",
      key.toLowerCase() === "m" && isSchooled && "menu",
    ] as const;
    const choice = choices.find(Boolean);
    if (choice) {
      return choice;
    }
  }
}
