import type { Run } from "../../../../engine/run.js";
import { GAME_CARDS } from "../../../../kit/play/games.js";
import type { Ending, Kept } from "../../../../kit/terminal/front-end.js";
import { askBeforeGivingUp } from "../../../../kit/terminal/giving-up.js";
import { showHelp } from "../../../../kit/terminal/screen/dialogs.js";
import { withKeys } from "../../../../kit/terminal/screen/parts.js";
import type { Draw, Terminal } from "../../../../kit/terminal/screen/terminal.js";
import type { Extended } from "../../frame/extended/types.js";
import { choiceFor, pauseBetween } from "../../play/choices.js";
import { GIVING_UP } from "../../play/help.js";
import { endingOf, type StoryScreen } from "../story.js";

const KEYS = "Press the key of a choice   `Up` `Down` read back   `Q` leave   `?` help";

export async function playExtended(
  terminal: Terminal,
  run: Run<Extended>,
  game: Kept<"small">,
  screen: StoryScreen,
): Promise<Ending | undefined> {
  const draw: Draw = (canvas) => {
    screen.draw(canvas);
    canvas.writeCentered(canvas.height - 1, withKeys(KEYS));
  };
  const send = (command: string): void => screen.showBeat(run.send(command));

  while (run.frame.status === "playing") {
    const key = (await terminal.ask(draw)).toLowerCase();
    const chosen = choiceFor(key, run.frame.view);
    if (chosen) {
      const before = run.frame.view;
      send(chosen.command);
      terminal.acknowledgeKey();
      terminal.stopHeldKey(pauseBetween(before, run.frame.view));
    } else if (key === "?") {
      await showHelp(terminal, draw, GAME_CARDS.small.title, screen.help, run.setup.seed);
    } else if (key !== "q") {
      screen.story.scroll(key);
    } else {
      const answer = await askBeforeGivingUp(terminal, draw, game, GIVING_UP);
      if (answer === "leave") {
        return undefined;
      }
      if (answer === "give up") {
        send("quit");
      }
    }
  }
  return endingOf(screen);
}
