import { LEAVING_ADVICE } from "../../play/keys.js";
import type { Settings } from "../../play/settings.js";
import type { AskBot, FrontEnd, StoredRun } from "../front-end.js";
import { ask, type Lines } from "./input.js";
import { print, printStderr } from "./output.js";

export async function playPlain(
  { plain: frontEnd, resultToShare }: FrontEnd,
  game: StoredRun,
  lines: Lines,
  person: Settings | undefined,
): Promise<void> {
  const { run } = game;
  const hinted = new Set<string>();
  let wasWarned = false;
  printStderr(frontEnd.greeting(run));
  const conversation = frontEnd.converse(game, person);
  await print(conversation.opening);
  while (!(conversation.isOver?.() ?? run.frame.status !== "playing")) {
    const command = conversation.automatic ?? (await ask(lines, "> "));
    if (command === undefined) {
      return;
    }
    const doubt: string | false | undefined = person && !wasWarned && conversation.doubt?.(command);
    wasWarned = Boolean(doubt);
    if (doubt) {
      printStderr([`${doubt} Say it again if you mean it.`, LEAVING_ADVICE]);
      continue;
    }
    await print(conversation.answer(command));
    const hint = conversation.hint?.();
    // A program may never read its standard error, and would stall us by letting it fill up.
    if (hint && (process.stdin.isTTY || !hinted.has(hint))) {
      hinted.add(hint);
      printStderr([hint]);
    }
  }
  const result = resultToShare?.(run) ?? [];
  await print(result.length > 0 ? ["", ...result] : []);
}

/** Standard output carries the game's replies alone, whoever plays. */
export async function watchPlain({ plain }: FrontEnd, game: StoredRun, ask: AskBot): Promise<void> {
  const conversation = plain.converseWithBot?.(game) ?? plain.converse(game, undefined);
  await print(conversation.opening);
  while (game.run.frame.status === "playing") {
    const command = await ask();
    printStderr([`> ${command.trimEnd()}`]);
    await print(conversation.answer(command));
  }
}
