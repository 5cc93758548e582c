import type { Command } from "commander";
import type { Recipe } from "../start.js";
import { smallFront } from "../terminal/games/small/index.js";
import { type ContentFlags, contentOption, recipeFor } from "./flags.js";
import { addPlayCommand, settled } from "./play.js";
import { addSimCommand, oneStage } from "./sim.js";

export function addSmallCommands(program: Command, sim: Command): void {
  addPlayCommand(program, smallFront, settled(recipeFrom)).addOption(contentOption("small"));
  addSimCommand(sim, "small", oneStage(recipeFrom)).addOption(contentOption("small"));
}

function recipeFrom(flags: ContentFlags): Promise<Recipe<"small">> {
  return recipeFor("small", {}, flags);
}
