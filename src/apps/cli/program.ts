// Every command, gathered under one name.
import { Command } from "commander";
import { addDoomCommands } from "../../games/doom/terminal/commands.js";
import { addMapCommands } from "../../games/doom/terminal/map-command.js";
import { addRogueCommands } from "../../games/rogue/terminal/commands.js";
import { addSmallCommands } from "../../games/small/terminal/commands.js";
import { addOddsCommand } from "../../games/small/terminal/odds-command.js";
import { warnOfDroppedPaths } from "../../kit/terminal/commands/flags.js";
import { addSettingsCommand } from "../../kit/terminal/commands/settings.js";
import { createSimGroup } from "../../kit/terminal/commands/sim.js";
import { addContentCommand } from "./content.js";
import { printUsageError } from "./failure.js";
import { addReplayCommand } from "./replay.js";
import { addScoresCommand } from "./scores.js";
import { addWebCommand } from "./web.js";

const EXAMPLES = `
With no command, barrow opens the main menu.

Examples:
  barrow rogue --seed 7          the same dungeon every time
  barrow rogue --daily           today's dungeon, the same for everyone
  barrow rogue --continue        go on with your saved game
  barrow web                     play in a browser
  barrow doom --map my-map.txt   play a map of your own
  barrow small --plain           print a story
  barrow rogue --json            frames for a program, one a line
  barrow rogue --bot diver       watch a bot play
  barrow sim doom --games 1000   how often a bot wins
  barrow help doom               all the options of one command`;

export function createProgram(version: string): Command {
  const program = new Command("barrow")
    .description("Three dungeon games, for people and for programs.")
    .version(version)
    .addHelpText("after", EXAMPLES)
    .configureOutput({ outputError: printUsageError })
    .showHelpAfterError("Name a command first, as in: barrow rogue --seed 7. Or try: barrow --help")
    .exitOverride();
  const sim = createSimGroup(program);
  for (const add of [addRogueCommands, addDoomCommands, addSmallCommands]) {
    add(program, sim);
  }
  addWebCommand(program);
  addScoresCommand(program);
  addReplayCommand(program);
  program.addCommand(sim);
  for (const add of [addOddsCommand, addContentCommand, addMapCommands, addSettingsCommand]) {
    add(program);
  }
  warnOfDroppedPaths(program);
  return program;
}
