// A floor as two rows of doors, which lead to the boss.
import { clamp } from "../../../../engine/math.js";
import { printable } from "../../../../engine/text.js";
import type { Tone } from "../../../../kit/play/tones.js";
import type { Canvas } from "../../../../kit/terminal/screen/canvas.js";
import { clip } from "../../../../kit/terminal/screen/text.js";
import type { ExtendedView, RoomKind, Side } from "../../frame/extended/view.js";

const SIDES: readonly Side[] = ["left", "right"];
const FIRST_COLUMN = 8;
const DOOR_WIDTH = 10;
const PAIRS_SHOWN = 6;

const TONES: Readonly<Record<RoomKind, Tone>> = {
  enemy: "hostile",
  lair: "elite",
  trap: "hazard",
  chest: "item",
  merchant: "gold",
  shrine: "shrine",
  fountain: "water",
  camp: "good",
  fork: "plain",
  boss: "hostile",
};

/** Two rows, and the boss's name below. A long floor scrolls. */
export function drawFloor(canvas: Canvas, top: number, view: ExtendedView): void {
  const { doors, path, room, here } = view;
  const first = clamp(room - 1, 0, Math.max(0, doors.length - PAIRS_SHOWN));
  const shown = doors.slice(first, first + PAIRS_SHOWN);
  SIDES.forEach((side, row) => {
    canvas.write(1, top + row, side, "faint");
    shown.forEach((pair, column) => {
      const index = first + column;
      const { kind, enemy } = pair[side];
      const mark = kind === "lair" ? "!" : "";
      const sign = clip(printable(enemy?.name ?? kind), DOOR_WIDTH - 2) + mark;
      const x = FIRST_COLUMN + column * DOOR_WIDTH;
      if (index >= path.length) {
        canvas.write(x, top + row, sign, TONES[kind]);
      } else if (index === room && path[index] === side) {
        canvas.writeLine(x - 1, top + row, [
          ["@", "player"],
          [sign, "selected"],
        ]);
      } else {
        const passed = index === room && path[index] === null ? "@" : "·";
        canvas.write(x, top + row, path[index] === side ? sign : passed, "faint");
      }
    });
  });

  const x = FIRST_COLUMN + shown.length * DOOR_WIDTH;
  const hidden = doors.length - first - shown.length;
  canvas.write(x, top, "┐", "faint");
  canvas.write(x, top + 1, "┘", "faint");
  canvas.write(
    x + 2,
    top,
    hidden > 0 ? `${hidden} more` : "boss",
    here === "boss" ? "selected" : "bad",
  );
  canvas.writeRight(top + 2, [[clip(printable(view.boss.name), 30), "bad"]]);
  if (here === "boss" || room < 0) {
    canvas.write(room < 0 ? FIRST_COLUMN - 2 : x + 1, top, "@", "player");
  }
}
