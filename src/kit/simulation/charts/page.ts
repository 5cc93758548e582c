// Runs in the report's page. The build bundles this folder, and Observable Plot, into dist/charts.js.
import type { Results } from "../results.js";
import { deathsChart, depthsChart, mapsChart, scoresChart, winsChart } from "./charts.js";

const CHARTS: Readonly<Record<string, (results: Results) => Element[]>> = {
  wins: winsChart,
  maps: mapsChart,
  scores: scoresChart,
  depths: depthsChart,
  deaths: deathsChart,
};

const results = JSON.parse(document.getElementById("results")?.textContent ?? "") as Results;
for (const place of document.querySelectorAll<HTMLElement>("[data-chart]")) {
  place.append(...(CHARTS[place.dataset.chart ?? ""]?.(results) ?? []));
}
