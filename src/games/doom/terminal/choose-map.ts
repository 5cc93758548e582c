// The menu of a folder's maps, on the full screen.
import { clamp } from "../../../engine/math.js";
import { printable } from "../../../engine/text.js";
import { edited } from "../../../kit/play/keys.js";
import type { Canvas } from "../../../kit/terminal/screen/canvas.js";
import { scrollStep } from "../../../kit/terminal/screen/dialogs.js";
import { drawLines, drawPrompt, paragraph, withKeys } from "../../../kit/terminal/screen/parts.js";
import type { Terminal } from "../../../kit/terminal/screen/terminal.js";
import { clip } from "../../../kit/terminal/screen/text.js";
import {
  describeFacts,
  describeProblem,
  findMap,
  type MapEntry,
  whyBroken,
} from "../play/map-menu.js";

const PAGE_SIZE = 14;
const DETAIL_ROWS = 4;

/** Gives nothing if the player backs out. */
export async function chooseMapOnScreen<Entry extends MapEntry>(
  entries: readonly Entry[],
  terminal: Terminal,
): Promise<Entry | undefined> {
  const menu = { selected: 0, typed: "", complaint: "" };
  for (;;) {
    const key = await terminal.askForText((canvas) => drawMenu(canvas, entries, menu));
    menu.complaint = "";
    if (key === "escape" && menu.typed === "") {
      return undefined;
    }
    if (key === "enter") {
      const found = findMap(entries, menu.typed || String(menu.selected + 1));
      if ("entry" in found) {
        return found.entry;
      }
      menu.complaint = found.complaint;
      menu.typed = "";
    }
    menu.selected = clamp(menu.selected + (scrollStep(key, PAGE_SIZE) ?? 0), 0, entries.length - 1);
    menu.typed = edited(menu.typed, key);
  }
}

function drawMenu(
  canvas: Canvas,
  entries: readonly MapEntry[],
  menu: { selected: number; typed: string; complaint: string },
): void {
  const page = Math.floor(menu.selected / PAGE_SIZE);
  const first = page * PAGE_SIZE;
  canvas.write(1, 0, "Choose a map", "title");
  canvas.writeRight(0, [[`Page ${page + 1} of ${Math.ceil(entries.length / PAGE_SIZE)}`, "faint"]]);
  entries.slice(first, first + PAGE_SIZE).forEach((entry, row) => {
    drawEntry(canvas, 2 + row, entry, first + row + 1, first + row === menu.selected);
  });

  const width = canvas.width - 2;
  const current = entries[menu.selected];
  const reason = current && whyBroken(current);
  const notes = reason ? [reason] : (current?.problems.map(describeProblem) ?? []);
  const details = menu.complaint
    ? paragraph(menu.complaint, width, "bad")
    : [current?.file ?? "", ...notes].flatMap((note) => paragraph(note, width, "faint"));
  drawLines(canvas, 1, PAGE_SIZE + 3, details.slice(0, DETAIL_ROWS));

  const y = canvas.height - 2;
  drawPrompt(canvas, 1, y, menu.typed);
  const keys = "`Up` `Down` choose, or type a number or a name   `Enter` play   `Esc` leave";
  canvas.writeLine(1, y + 1, withKeys(keys));
}

function drawEntry(
  canvas: Canvas,
  y: number,
  entry: MapEntry,
  number: number,
  isSelected: boolean,
): void {
  const reason = whyBroken(entry);
  const name = printable(reason ? entry.file : (entry.facts.name ?? entry.file));
  canvas.writeLine(0, y, [
    [isSelected ? ">" : " ", "title"],
    [`${String(number).padStart(3)} `, "key"],
    [clip(name, 28), isSelected ? "selected" : "plain"],
  ]);
  const about = reason ? `[broken] ${reason}` : describeFacts(entry.facts);
  canvas.write(35, y, clip(about, canvas.width - 36), reason ? "bad" : "faint");
}
