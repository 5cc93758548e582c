import { createRequire } from "node:module";
import { Command } from "commander";
import { runMainMenu } from "../terminal/main-menu.js";
import { canUseFullScreen, takeOverTerminal } from "../terminal/screen/take-over.js";
import { addContentCommand } from "./content.js";
import { addDoomCommands } from "./doom.js";
import { exitStatusFor, guardProcess, printUsageError } from "./failure.js";
import { addMapCommands } from "./map.js";
import { addOddsCommand } from "./odds.js";
import { addReplayCommand } from "./replay.js";
import { addRogueCommands } from "./rogue.js";
import { addScoresCommand } from "./scores.js";
import { addSettingsCommand, loadSettings } from "./settings.js";
import { createSimGroup } from "./sim.js";
import { addSmallCommands } from "./small.js";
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

function createProgram(): Command {
  const { version } = createRequire(import.meta.url)("../../package.json") as { version: string };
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
  return program;
}

async function main(args: readonly string[]): Promise<void> {
  if (args.length > 0) {
    await createProgram().parseAsync(args, { from: "user" });
  } else if (canUseFullScreen()) {
    await takeOverTerminal(await loadSettings(), runMainMenu);
  } else {
    createProgram().outputHelp();
  }
}

guardProcess();
main(process.argv.slice(2)).catch((error: unknown) => {
  process.exitCode = exitStatusFor(error);
});
