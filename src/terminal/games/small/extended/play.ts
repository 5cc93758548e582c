import type { Run } from "../../../../engine/run.js";
import type { Extended } from "../../../../games/small/extended/types.js";
import { GAME_CARDS } from "../../../../ui/games.js";
import { keyOf } from "../../../../ui/small/choices.js";
import type { Ending } from "../../../front.js";
import { showHelp } from "../../../screen/dialogs.js";
import { withKeys } from "../../../screen/parts.js";
import type { Draw, Terminal } from "../../../screen/terminal.js";
import { endingOf, givesUp } from "../story.js";
import { ExtendedScreen } from "./draw.js";

const KEYS = "Press the key of a choice   `Up` `Down` read back   `Q` give up   `?` help";

export async function playExtended(terminal: Terminal, run: Run<Extended>): Promise<Ending> {
  const screen = new ExtendedScreen(run, { showsChoices: true });
  const draw: Draw = (canvas) => {
    screen.draw(canvas);
    canvas.writeCentered(canvas.height - 1, withKeys(KEYS));
  };
  const send = (command: string): void => {
    run.send(command);
    screen.showBeat();
  };

  while (run.frame.status === "playing") {
    const key = (await terminal.ask(draw)).toLowerCase();
    // The arrows named "left" and "right" are the doors of those names.
    const chosen = run.frame.view.choices.find((choice, index) => {
      return key === keyOf(choice, index) || (choice.door && key === choice.command);
    });
    if (chosen) {
      send(chosen.command);
    } else if (key === "?") {
      await showHelp(terminal, draw, GAME_CARDS.small.title, screen.help, run.setup.seed);
    } else if (key !== "q") {
      screen.story.scroll(key);
    } else if (await givesUp(terminal, draw)) {
      send("quit");
    }
  }
  return endingOf(screen);
}
