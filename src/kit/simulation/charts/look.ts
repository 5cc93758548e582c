// What the charts have in common.
import * as Plot from "@observablehq/plot";
import { printable } from "../../../engine/text.js";
import type { BotResults } from "../results.js";

const NARROWEST_CHART = 440;
const PAGE_PADDING = 32;
const LONGEST_LABEL = 30;
const PIXELS_A_CHARACTER = 7.5;

export const SHARE_AXIS: Plot.ScaleOptions = {
  tickFormat: "~%",
  label: null,
  grid: true,
  ticks: 5,
};

export function chart(description: string, options: Plot.PlotOptions): Element {
  const style = { fontSize: "13px", overflow: "visible" };
  const width = Math.max(NARROWEST_CHART, document.body.clientWidth - PAGE_PADDING);
  return Plot.plot({ width, ariaLabel: description, style, ...options });
}

/** Commands and files differ at their ends, and creatures' names at their starts. */
export function labelOf(name: string, kept: "start" | "end" = "end"): string {
  const characters = [...printable(name)];
  if (characters.length <= LONGEST_LABEL) {
    return characters.join("");
  }
  return kept === "start"
    ? `${characters.slice(0, LONGEST_LABEL - 1).join("")}…`
    : `…${characters.slice(1 - LONGEST_LABEL).join("")}`;
}

/** A row for each label. Marks give a row by its index, since two labels may be the same. */
export function rowsFor(labels: readonly string[]): { scale: Plot.ScaleOptions; margin: number } {
  const longest = Math.max(...labels.map((label) => label.length));
  return {
    scale: {
      type: "band",
      domain: labels.map((_, index) => index),
      tickFormat: (index: number) => labels[index],
      tickSize: 0,
      label: null,
    },
    margin: 16 + longest * PIXELS_A_CHARACTER,
  };
}

/** Each bot keeps its color, by its index, in every chart. */
export function botColors(bots: readonly BotResults[], hasLegend = false): Plot.ScaleOptions {
  return {
    type: "categorical",
    domain: bots.map((_, index) => index),
    legend: hasLegend && bots.length > 1,
    tickFormat: (index: number) => labelOf(bots[index]?.bot ?? ""),
  };
}
