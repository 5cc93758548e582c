import { HintFile } from "../../../storage/hints.js";
import { GAME_CARDS } from "../../../ui/games.js";
import { Hints } from "../../../ui/rogue/hints.js";
import type { Action } from "../../../ui/rogue/keys.js";
import { LineGame } from "../../../ui/rogue/lines/line-game.js";
import type { PlainFront } from "../../front.js";

export const plain: PlainFront<"rogue"> = {
  greeting: () => [
    `${GAME_CARDS.rogue.title}. Type a command a line; "help" lists them, and "explore" is a good start.`,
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
