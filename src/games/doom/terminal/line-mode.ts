// Line mode: the game, and the menu of a folder's maps.
import { quote } from "../../../engine/text.js";
import type { LineFrontEnd } from "../../../kit/terminal/front-end.js";
import { ask, type Lines } from "../../../kit/terminal/lines/input.js";
import { printStderr } from "../../../kit/terminal/lines/output.js";
import { clip } from "../../../kit/terminal/screen/text.js";
import { doom } from "../index.js";
import { COMMAND_LIST, describeHunters, doubtAbout, hintFor } from "../play/advice.js";
import { describeFacts, findMap, type MapEntry, whyBroken } from "../play/map-menu.js";
import type { Doom } from "../types.js";

export const plain: LineFrontEnd<Doom> = {
  greeting: ({ setup }) => [
    `${doom.title}, on the map ${quote(setup.content.name)}.`,
    "Pick up enough gold (G), then QUIT on an exit (E).",
    describeHunters(setup.options),
    ...(setup.options.lantern ? ["Your lantern shows the tiles around you after each reply."] : []),
    `The commands are ${COMMAND_LIST}. Each takes a turn.`,
  ],
  converse: ({ run }) => ({
    opening: run.frame.text,
    answer: (line) => run.send(line).text,
    doubt: (line) => doubtAbout(run, line),
    hint: () => hintFor(run.frame),
  }),
};

const LONGEST_NAME = 80;

export function listMaps(entries: readonly MapEntry[]): string[] {
  return entries.map((entry, index) => {
    const reason = whyBroken(entry);
    const about = reason
      ? `${entry.file} [broken] ${reason}`
      : `${clip(entry.facts.name ?? "", LONGEST_NAME)} (${entry.file}): ${describeFacts(entry.facts)}`;
    return `${index + 1}. ${about}`;
  });
}

/** Gives nothing if the input ends first. */
export async function chooseMapInLines<Entry extends MapEntry>(
  entries: readonly Entry[],
  lines: Lines,
): Promise<Entry | undefined> {
  printStderr([...listMaps(entries), "Which map? Give its number or its name."]);
  for (;;) {
    const answer = await ask(lines, "> ");
    if (answer === undefined) {
      printStderr(["The input ended before a map was chosen."]);
      return undefined;
    }
    const found = findMap(entries, answer);
    if ("entry" in found) {
      return found.entry;
    }
    if (answer.trim().toLowerCase() === "quit") {
      return undefined;
    }
    printStderr([found.complaint]);
  }
}
