import { printable } from "../../../engine/text.js";
import type { Run } from "../../../start.js";
import type { Ending } from "../../front.js";
import type { Line, Span } from "../../screen/canvas.js";
import { drawPanel, paragraph } from "../../screen/parts.js";
import { clip } from "../../screen/text.js";
import { drawLevel } from "./draw.js";

const WIDTH = 50;
const LABEL_WIDTH = 16;
/** The last turn's messages, of which the end matters most. */
const MESSAGE_ROWS = 6;

const LOSSES: Readonly<Record<string, string>> = { death: "You died", quit: "You gave up" };

export function endingOf({ frame, setup }: Run<"rogue">, result: readonly string[] = []): Ending {
  const { view, status, events } = frame;
  const loss = LOSSES[events.at(-1)?.type ?? ""] ?? "You turned back";
  const title: Span = status === "won" ? ["You escaped!", "exit"] : [loss, "bad"];
  const fact = (label: string, value: string | number): Line => [
    [label.padEnd(LABEL_WIDTH), "plain"],
    [clip(printable(String(value)), WIDTH - LABEL_WIDTH), "strong"],
  ];
  const lines = [
    ...paragraph(frame.text.join(" "), WIDTH).slice(-MESSAGE_ROWS),
    [],
    fact("Score", frame.score),
    fact("Deepest depth", view.deepest),
    fact("Hero's level", view.player.level),
    fact("Turns", frame.turn),
    fact("Seed", setup.seed),
    ...resultLines(result),
  ];
  return {
    draw(canvas) {
      drawLevel(canvas, view, setup.seed);
      drawPanel(canvas, { title, lines, textWidth: WIDTH });
    },
  };
}

function resultLines(result: readonly string[]): Line[] {
  if (result.length === 0) {
    return [];
  }
  return [
    [],
    [["To share (printed again when you quit):", "faint"]],
    ...result.flatMap((line) => paragraph(line, WIDTH, "gold")),
  ];
}
