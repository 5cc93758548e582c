import type { Run } from "../../../start.js";
import { GAME_CARDS } from "../../../ui/games.js";
import { Pace } from "../../../ui/small/pace.js";
import type { Ending } from "../../front.js";
import { confirm, showHelp } from "../../screen/dialogs.js";
import { withKeys } from "../../screen/parts.js";
import type { Draw, Terminal } from "../../screen/terminal.js";
import { SmallScreen } from "./draw.js";

const HELP = `The hero walks from room to room, and the dice decide the rest. There is
nothing to choose: sit back and read. The chance to win is exact: it is
worked out from the rooms ahead and the figures on the screen.

? an item: a potion adds hp, a sword adds attack
M a merchant, who may or may not be affordable
X an enemy
B the boss

\`Space\`           pause, and go on
\`Enter\`, \`Right\`    the next beat now
\`S\`               skip to the end
\`+\` \`-\`             faster and slower
\`Up\` \`Down\`         read back through the story
\`Q\`               give up`;

export async function play(terminal: Terminal, run: Run<"small">): Promise<Ending> {
  const screen = new SmallScreen(run);
  const pace = new Pace();
  let paused = false;
  const send = (command: string): void => screen.showBeat(run.send(command));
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
      skipToEnd(screen, run);
    } else if (key === "+" || key === "=" || key === "-") {
      pace.change(key === "-" ? -1 : 1);
    } else if (key === "?") {
      await showHelp(terminal, draw, GAME_CARDS.small.title, HELP, run.setup.seed);
    } else if (key === "q") {
      if (await confirm(terminal, draw, "Give up?", "The story will end here, with no score.")) {
        send("quit");
      }
    } else if (screen.scroll(key)) {
      paused = true;
    }
  }
  return screen.ending;
}

function skipToEnd(screen: SmallScreen, run: Run<"small">): void {
  while (run.frame.status === "playing") {
    screen.showBeat(run.send("next"));
  }
}
