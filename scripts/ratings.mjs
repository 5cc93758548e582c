// Measures how often the explorer wins each built-in map, and writes the table that the menu shows.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { MAP_NAMES } from "../dist/games/doom/content/built-in-maps.js";
import { HUNTER_KINDS } from "../dist/games/doom/content/hunters.js";

const GAMES = 1000;
const SAMPLE_GAMES = 3;

/**
 * @param {string} map
 * @param {string} hunter
 * @param {number} games
 * @returns {{ won: number, turns: number }}
 */
function simulate(map, hunter, games) {
  const flags = ["--map", map, "--hunter", hunter, "--games", String(games), "--json"];
  const output = execFileSync(process.execPath, ["dist/cli/main.js", "sim", "doom", ...flags]);
  return JSON.parse(String(output)).results[0];
}

const rows = MAP_NAMES.map((map) => {
  const wins = HUNTER_KINDS.map((hunter) => `${hunter}: ${simulate(map, hunter, GAMES).won}`);
  const turns = HUNTER_KINDS.reduce((sum, hunter) => {
    return sum + simulate(map, hunter, SAMPLE_GAMES).turns;
  }, 0);
  return `  ${map}: { ${wins.join(", ")}, sampleTurns: ${turns} },`;
});

fs.writeFileSync(
  "src/games/doom/play/ratings.ts",
  `// Written by "npm run ratings", since it takes minutes to measure.
import type { HunterKind } from "../content/hunters.js";

export const RATED_GAMES = ${GAMES};
export const SAMPLE_GAMES = ${SAMPLE_GAMES};

/** The explorer's wins from seed 1 on, against one hunter of each kind and with no lantern. */
export interface Rating extends Readonly<Record<HunterKind, number>> {
  /** The turns of the first few games against each. A test plays those, to notice a stale table. */
  readonly sampleTurns: number;
}

export const RATINGS: Readonly<Record<string, Rating>> = {
${rows.join("\n")}
};
`,
);
