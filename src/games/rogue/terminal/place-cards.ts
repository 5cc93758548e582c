// The cards that come of where the player stands: on stairs, or at a tomb.
import type { Point } from "../../../engine/grid.js";
import { printable } from "../../../engine/text.js";
import { type Line, lineWidth } from "../../../kit/terminal/screen/canvas.js";
import { flow, paragraph } from "../../../kit/terminal/screen/parts.js";
import { clip } from "../../../kit/terminal/screen/text.js";
import type { RogueView, TombView } from "../frame/view.js";
import { terrainIn } from "../frame/wording/places.js";
import { describeClimb } from "../frame/wording/stakes.js";
import { itemGlyph, itemTone } from "../play/appearance.js";
import { type DescentRow, descentFrom } from "../play/descent.js";
import { threatsIn } from "../play/sightings.js";
import { type GuardRow, tombAtHand, tombCard } from "../play/tombs.js";
import type { Content } from "../types.js";
import type { Card } from "./cards.js";

const LABEL_WIDTH = 15;
const FIGURE_WIDTH = 6;
/** Wider, and the eye loses its way from a guard's name to its figures. */
const WIDEST_TABLE = 48;

/** A tomb's comes before that of the stairs up, on which every level begins. */
export function placeCard(view: RogueView, content: Content): Card | undefined {
  const tomb = tombAtHand(view);
  return descentCard(view, content) ?? (tomb ? cardOfTomb(view, tomb) : ascentCard(view, content));
}

/** The hint comes last, since a narrow card loses its end. */
export function cardOfTomb(view: RogueView, tomb: TombView): Card {
  const { title, hint, guards, prizes, price } = tombCard(view, tomb);
  return {
    title: [title, "title"],
    about: areaAround([tomb, ...tomb.guards, ...tomb.prizes]),
    lines: (width) => [
      ...paragraph(price, width, "warning"),
      ...prizes.flatMap(({ item, text }) => {
        const line: Line = [
          itemGlyph(item),
          [` ${item.name}`, itemTone(item)],
          [`. ${text}`, "plain"],
        ];
        return flow(line, width);
      }),
      ...guardTable(guards, width),
      ...(hint ? paragraph(hint, width, "faint") : []),
    ],
  };
}

function guardTable(rows: readonly GuardRow[], width: number): Line[] {
  const table = [["hits", "blows", "xp"], ...rows.map((it) => [it.damage, it.blows, it.xp])];
  const widthOf = (column: number): number => {
    return Math.max(...table.map((cells) => String(cells[column]).length)) + 1;
  };
  const [head = "", ...figures] = table.map((cells) => {
    return cells.map((cell, column) => String(cell).padStart(widthOf(column))).join("");
  });
  const space = Math.min(width, WIDEST_TABLE) - head.length;
  const padded = (line: Line): Line => {
    return [...line, [" ".repeat(Math.max(0, space - lineWidth(line))), "plain"]];
  };
  const lines = rows.flatMap(({ guard, count, ways }, index): Line[] => {
    const times = count > 1 ? ` x${count}` : "";
    const name = clip(printable(guard.name), Math.max(1, space - 2 - times.length));
    const title: Line = [
      [guard.glyph, "buried", guard.color],
      [` ${name}${times}`, "strong"],
    ];
    return [
      [...padded(title), [figures[index] ?? "", "plain"]],
      ...(ways ? paragraph(ways, width - 2) : []).map((row): Line => [["  ", "plain"], ...row]),
    ];
  });
  return rows.length > 0 ? [[...padded([["Guards", "faint"]]), [head, "faint"]], ...lines] : [];
}

/** Every tile of the smallest rectangle that holds them, and its rim. */
function areaAround(points: readonly Point[]): Point[] {
  const span = (values: readonly number[]): number[] => {
    const first = Math.max(0, Math.min(...values) - 1);
    return Array.from({ length: Math.max(...values) + 2 - first }, (_, index) => first + index);
  };
  const columns = span(points.map(({ x }) => x));
  return span(points.map(({ y }) => y)).flatMap((y) => columns.map((x) => ({ x, y })));
}

/** Nothing, unless the player stands on stairs to a new depth. */
function descentCard(view: RogueView, content: Content): Card | undefined {
  const descent = descentFrom(view, content);
  if (!descent) {
    return undefined;
  }
  const { title, head, rows, climb, climbFromHere, king } = descent;
  return {
    title: [title, "title"],
    lines: (width) => [
      ...king.flatMap((line) => paragraph(line, width, "warning")),
      ...[head, ...rows].map(descentRow),
      ...paragraph(`Go down: ${climb}`, width),
      ...(view.depth > 1 ? paragraph(`Turn back: ${climbFromHere}`, width, "faint") : []),
    ],
  };
}

function descentRow([label, here, below]: DescentRow): Line {
  return [
    [label.padEnd(LABEL_WIDTH), "plain"],
    [String(here).padStart(FIGURE_WIDTH), "plain"],
    [String(below).padStart(FIGURE_WIDTH), "strong"],
  ];
}

function ascentCard(view: RogueView, content: Content): Card | undefined {
  if (
    terrainIn(view, view.player) !== "<" ||
    view.depth === 1 ||
    view.trial ||
    threatsIn(view).length > 0
  ) {
    return undefined;
  }
  return {
    title: [`Up to depth ${view.depth - 1}?`, "title"],
    lines: (width) => paragraph(describeClimb(view, content), width),
  };
}
