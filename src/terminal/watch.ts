// Watching a bot play on the full screen.
import type { Autopilot } from "../bots/autopilot.js";
import { clamp } from "../engine/clamp.js";
import type { Frame, GameId, Run } from "../start.js";
import { countStep } from "../ui/keys.js";
import type { Ending, Front } from "./front.js";
import { showHelp } from "./screen/dialogs.js";
import { withKeys } from "./screen/parts.js";
import type { Draw, Terminal } from "./screen/terminal.js";

/** Commands a second. */
const SPEEDS = [0.5, 1, 2, 5, 10, 20, 50, 100, 500, 2000];
/** Past this, several commands are played between pictures. */
const MOST_PICTURES_A_SECOND = 25;
/** Keys are still heard while it hurries to the end. */
const COMMANDS_A_PICTURE_WHEN_SKIPPING = 500;

const HELP = `A bot is playing. It sees only what a player would.

\`Space\`           pause, and go on
\`Enter\`, \`Right\`    one command
\`+\` \`-\`             faster and slower
\`S\`               skip to the end
\`Q\`               quit`;

/** Gives nothing if the spectator leaves first. */
export async function watch<Id extends GameId>(
  terminal: Terminal,
  front: Front<Id>,
  run: Run<Id>,
  autopilot: Autopilot<Id>,
): Promise<Ending | undefined> {
  const spectacle = front.spectacle(run);
  const pilot = autopilot.takeOver(run);
  let speed = spectacle.usualSpeed;
  let mode: "playing" | "paused" | "skipping" = "playing";

  const play = (commands: number): void => {
    for (let left = commands; left > 0 && run.frame.status === "playing"; left--) {
      const command = pilot();
      spectacle.show(command, run.send(command) as Frame<Id>);
    }
  };
  const draw: Draw = (canvas) => {
    spectacle.draw(canvas);
    const y = canvas.height - 1;
    const isPaused = mode === "paused";
    canvas.writeLine(0, y, [
      [autopilot.name, "strong"],
      isPaused ? [" paused", "warning"] : [` ${speed}/s`, "faint"],
    ]);
    const pause = isPaused ? "go on" : "pause";
    const keys = `\`Space\` ${pause}  \`Enter\` step  \`+\` \`-\` speed  \`S\` skip to end  \`Q\` quit`;
    canvas.writeRight(y, withKeys(keys));
  };

  while (run.frame.status === "playing") {
    const atOnce = Math.ceil(speed / MOST_PICTURES_A_SECOND);
    const waits = { playing: (1000 * atOnce) / speed, paused: undefined, skipping: 0 };
    const key = (await terminal.askWithin(draw, waits[mode]))?.toLowerCase();
    if (key === undefined) {
      play(mode === "skipping" ? COMMANDS_A_PICTURE_WHEN_SKIPPING : atOnce);
    } else if (key === " ") {
      mode = mode === "paused" ? "playing" : "paused";
    } else if (key === "enter" || key === "right") {
      mode = "paused";
      play(1);
    } else if (countStep(key) !== 0) {
      const index = SPEEDS.indexOf(speed) + countStep(key);
      speed = SPEEDS[clamp(index, 0, SPEEDS.length - 1)] ?? speed;
    } else if (key === "s") {
      mode = "skipping";
    } else if (key === "?") {
      await showHelp(terminal, draw, `Watching ${autopilot.name}`, HELP, run.setup.seed);
    } else if (key === "q") {
      return undefined;
    }
  }
  return spectacle.ending();
}
