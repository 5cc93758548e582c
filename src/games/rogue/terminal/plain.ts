import { HintFile } from "../../../kit/files/hints.js";
import type { LineFrontEnd } from "../../../kit/terminal/front-end.js";
import { rogue } from "../index.js";
import { Hints } from "../play/hints.js";
import type { Action } from "../play/keys.js";
import { LineGame } from "../play/lines/line-game.js";
import type { Rogue } from "../types.js";

export const plain: LineFrontEnd<Rogue> = {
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
