// The benchmarks: `npm run bench`, or some of them, as in `npm run bench -- turns launch`.
import { spawnSync } from "node:child_process";
import os from "node:os";
import { fileURLToPath } from "node:url";
import { games, launch, simulation } from "./command.mjs";
import { parts, turns } from "./engine.mjs";
import { growth, maps, memory } from "./growth.mjs";
import { page } from "./page.mjs";

function gym() {
  const script = fileURLToPath(new URL("environments.py", import.meta.url));
  if (spawnSync("python3", [script], { stdio: "inherit" }).status !== 0) {
    console.error('  This needs a python3 with barrow-gym: run "pip install ./python".');
    process.exitCode = 1;
  }
}

/** @type {Record<string, () => void | Promise<void>>} */
const BENCHMARKS = { turns, simulation, launch, parts, games, growth, maps, memory, page, gym };

const names = Object.keys(BENCHMARKS);
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !names.includes(name));
if (unknown !== undefined) {
  console.error(`There is no benchmark "${unknown}". There are: ${names.join(", ")}.`);
  process.exit(2);
}

console.log(
  `${os.availableParallelism()} cores of ${os.cpus()[0]?.model}, Node.js ${process.version}`,
);
console.log(
  "Each figure is a median. The lowest and highest ratios of the rounds are in brackets.",
);
for (const name of asked.length > 0 ? asked : names) {
  console.log(`\n${name}`);
  await BENCHMARKS[name]?.();
}
