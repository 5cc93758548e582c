import type { Command } from "commander";
import { EXIT_FAILED } from "../../../apps/cli/failure.js";
import { formatProblem, isError, type Problem } from "../../../engine/errors.js";
import { quote } from "../../../engine/text.js";
import { kindOf } from "../../../kit/files/files.js";
import { print, printJson } from "../../../kit/terminal/lines/output.js";
import type { MapReading } from "../content/map/read.js";
import { describeFacts } from "../play/map-menu.js";
import { listMapFiles, readMapFile } from "./map-files.js";
import { addMapNewCommand } from "./map-new-command.js";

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
