import { type Command, InvalidArgumentError, Option } from "commander";
import type { Size } from "../../../engine/grid.js";
import { readSeed } from "../../../engine/options.js";
import { freshSeed } from "../../../kit/start.js";
import { refuseSwallowedFlags, wholeNumber } from "../../../kit/terminal/commands/flags.js";
import { remark, write } from "../../../kit/terminal/lines/output.js";
import { fileLinesOf, generateMap } from "../content/generate/index.js";
import { type MapWishes, USUAL_MAP_SIZE } from "../content/generate/request.js";
import { STYLE_NAMES } from "../content/generate/styles.js";
import { MAX_MAP_SIDE } from "../content/map/map.js";
import { CLASSIC_MOST_EXITS, CLASSIC_MOST_GOLD } from "../content/map/playable.js";

export function addMapNewCommand(map: Command): void {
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

async function printNewMap(flags: MapWishes & { seed?: string }): Promise<void> {
  const seed = readSeed(flags.seed) ?? freshSeed();
  const map = generateMap(seed, flags);
  if (flags.seed === undefined) {
    remark([`Seed: ${seed}`]);
  }
  const { gold = map.win, exits = 1 } = flags;
  if (map.win === 0 || gold > CLASSIC_MOST_GOLD || exits > CLASSIC_MOST_EXITS) {
    const limits = `1 to ${CLASSIC_MOST_GOLD} gold, of which some is needed, and 1 or ${CLASSIC_MOST_EXITS} exits`;
    remark([`warning: this map plays, but "map check --strict" wants ${limits}`]);
  }
  // Not `print`, which would wrap a wide map's rows to fit a terminal.
  await write(`${fileLinesOf(map).join("\n")}\n`);
}
