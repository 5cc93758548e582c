// Watching a bot play on the full screen.
import type { Run } from "../../engine/run.js";
import { capitalized, linesOf, printable } from "../../engine/text.js";
import { isPlaybackKey, Playback } from "../play/playback.js";
import type { Span } from "../play/tones.js";
import type { AskBot, Ending, FrontEnd, GameScreen, StoredRun, WatchedBot } from "./front-end.js";
import { lineWidth } from "./screen/canvas.js";
import { PANEL_TEXT_WIDTH, showHelp, showPage } from "./screen/dialogs.js";
import { paragraph, withKeys } from "./screen/parts.js";
import type { Draw, Terminal } from "./screen/terminal.js";
import { clip } from "./screen/text.js";

const HELP = `A bot is playing. It sees only what a player would.

\`Space\`           pause, and go on
\`Enter\`, \`Right\`    one command
\`+\` \`-\`             faster and slower
\`S\`               skip to the end
\`Q\`               quit`;

/** How often the picture is drawn while the bot has yet to answer. */
const BUSY_MILLISECONDS = 100;
/** An answer that takes longer is said to be awaited. */
const SLOW_MILLISECONDS = 500;

/** Gives nothing if the spectator leaves first. If the bot fails, that is shown and then thrown. */
export async function watch(
  terminal: Terminal,
  frontEnd: FrontEnd,
  game: StoredRun,
  bot: WatchedBot,
): Promise<Ending | undefined> {
  const { run } = game;
  const screen = frontEnd.createScreen(run, game.past());
  const playback = new Playback(screen.usualSpeed);
  const turns = new Turns(run, bot.takeOver(run), screen, () => terminal.stopWaiting());

  const draw: Draw = (canvas) => {
    screen.draw(canvas);
    const y = canvas.height - 1;
    const keys = withKeys(
      `\`Space\` ${playback.toggle}  \`Enter\` step  \`+\` \`-\` speed  \`S\` skip to end  \`Q\` quit`,
    );
    const label: Span = turns.isSlow ? [" thinking", "warning"] : playback.label;
    const room = canvas.width - lineWidth([...keys, label]) - 2;
    canvas.writeLine(0, y, [[clip(printable(bot.name), room), "strong"], label]);
    canvas.writeRight(y, keys);
  };

  while (run.frame.status === "playing") {
    const { isBusy, failure } = turns;
    if (failure) {
      const lines = linesOf(capitalized(failure.message)).flatMap((line) =>
        paragraph(line, PANEL_TEXT_WIDTH),
      );
      await showPage(terminal, draw, { title: "The bot has stopped", lines });
      throw failure;
    }
    const wait = isBusy ? BUSY_MILLISECONDS : playback.wait;
    const key = (await terminal.askWithin(draw, wait))?.toLowerCase();
    if (isPlaybackKey(key)) {
      terminal.acknowledgeKey();
    }
    if (key === "?") {
      turns.play(0);
      const title = `Watching ${clip(printable(bot.name), PANEL_TEXT_WIDTH / 2)}`;
      await showHelp(terminal, draw, title, HELP, run.setup.seed);
    } else if (key === "q") {
      turns.abandon();
      return undefined;
    } else if (key !== undefined && screen.scroll?.(key)) {
      playback.mode = "paused";
      turns.play(0);
    } else if (key !== undefined || !isBusy) {
      turns.play(playback.commandsAfter(key));
    }
  }
  await bot.endGame?.(run.frame);
  return screen.ending();
}

/** Plays the bot's commands as they come, so that the keys need not wait for them. */
class Turns {
  failure: Error | undefined;
  readonly #run: Run;
  readonly #ask: AskBot;
  readonly #screen: GameScreen;
  readonly #onIdle: () => void;
  /** Commands that are still to be asked for. */
  #owed = 0;
  #askedAt: number | undefined;
  #isAbandoned = false;

  constructor(run: Run, ask: AskBot, screen: GameScreen, onIdle: () => void) {
    this.#run = run;
    this.#ask = ask;
    this.#screen = screen;
    this.#onIdle = onIdle;
  }

  get isBusy(): boolean {
    return this.#askedAt !== undefined;
  }

  get isSlow(): boolean {
    return this.#askedAt !== undefined && performance.now() - this.#askedAt > SLOW_MILLISECONDS;
  }

  /** In place of any that are still owed. One that has been asked for is played in any case. */
  play(commands: number): void {
    this.#owed = commands;
    if (!this.isBusy && !this.failure) {
      this.#playOwed();
    }
  }

  abandon(): void {
    this.#isAbandoned = true;
  }

  async #playOwed(): Promise<void> {
    try {
      while (this.#owed > 0 && this.#run.frame.status === "playing") {
        this.#owed--;
        this.#askedAt = performance.now();
        const answer = this.#ask();
        const command = typeof answer === "string" ? answer : await answer;
        if (this.#isAbandoned) {
          return;
        }
        this.#screen.show({ command, frame: this.#run.send(command) });
      }
    } catch (error) {
      this.failure = error instanceof Error ? error : new Error(String(error));
    }
    this.#askedAt = undefined;
    this.#onIdle();
  }
}
