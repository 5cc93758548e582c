import type { Seen } from "../../../engine/run.js";
import { counted } from "../../../engine/text.js";
import { latinKey } from "../../../kit/play/keyboard-layouts.js";
import { edited, type Key } from "../../../kit/play/keys.js";
import type { Ending, GameScreen, Past, StoredRun } from "../../../kit/terminal/front-end.js";
import { askBeforeGivingUp } from "../../../kit/terminal/giving-up.js";
import type { Line } from "../../../kit/terminal/screen/canvas.js";
import {
  listOf,
  PANEL_TEXT_WIDTH,
  showHelp,
  showPage,
} from "../../../kit/terminal/screen/dialogs.js";
import { drawPrompt, paragraph, withKeys } from "../../../kit/terminal/screen/parts.js";
import type { Draw, Terminal } from "../../../kit/terminal/screen/terminal.js";
import { SAVING_HELP } from "../../../kit/terminal/wording.js";
import { doom } from "../index.js";
import type { DoomRules } from "../options.js";
import { describeHunters, describeRules, doubtAbout, hintFor } from "../play/advice.js";
import { commandFor, stopsHeldKey } from "../play/keys.js";
import { describeProblem } from "../play/map-menu.js";
import type { Doom } from "../types.js";
import { DoomEnding } from "./ending.js";
import { DoomScreen } from "./screen.js";

const KEYS = "`Arrows` move   `Tab` LOOK   `,` PICKUP   or type a command and `Enter`   `?` help";

const COMMAND_HELP = `
\`LOOK\`     or \`Tab\`     show the 5 by 5 tiles around you
\`MOVE N\`   or \`arrows\`  walk one tile: N, E, S or W
\`PICKUP\`   or \`,\`       take the gold that you stand on
\`HELLO\`               ask how much gold you need
\`GOLD\`                ask how much you have
\`QUIT\`                end the game, to win or to give up

Letters only type. \`Enter\` sends the line, and \`Esc\` clears it.
The number pad walks too, and its \`5\` is LOOK.
${SAVING_HELP}

P you   G gold   E exit   B a hunter   B? where you last saw one
██ wall   · floor   ▒▒ a wall you bumped   , your steps in the dark`;

const GOAL =
  "Pick up enough gold (G), then type QUIT on an exit (E). HELLO tells how much is enough.";

export async function play(terminal: Terminal, game: StoredRun<Doom>): Promise<Ending | undefined> {
  const { run } = game;
  const screen = new DoomScreen(run);
  const { warnings } = run.setup.content;
  greet(screen, run.setup.options, warnings.length);
  for (const step of game.past()) {
    screen.show(step);
  }
  let typed = "";
  const draw: Draw = (canvas) => {
    screen.draw(canvas);
    const y = canvas.height - 2;
    drawPrompt(canvas, 0, y, typed);
    canvas.writeLine(0, y + 1, withKeys(KEYS));
  };

  while (run.frame.status === "playing") {
    // Commands are Latin, whatever letters the roguelike's keys are bound to.
    const key = latinKey(await terminal.ask(draw));
    if (key === "?") {
      await showHelp(terminal, draw, doom.title, helpFor(run.setup.options), run.setup.seed);
      continue;
    }
    if (key === "!" && warnings.length > 0) {
      const lines = listOf(warnings.map((warning) => [[describeProblem(warning), "plain"]]));
      await showPage(terminal, draw, { title: "Warnings about this map", lines });
      continue;
    }
    const command = commandSentBy(key, typed);
    if (command === undefined) {
      typed = edited(typed, key);
      continue;
    }
    if (key === "enter") {
      typed = "";
    }
    const warning = doubtAbout(run, command);
    const answer =
      warning &&
      (await askBeforeGivingUp(terminal, draw, game, { title: "Really quit?", warning }));
    if (answer === "leave") {
      return undefined;
    }
    if (answer !== "play on") {
      const frame = run.send(command);
      screen.show({ command, frame });
      terminal.acknowledgeKey();
      const hint = hintFor(frame);
      if (hint) {
        screen.say(hint, "faint");
      }
      // Enter would go on to send empty lines, and each costs a turn.
      if (key === "enter" || stopsHeldKey(frame)) {
        terminal.stopHeldKey();
      }
    }
  }
  return new DoomEnding(run);
}

function helpFor(rules: DoomRules): Line[] {
  const commands = COMMAND_HELP.split("\n").map((line) => withKeys(line));
  return [...paragraph(describeRules(rules), PANEL_TEXT_WIDTH), ...commands];
}

function greet(screen: DoomScreen, rules: DoomRules, warnings: number): void {
  const light = rules.lantern ? "Your lantern is lit." : "It is dark. Press Tab to LOOK around.";
  for (const text of [light, GOAL, describeHunters(rules)]) {
    screen.say(text, "plain");
    screen.say("", "plain");
  }
  if (warnings > 0) {
    screen.say(`This map has ${counted(warnings, "warning")}: press ! to read.`, "warning");
  }
}

function commandSentBy(key: Key, typed: string): string | undefined {
  if (key === "tab") {
    return "LOOK";
  }
  return key === "enter" ? typed : commandFor(key, typed === "");
}

export function createScreen(game: Seen<Doom>, past: Past<Doom>): GameScreen<Doom> {
  const screen = new DoomScreen(game);
  for (const step of past) {
    screen.show(step);
  }
  return {
    usualSpeed: 5,
    show: (step) => screen.show(step),
    draw: (canvas) => screen.draw(canvas),
    ending: () => new DoomEnding(game),
  };
}
