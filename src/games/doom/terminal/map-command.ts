import { type Command, InvalidArgumentError, Option } from "commander";
import { formatProblem, isError, type Problem } from "../../../engine/errors.js";
import type { Size } from "../../../engine/grid.js";
import { readSeed } from "../../../engine/options.js";
import { quote } from "../../../engine/text.js";
import { kindOf } from "../../../kit/files/files.js";
import { freshSeed } from "../../../kit/start.js";
import { EXIT_FAILED } from "../../../kit/terminal/exit.js";
import { refuseSwallowedFlags, wholeNumber } from "../../../kit/terminal/flags.js";
import { print, printJson, printStderr, write } from "../../../kit/terminal/lines/output.js";
import { generateMap } from "../content/generate/index.js";
import { type GeneratorOptions, USUAL_MAP_SIZE } from "../content/generate/spec.js";
import { STYLE_NAMES } from "../content/generate/styles.js";
import { fileLinesOf, MAX_MAP_SIDE } from "../content/map/map.js";
import { CLASSIC_MOST_EXITS, CLASSIC_MOST_GOLD } from "../content/map/playable.js";
import type { MapReading } from "../content/map/read.js";
import { describeFacts } from "../play/map-menu.js";
import { listMapFiles, readMapFile } from "./map-files.js";

interface CheckFlags {
  json?: boolean;
  strict?: boolean;
}

export function addMapCommands(program: Command): void {
  const map = program
    .command("map")
    .description("check or generate Dungeon of Doom maps")
    .showHelpAfterError("To check a map: barrow map check FILE. To make one: barrow map new");
  map
    .command("check")
    .description("report every problem in some maps; exits with 1 if any has an error")
    .argument("<file-or-folder...>", "map files, and folders of them")
    .option("--json", "one line of JSON a map")
    .option("--strict", "count every warning as an error")
    .action(check);
  addMapNewCommand(map);
}

async function check(paths: readonly string[], flags: CheckFlags): Promise<void> {
  const count = { maps: 0, broken: 0 };
  for (const [file, reading] of readAll(paths)) {
    count.maps++;
    const { facts } = reading;
    const problems = flags.strict ? reading.problems.map(asError) : reading.problems;
    const ok = !problems.some(isError);
    if (!ok) {
      count.broken++;
      process.exitCode = EXIT_FAILED;
    }
    if (flags.json) {
      await printJson({ file, ok, ...facts, problems });
    } else {
      const verdict = `${file}: ok: ${quote(facts.name ?? "")}, ${describeFacts(facts)}`;
      const lines = problems.map((problem) => formatProblem(file, problem));
      await print(ok ? [...lines, verdict] : lines);
    }
  }
  if (count.maps > 1 && !flags.json) {
    await print([`${count.maps} maps checked: ${count.broken} broken.`]);
  }
}

function asError(problem: Problem): Problem {
  return { ...problem, level: "error" };
}

/** One at a time, since each may be large. */
function* readAll(paths: readonly string[]): Generator<[file: string, reading: MapReading]> {
  for (const path of paths) {
    const listing = kindOf(path) === "folder" ? listMapFiles(path) : { files: [path] };
    if ("refused" in listing) {
      yield [path, listing.refused];
      continue;
    }
    for (const file of listing.files) {
      yield [file, readMapFile(file)];
    }
  }
}

function addMapNewCommand(map: Command): void {
  const usualSize = `${USUAL_MAP_SIZE.width}x${USUAL_MAP_SIZE.height}`;
  const count = wholeNumber(0, MAX_MAP_SIDE ** 2);
  map
    .command("new")
    .description("print a new map, which can be won from anywhere on it")
    .option("--seed <text>", "the same seed gives the same map (default: a fresh one)")
    .option("--size <WxH>", `its width and height, with the border (default: ${usualSize})`, size)
    .addOption(new Option("--style <name>", "without it, the seed picks").choices(STYLE_NAMES))
    .option("--gold <n>", `how much gold (default: up to ${CLASSIC_MOST_GOLD}, by size)`, count)
    .option("--exits <n>", `how many exits (default: up to ${CLASSIC_MOST_EXITS}, by size)`, count)
    .option("--win <n>", "the gold needed to win (default: just over half)", count)
    .showHelpAfterError("For example: barrow map new --size 30x15 --style cave > cave.txt")
    .hook("preAction", refuseSwallowedFlags)
    .action(printNewMap);
}

function size(text: string): Size {
  const [, width, height] = /^(\d{1,9})\s*[x×]\s*(\d{1,9})$/i.exec(text) ?? [];
  if (width === undefined) {
    throw new InvalidArgumentError("It must be a width and a height, as in 40x20.");
  }
  return { width: Number(width), height: Number(height) };
}

async function printNewMap(flags: GeneratorOptions & { seed?: string }): Promise<void> {
  const seed = readSeed(flags.seed) ?? freshSeed();
  const map = generateMap(seed, flags);
  if (flags.seed === undefined) {
    printStderr([`Seed: ${seed}`]);
  }
  const { gold = map.win, exits = 1 } = flags;
  if (map.win === 0 || gold > CLASSIC_MOST_GOLD || exits > CLASSIC_MOST_EXITS) {
    const limits = `1 to ${CLASSIC_MOST_GOLD} gold, of which some is needed, and 1 or ${CLASSIC_MOST_EXITS} exits`;
    printStderr([`warning: this map plays, but "map check --strict" wants ${limits}`]);
  }
  // Not `print`, which would wrap a wide map's rows to fit a terminal.
  await write(`${fileLinesOf(map).join("\n")}\n`);
}
