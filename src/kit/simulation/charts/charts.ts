import * as Plot from "@observablehq/plot";
import { printable } from "../../../engine/text.js";
import type { BotResults, Results } from "../results.js";
import { percent, shortName } from "../wording.js";
import { botColors, chart, labelOf, rowsFor, SHARE_AXIS } from "./look.js";

const AXIS_HEIGHT = 40;
const KILLERS_SHOWN = 20;

interface Rate {
  readonly bot: number;
  readonly rate: number;
  readonly low: number;
  readonly high: number;
}

function ratesOf(bots: readonly BotResults[]): Rate[] {
  return bots.map(({ winRate, winRate95: [low, high] }, bot) => ({
    bot,
    rate: winRate,
    low,
    high,
  }));
}

export function winsChart({ results }: Results): Element[] {
  const rates = ratesOf(results);
  const rows = rowsFor(results.map(({ bot }) => labelOf(bot)));
  const label = ({ rate }: Rate): string => percent(rate);
  return [
    chart("Win rate by bot", {
      height: AXIS_HEIGHT + 38 * rates.length,
      marginLeft: rows.margin,
      marginRight: 60,
      x: { ...SHARE_AXIS, domain: [0, 1] },
      y: { ...rows.scale, padding: 0.25 },
      color: botColors(results),
      marks: [
        Plot.barX(rates, { x: "rate", y: "bot", fill: "bot" }),
        Plot.ruleY(rates, { x1: "low", x2: "high", y: "bot", strokeWidth: 2 }),
        Plot.text(rates, { x: "high", y: "bot", text: label, dx: 8, textAnchor: "start" }),
      ],
    }),
  ];
}

export function mapsChart({ maps = [], results }: Results): Element[] {
  const sorted = maps.toSorted(
    (a, b) => (a.results[0]?.winRate ?? 0) - (b.results[0]?.winRate ?? 0),
  );
  const rates = sorted.flatMap((each, map) =>
    ratesOf(each.results).map((rate) => ({ ...rate, map })),
  );
  const rows = rowsFor(sorted.map(({ file }) => labelOf(shortName(file))));
  return [
    chart("Win rate by map", {
      height: AXIS_HEIGHT + 20 * sorted.length,
      marginLeft: rows.margin,
      x: { ...SHARE_AXIS, domain: [0, 1], inset: 8 },
      y: { ...rows.scale, type: "point", grid: true },
      color: botColors(results, true),
      marks: [
        Plot.ruleY(rates, { x1: "low", x2: "high", y: "map", stroke: "bot", strokeWidth: 2 }),
        Plot.dot(rates, { x: "rate", y: "map", fill: "bot", r: 4 }),
      ],
    }),
  ];
}

/** A chart for each bot, with its own scale: one bot's scores may be a hundred times another's. */
export function scoresChart({ results, games }: Results): Element[] {
  return results.flatMap(({ bot: name, winningScores }, bot) => {
    if (winningScores.length === 0) {
      return [];
    }
    const isExact = winningScores.every(({ from, to }) => from === to);
    const offset = isExact ? -0.5 : 0;
    const bars = winningScores.map(({ from, to, games: count }) => {
      return { bot, left: from + offset, right: to + 1 + offset, share: count / games };
    });
    const highest = bars.at(-1)?.right ?? 0;
    const heading = document.createElement("h3");
    heading.textContent = printable(name);
    const histogram = chart(`Scores of ${labelOf(name)}`, {
      height: 150,
      marginLeft: 50,
      marginBottom: AXIS_HEIGHT,
      x: {
        label: "Score",
        domain: [offset, highest],
        ticks: Math.min(8, highest),
        tickFormat: ",d",
      },
      y: { ...SHARE_AXIS, ticks: 3 },
      color: botColors(results),
      marks: [
        Plot.rectY(bars, { x1: "left", x2: "right", y: "share", fill: "bot", insetRight: 1 }),
        Plot.ruleY([0]),
      ],
    });
    return [heading, histogram];
  });
}

export function depthsChart({ results, games }: Results): Element[] {
  const points = results.flatMap((each, bot) => {
    return survivalOf(each, games).map((point) => ({ ...point, bot }));
  });
  const depths = new Set(points.map(({ depth }) => depth));
  const line = { x: "depth", y: "share" };
  return [
    chart("Survival by depth", {
      height: 280,
      marginLeft: 50,
      marginBottom: AXIS_HEIGHT,
      x: { label: "Depth", ticks: depths.size > 15 ? 10 : [...depths], tickFormat: "d", inset: 8 },
      y: { ...SHARE_AXIS, domain: [0, 1] },
      color: botColors(results, true),
      marks: [
        Plot.line(points, { ...line, stroke: "bot", strokeWidth: 2 }),
        Plot.dot(points, { ...line, fill: "bot", r: 3 }),
        // Lines can lie on one another, so each one's end is ringed.
        Plot.dot(points, Plot.selectLast({ ...line, stroke: "bot", strokeWidth: 2, r: 7 })),
      ],
    }),
  ];
}

/** From the shallowest level on which a game ended, down to the deepest reached. */
function survivalOf(
  { depths = [] }: BotResults,
  games: number,
): { depth: number; share: number }[] {
  const deepest = new Map(depths.map((count) => [count.depth, count.deepest]));
  const points = [];
  let reached = games;
  for (let depth = depths[0]?.depth ?? 1; depth <= (depths.at(-1)?.depth ?? 0); depth++) {
    points.push({ depth, share: reached / games });
    reached -= deepest.get(depth) ?? 0;
  }
  return points;
}

export function deathsChart({ results, games }: Results): Element[] {
  const totals = new Map<string, { id: string; name: string; games: number }>();
  for (const killer of results.flatMap(({ killedBy }) => killedBy)) {
    totals.set(killer.id, { ...killer, games: killer.games + (totals.get(killer.id)?.games ?? 0) });
  }
  const killers = [...totals.values()].sort((a, b) => b.games - a.games).slice(0, KILLERS_SHOWN);
  if (killers.length === 0) {
    return [];
  }
  const mortals = [...results.entries()].filter(([, { killedBy }]) => killedBy.length > 0);
  const bars = killers.flatMap(({ id }, killer) => {
    return mortals.map(([bot, { killedBy }]) => {
      return { killer, bot, share: (killedBy.find((each) => each.id === id)?.games ?? 0) / games };
    });
  });
  const rows = rowsFor(killers.map(({ name }) => labelOf(name, "start")));
  const place = { x: "share", y: "bot", fy: "killer" };
  const label = ({ share }: { share: number }): string => (share > 0 ? percent(share) : "");
  return [
    chart("Causes of death", {
      height: AXIS_HEIGHT + killers.length * (10 + 15 * mortals.length),
      marginLeft: rows.margin,
      marginRight: 60,
      x: SHARE_AXIS,
      y: { type: "band", axis: null },
      fy: { ...rows.scale, axis: "left", padding: 0.2 },
      color: botColors(results, true),
      marks: [
        Plot.barX(bars, { ...place, fill: "bot" }),
        Plot.text(bars, { ...place, text: label, dx: 5, textAnchor: "start", fontSize: 12 }),
      ],
    }),
  ];
}
