// A story that tells itself, beat by beat.
import type { Run } from "../../../start.js";
import { GAME_CARDS } from "../../../ui/games.js";
import { countStep } from "../../../ui/keys.js";
import { Pace } from "../../../ui/small/pace.js";
import type { Ending } from "../../front.js";
import { showHelp } from "../../screen/dialogs.js";
import { withKeys } from "../../screen/parts.js";
import type { Draw, Terminal } from "../../screen/terminal.js";
import { endingOf, givesUp, type StoryScreen } from "./story.js";

const KEY_HELP = `

\`Space\`           pause, and go on
\`Enter\`, \`Right\`    the next beat now
\`S\`               skip to the end
\`+\` \`-\`             faster and slower
\`Up\` \`Down\`         read back through the story
\`Q\`               give up`;

export async function tell(
  terminal: Terminal,
  run: Run<"small">,
  screen: StoryScreen,
): Promise<Ending> {
  const pace = new Pace();
  let paused = false;
  const send = (command: string): void => {
    run.send(command);
    screen.showBeat();
  };
  const draw: Draw = (canvas) => {
    screen.draw(canvas);
    canvas.write(18, 0, paused ? "Paused" : `Pace: ${pace.name}`, paused ? "warning" : "faint");
    const pause = `\`Space\` ${paused ? "go on" : "pause"}`;
    const keys = `${pause}   \`Enter\` next   \`S\` skip to end   \`+\` \`-\` pace   \`Q\` give up   \`?\` help`;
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
      if (await givesUp(terminal, draw)) {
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
