// Tells the player why a stored file cannot be used.
import { BarrowError } from "../../engine/errors.js";
import { capitalized } from "../../engine/text.js";
import { causeOfWriteFailure } from "../files/files.js";
import { question } from "./screen/dialogs.js";
import type { Draw, Terminal } from "./screen/terminal.js";

/** A sentence, without the file's name. */
export function reasonFor(error: unknown): string {
  const reason = error instanceof BarrowError ? error.problems[0]?.message : undefined;
  return capitalized(reason ?? causeOfWriteFailure(error));
}

export async function showFailure(
  terminal: Terminal,
  behind: Draw,
  { title, file, error }: { title: string; file: string; error: unknown },
): Promise<void> {
  const text = `${reasonFor(error)}\n\n${file}`;
  await question(terminal, behind, { title, text, keys: "`Esc` close" });
}
