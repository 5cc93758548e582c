// The menu of a folder's maps, in line mode.

import { ask, type Lines } from "../../../kit/terminal/lines/input.js";
import { remark } from "../../../kit/terminal/lines/output.js";
import { clip } from "../../../kit/terminal/screen/text.js";
import { describeFacts, findMap, type MapEntry, whyBroken } from "../play/map-menu.js";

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
  remark([...listMaps(entries), "Which map? Give its number or its name."]);
  for (;;) {
    const answer = await ask(lines, "> ");
    if (answer === undefined) {
      remark(["The input ended before a map was chosen."]);
      return undefined;
    }
    const found = findMap(entries, answer);
    if ("entry" in found) {
      return found.entry;
    }
    if (answer.trim().toLowerCase() === "quit") {
      return undefined;
    }
    remark([found.complaint]);
  }
}
