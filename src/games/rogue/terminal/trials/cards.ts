// The card that states a trial, and the one that ends it.

import type { Line } from "../../../../kit/terminal/screen/canvas.js";
import { joined, keyHint, paragraph } from "../../../../kit/terminal/screen/parts.js";
import type { Moment, TrialView } from "../../frame/view.js";
import { describeGoal } from "../../frame/wording/trials.js";
import type { Journal } from "../../play/journal.js";
import { type Bindings, REWIND_ACTIONS } from "../../play/keys.js";
import { outcomeOf } from "../../play/trials/outcome.js";
import type { Card } from "../cards.js";

/** It shows the keys too, if they are given. After the first turn it stays only where there is room. */
export function trialCard({ turn }: Moment, trial: TrialView, bindings?: Bindings): Card {
  const keys = bindings && [keyHint(bindings.walkingLabel, "move"), ...rewindKeys(bindings)];
  return {
    title: [trial.name, "title"],
    ...(keys && { footer: joined(keys, 2) }),
    isOptional: turn > 0,
    lines: (width) => paragraph(`${describeGoal(trial)} ${trial.hint}`.trim(), width),
  };
}

export function rewindKeys(bindings: Bindings): Line[] {
  return Object.entries(REWIND_ACTIONS).map(([how, action]) =>
    keyHint(bindings.label(action), how),
  );
}

export function outcomeCard({ frame, setup }: Journal, news: readonly string[]): Card {
  const { title, account } = outcomeOf(frame, setup);
  return {
    title: [title, frame.status === "won" ? "exit" : "bad"],
    lines: (width) => [
      ...paragraph(account.join(" "), width),
      ...news.flatMap((line) => paragraph(line, width, "gold")),
    ],
  };
}
