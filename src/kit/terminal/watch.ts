// Watching a bot play on the full screen.
import type { Autopilot } from "../bots/index.js";
import { isPlaybackKey, Playback } from "../play/playback.js";
import type { Ending, FrontEnd, StoredRun } from "./front-end.js";
import { showHelp } from "./screen/dialogs.js";
import { withKeys } from "./screen/parts.js";
import type { Draw, Terminal } from "./screen/terminal.js";

const HELP = `A bot is playing. It sees only what a player would.

\`Space\`           pause, and go on
\`Enter\`, \`Right\`    one command
\`+\` \`-\`             faster and slower
\`S\`               skip to the end
\`Q\`               quit`;

/** Gives nothing if the spectator leaves first. */
export async function watch(
  terminal: Terminal,
  frontEnd: FrontEnd,
  game: StoredRun,
  autopilot: Autopilot,
): Promise<Ending | undefined> {
  const { run } = game;
  const screen = frontEnd.createScreen(run, game.past());
  const nextCommand = autopilot.takeOver(run);
  const playback = new Playback(screen.usualSpeed);

  const play = (commands: number): void => {
    for (let left = commands; left > 0 && run.frame.status === "playing"; left--) {
      const command = nextCommand();
      screen.show({ command, frame: run.send(command) });
    }
  };
  const draw: Draw = (canvas) => {
    screen.draw(canvas);
    const y = canvas.height - 1;
    canvas.writeLine(0, y, [[autopilot.name, "strong"], playback.label]);
    const keys = `\`Space\` ${playback.toggle}  \`Enter\` step  \`+\` \`-\` speed  \`S\` skip to end  \`Q\` quit`;
    canvas.writeRight(y, withKeys(keys));
  };

  while (run.frame.status === "playing") {
    const key = (await terminal.askWithin(draw, playback.wait))?.toLowerCase();
    if (isPlaybackKey(key)) {
      terminal.acknowledgeKey();
    }
    if (key === "?") {
      await showHelp(terminal, draw, `Watching ${autopilot.name}`, HELP, run.setup.seed);
    } else if (key === "q") {
      return undefined;
    } else if (key !== undefined && screen.scroll?.(key)) {
      playback.mode = "paused";
    } else {
      play(playback.commandsAfter(key));
    }
  }
  return screen.ending();
}
