import { counted } from "../../../engine/text.js";
import type { SlotVerb } from "../../../games/rogue/commands.js";
import type { Frame, Run } from "../../../start.js";
import { GAME_CARDS } from "../../../ui/games.js";
import { dailyResult } from "../../../ui/rogue/daily.js";
import { type Action, directionOf } from "../../../ui/rogue/keys.js";
import { MessageLog } from "../../../ui/rogue/log.js";
import type { Ending } from "../../front.js";
import { confirm, listOf, showHelp, showPage } from "../../screen/dialogs.js";
import type { Draw, Terminal } from "../../screen/terminal.js";
import { drawGame } from "./draw.js";
import { endingOf } from "./ending.js";
import { helpFor } from "./help.js";
import { chooseItem, isSlotVerb, stacksFor } from "./inventory.js";

const IGNORED: readonly Action[] = ["explore", "rest", "run", "travel-up", "travel-down", "pray"];

interface Sitting {
  readonly terminal: Terminal;
  readonly run: Run<"rogue">;
  readonly log: MessageLog;
  readonly draw: Draw;
}

export async function play(terminal: Terminal, run: Run<"rogue">): Promise<Ending> {
  const { bindings } = terminal.settings;
  const log = new MessageLog();
  const draw: Draw = (canvas) => drawGame(canvas, run.frame.view, run.setup.seed, log, bindings);
  log.add(run.frame.text);
  while (run.frame.status === "playing") {
    const wish = bindings.actionFor(await terminal.ask(draw));
    const command = wish && (await complete({ terminal, run, log, draw }, wish));
    if (command) {
      log.add(run.send(command).text);
    }
  }
  return endingOf(run, dailyResult(run.frame, run.setup));
}

/** Asks whatever a key leaves open. Gives the command to send, if there is still one. */
async function complete(sitting: Sitting, wish: Action): Promise<string | undefined> {
  const { terminal, run, log, draw } = sitting;
  const direction = directionOf(wish);
  if (direction) {
    return `move ${direction}`;
  }
  if (wish === "inventory" || isSlotVerb(wish)) {
    return openPack(sitting, wish === "inventory" ? undefined : wish);
  }
  if (wish === "help") {
    const help = helpFor(terminal.settings.bindings);
    await showHelp(terminal, draw, GAME_CARDS.rogue.title, help, run.setup.seed);
  } else if (wish === "look") {
    await showPage(terminal, draw, { title: "Around you", lines: listOf(run.send("look").text) });
  } else if (wish === "log") {
    await showPage(terminal, draw, {
      title: "Messages",
      lines: listOf(log.all),
      fromEnd: true,
    });
  } else if (!IGNORED.includes(wish)) {
    const question = questionBefore(wish, run.frame);
    return !question || (await confirm(terminal, draw, ...question)) ? wish : undefined;
  }
  return undefined;
}

async function openPack(sitting: Sitting, verb: SlotVerb | undefined): Promise<string | undefined> {
  const { terminal, run, log, draw } = sitting;
  if (stacksFor(run.frame.view, verb).length === 0) {
    log.add([verb ? `You carry nothing to ${verb}.` : "You carry nothing."]);
    return undefined;
  }
  return chooseItem(terminal, draw, run.frame.view, verb);
}

/** The two commands that end the game ask first. */
function questionBefore(
  command: string,
  { view, commands }: Frame<"rogue">,
): [title: string, warning: string] | undefined {
  const { xp } = view.player;
  if (command === "quit") {
    const loss = xp > 0 ? `, and your ${counted(xp, "point")} of experience will be lost` : "";
    return ["Give up?", `The game will end with no score${loss}.`];
  }
  if (command === "up" && view.depth === 1 && commands.includes("up")) {
    const outcome = xp > 0 ? `with a score of ${xp}` : "with no score: you have no experience yet";
    return ["Leave the barrow?", `The game will end ${outcome}.`];
  }
  return undefined;
}
