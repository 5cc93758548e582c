import type { Command } from "commander";
import { START_DEPTHS } from "../games/rogue/index.js";
import type { Recipe } from "../start.js";
import { rogueFront } from "../terminal/games/rogue/index.js";
import { type ContentFlags, contentOption, recipeFor, wholeNumber } from "./flags.js";
import { addPlayCommand, settled } from "./play.js";
import { addSimCommand, oneStage } from "./sim.js";

interface RogueFlags extends ContentFlags {
  depth?: number;
}

export function addRogueCommands(program: Command, sim: Command): void {
  const depth = wholeNumber(START_DEPTHS.low, START_DEPTHS.high);
  for (const command of [
    addPlayCommand(program, rogueFront, settled(recipeFrom)),
    addSimCommand(sim, "rogue", oneStage(recipeFrom)),
  ]) {
    command
      .option("--depth <n>", "practice: start on this level, with a hero to match", depth)
      .addOption(contentOption("rogue"));
  }
}

function recipeFrom(flags: RogueFlags): Promise<Recipe<"rogue">> {
  return recipeFor("rogue", { depth: flags.depth }, flags);
}
