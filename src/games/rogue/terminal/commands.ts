import { type Command, Option } from "commander";
import type { Options } from "../../../kit/start.js";
import {
  type ContentFlags,
  contentIn,
  contentOption,
  wholeNumber,
} from "../../../kit/terminal/commands/flags.js";
import { addPlayCommand } from "../../../kit/terminal/commands/play.js";
import { addSimCommand, oneScenario } from "../../../kit/terminal/commands/sim.js";
import { START_DEPTHS } from "../index.js";
import { dailySeed } from "../play/daily.js";
import { PRESETS } from "../play/keys.js";

interface RogueFlags extends ContentFlags {
  depth?: number;
  daily?: boolean;
}

export function addRogueCommands(program: Command, sim: Command): void {
  const depth = wholeNumber(START_DEPTHS.low, START_DEPTHS.high);
  const daily = new Option("--daily", "today's dungeon (UTC), with a result to share");
  const keys = new Option("--keys <preset>", 'the keys for this sitting; see "barrow settings"');
  const play = addPlayCommand(program, "rogue", { optionsIn })
    .addOption(daily.conflicts(["seed", "depth", "content", "episodes"]))
    .addOption(keys.choices(PRESETS).conflicts(["plain", "json"]));
  for (const command of [play, addSimCommand(sim, "rogue", oneScenario("rogue", optionsIn))]) {
    command
      .option("--depth <n>", "practice: start on this level, with a hero to match", depth)
      .addOption(contentOption("rogue"));
  }
}

function optionsIn(flags: RogueFlags): Options<"rogue"> {
  const daily = flags.daily ? { seed: dailySeed(new Date()) } : {};
  return { ...daily, depth: flags.depth, ...contentIn(flags) };
}
