// Solves every built-in trial, and writes the solutions that the tests replay.
import fs from "node:fs";
import { start } from "../dist/apps/library/index.js";
import { TRIALS } from "../dist/games/rogue/content/trials/index.js";
import { solve } from "../dist/games/rogue/frame/solving.js";

const FILE = "test/fixtures/trials/solutions.json";

/** @param {string} trialName */
function verdictOn(trialName) {
  const search = solve(start("rogue", { trialName }).setup);
  for (;;) {
    const { done, value } = search.next();
    if (done) {
      return value;
    }
  }
}

const rows = Object.entries(TRIALS).map(([id, { par }]) => {
  const { solution, positions } = verdictOn(id);
  const found = solution ? `par ${solution.length}` : "not solved";
  const isAsStated = solution?.length === par;
  console.log(`${id}: ${found}, ${positions} positions${isAsStated ? "" : `, but states ${par}`}`);
  if (!isAsStated) {
    process.exitCode = 1;
  }
  return `  ${JSON.stringify(id)}: ${JSON.stringify(solution)}`;
});

fs.writeFileSync(FILE, `{\n${rows.join(",\n")}\n}\n`);
