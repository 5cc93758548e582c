import { clamp } from "../../../engine/math.js";
import { withCommas } from "../../../engine/text.js";
import type { Tone } from "../../../kit/play/tones.js";
import type { Ending } from "../../../kit/terminal/front-end.js";
import type { Line } from "../../../kit/terminal/screen/canvas.js";
import { scrollStep } from "../../../kit/terminal/screen/dialogs.js";
import { drawPanel, flow, paragraph, withKeys } from "../../../kit/terminal/screen/parts.js";
import type { Journal } from "../play/journal.js";
import type { Summary } from "../play/summary.js";
import { drawWatched } from "./draw.js";

const WIDTH = 70;
/** The panel's edges, the status line above it and the offer below. */
const OTHER_ROWS = 6;
const CROWN = ["o   o   o   o", "|\\ / \\ / \\ /|", "| V   V   V |", "|___________|"];
const CROWN_END = 41;

export function endingOf(journal: Journal, result: readonly string[] = []): Ending {
  const { frame, setup, highlights } = journal;
  const summary = highlights.summarize(frame);
  const score: Line = [
    ["Score ", "plain"],
    [withCommas(frame.score), "gold"],
    [`   Seed ${setup.seed}`, "faint"],
  ];
  const lines = [
    summary.victory === undefined
      ? []
      : CROWN.map((row): Line => [[row.padStart(CROWN_END), "gold"]]),
    flow(score, WIDTH),
    (journal.tracker?.closingWords ?? []).flatMap((span) => flow([span], WIDTH)),
    ...summary.account.map((text) => paragraph(text, WIDTH)),
    resultLines(result),
    packLines(summary),
  ]
    .filter((section) => section.length > 0)
    .flatMap((section, index) => (index > 0 ? [[], ...section] : section));
  let top = 0;
  let space = 0;
  let isMapShown = false;
  return {
    draw(canvas) {
      drawWatched(canvas, journal);
      if (isMapShown) {
        return;
      }
      space = canvas.height - OTHER_ROWS;
      top = clamp(top, 0, Math.max(0, lines.length - space));
      drawPanel(canvas, {
        title: [summary.title, frame.status === "won" ? "exit" : "bad"],
        lines: lines.slice(top, top + space),
        footer: withKeys(`${lines.length > space ? "`Up` `Down` scroll   " : ""}\`Tab\` the map`),
        textWidth: WIDTH,
      });
    },
    onKey(key) {
      isMapShown = key === "tab" && !isMapShown;
      top += scrollStep(key, space) ?? 0;
    },
  };
}

function packLines({ unused, pack }: Summary): Line[] {
  const list = (label: string, names: readonly string[], tone: Tone): Line[] => {
    const line: Line = [
      [`${label}: `, "strong"],
      [`${names.join(", ")}.`, tone],
    ];
    return names.length > 0 ? flow(line, WIDTH) : [];
  };
  return [...list("Never used", unused, "gold"), ...list("In your pack", pack, "plain")];
}

function resultLines(result: readonly string[]): Line[] {
  if (result.length === 0) {
    return [];
  }
  return [
    [["To share (printed again when you quit):", "faint"]],
    ...result.flatMap((line) => paragraph(line, WIDTH, "gold")),
  ];
}
