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
import { FLOOR_COUNTS, RULE_SETS, type SmallInput, USUAL_FLOORS } from "../options.js";

type SmallFlags = ContentFlags & Pick<SmallInput, "rules" | "floors" | "auto">;

export function addSmallCommands(program: Command, sim: Command): void {
  const play = addPlayCommand(program, "small", { optionsIn });
  const simulation = addSimCommand(sim, "small", oneScenario("small", optionsIn));
  for (const command of [play, simulation]) {
    addRuleOptions(command);
  }
  const auto = new Option("--auto", "the tactician makes the choices, and the story tells itself");
  play.addOption(auto.conflicts("bot"));
  simulation.addHelpText("after", "\nUnder the extended rules, the default bot is tactician.");
}

function addRuleOptions(command: Command): void {
  const floors = wholeNumber(FLOOR_COUNTS.low, FLOOR_COUNTS.high);
  command
    .addOption(
      new Option(
        "--rules <name>",
        "extended has choices, gold and floors (default: classic)",
      ).choices(RULE_SETS),
    )
    .option("--floors <n>", `with --rules extended: how many (default: ${USUAL_FLOORS})`, floors)
    .addOption(contentOption("small"));
}

function optionsIn({ rules, floors, auto, ...flags }: SmallFlags): Options<"small"> {
  return { rules, floors, auto, ...contentIn(flags) };
}
