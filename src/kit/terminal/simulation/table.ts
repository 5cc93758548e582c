import { printable } from "../../../engine/text.js";
import type { Table } from "../../simulation/wording.js";
import { widthOf } from "../screen/text.js";

const GAP = "  ";
const NARROWEST_NAME = 12;

/** Names give way if the table is too wide. They keep their ends, where commands and files differ. */
export function layOutTable({ head, rows, nameColumns }: Table, width: number): string[] {
  const lines = [head, ...rows].map((row) => row.map(printable));
  const widths = head.map((_, column) => {
    return lines.reduce((most, row) => Math.max(most, widthOf(row[column] ?? "")), 0);
  });
  let excess = widths.reduce((sum, each) => sum + each + GAP.length, -GAP.length) - width;
  for (; excess > 0; excess--) {
    const widest = Math.max(...widths.slice(0, nameColumns));
    if (widest > NARROWEST_NAME) {
      widths[widths.indexOf(widest)] = widest - 1;
    }
  }
  return lines.map((row) => {
    const cells = row.map((text, column) => fit(text, widths[column] ?? 0, column < nameColumns));
    return cells.join(GAP).trimEnd();
  });
}

function fit(text: string, width: number, isName: boolean): string {
  const shown = widthOf(text) > width ? `...${[...text].slice(3 - width).join("")}` : text;
  const padding = " ".repeat(Math.max(0, width - widthOf(shown)));
  return isName ? shown + padding : padding + shown;
}
