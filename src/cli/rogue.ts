import { type Command, Option } from "commander";
import { START_DEPTHS } from "../games/rogue/index.js";
import type { Recipe } from "../start.js";
import { rogueFront } from "../terminal/games/rogue/index.js";
import { dailySeed } from "../ui/rogue/daily.js";
import { PRESETS } from "../ui/rogue/keys.js";
import { type ContentFlags, contentOption, recipeFor, wholeNumber } from "./flags.js";
import { addPlayCommand, type RecipeSource, settled } from "./play.js";
import { addSimCommand, oneStage } from "./sim.js";

interface RogueFlags extends ContentFlags {
  depth?: number;
  daily?: boolean;
}

export function addRogueCommands(program: Command, sim: Command): void {
  const depth = wholeNumber(START_DEPTHS.low, START_DEPTHS.high);
  const daily = new Option("--daily", "today's dungeon (UTC), with a result to share");
  const keys = new Option("--keys <preset>", 'the keys for this sitting; see "barrow settings"');
  const play = addPlayCommand(program, rogueFront, sourceFor)
    .addOption(daily.conflicts(["seed", "depth", "content", "episodes"]))
    .addOption(keys.choices(PRESETS).conflicts(["plain", "json"]));
  for (const command of [play, addSimCommand(sim, "rogue", oneStage(recipeFrom))]) {
    command
      .option("--depth <n>", "practice: start on this level, with a hero to match", depth)
      .addOption(contentOption("rogue"));
  }
}

async function sourceFor(flags: RogueFlags): Promise<RecipeSource<"rogue">> {
  const source = await settled<"rogue", RogueFlags>(recipeFrom)(flags);
  return flags.daily ? { ...source, seed: dailySeed(new Date()) } : source;
}

function recipeFrom(flags: RogueFlags): Promise<Recipe<"rogue">> {
  return recipeFor("rogue", { depth: flags.depth }, flags);
}
