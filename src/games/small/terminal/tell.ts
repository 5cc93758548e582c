// A story that tells itself, beat by beat.

import { GAME_CARDS } from "../../../kit/play/games.js";
import { countStep } from "../../../kit/play/keys.js";
import type { Run } from "../../../kit/start.js";
import type { Ending, Kept } from "../../../kit/terminal/front-end.js";
import { askBeforeGivingUp } from "../../../kit/terminal/giving-up.js";
import { showHelp } from "../../../kit/terminal/screen/dialogs.js";
import { withKeys } from "../../../kit/terminal/screen/parts.js";
import type { Draw, Terminal } from "../../../kit/terminal/screen/terminal.js";
import { GIVING_UP } from "../play/help.js";
import { Pace } from "../play/pace.js";
import { endingOf, type StoryScreen } from "./story.js";

const KEY_HELP = `

\`Space\`           pause, and go on
\`Enter\`, \`Right\`    the next beat now
\`S\`               skip to the end
\`+\` \`-\`             faster and slower
\`Up\` \`Down\`         read back through the story
\`Q\`               save and leave, or give up`;

export async function tell(
  terminal: Terminal,
  game: Kept<"small">,
  screen: StoryScreen,
): Promise<Ending | undefined> {
  const { run } = game;
  const pace = new Pace();
  let paused = false;
  const send = (command: string): void => screen.showBeat(run.send(command));
  const draw: Draw = (canvas) => {
    screen.draw(canvas);
    canvas.write(18, 0, paused ? "Paused" : `Pace: ${pace.name}`, paused ? "warning" : "faint");
    const pause = `\`Space\` ${paused ? "go on" : "pause"}`;
    const keys = `${pause}   \`Enter\` next   \`S\` skip to end   \`+\` \`-\` pace   \`Q\` leave   \`?\` help`;
    canvas.writeCentered(canvas.height - 1, withKeys(keys));
  };

  while (run.frame.status === "playing") {
    const wait = paused ? undefined : pace.millisecondsFor(run.frame.text);
    const key = (await terminal.askWithin(draw, wait))?.toLowerCase();
    if (key === undefined || key === "enter" || key === "right") {
      send("next");
    } else if (key === " ") {
      paused = !paused;
    } else if (key === "s") {
      skipToEnd(run, send);
    } else if (countStep(key) !== 0) {
      pace.change(countStep(key));
    } else if (key === "?") {
      await showHelp(
        terminal,
        draw,
        GAME_CARDS.small.title,
        screen.help + KEY_HELP,
        run.setup.seed,
      );
    } else if (key === "q") {
      const answer = await askBeforeGivingUp(terminal, draw, game, GIVING_UP);
      if (answer === "leave") {
        return undefined;
      }
      if (answer === "give up") {
        send("quit");
      }
    } else if (screen.story.scroll(key)) {
      paused = true;
    }
  }
  return endingOf(screen);
}

function skipToEnd(run: Run<"small">, send: (command: string) => void): void {
  while (run.frame.status === "playing") {
    send("next");
  }
}
