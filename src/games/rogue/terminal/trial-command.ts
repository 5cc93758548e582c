// `barrow trial`. What its commands do is slow to load, and comes on demand.
import type { Command } from "commander";
import { CONTENT_OPTION } from "../../../engine/options.js";
import { flagOf, wholeNumber } from "../../../kit/terminal/flags.js";
import { SEARCH_SECONDS } from "../frame/solving.js";

const ID_OR_FILE = 'a trial\'s file, or an id from "barrow trial list"';

export function addTrialCommands(program: Command): void {
  const actions = () => import("./trial-actions.js");
  const trial = program
    .command("trial")
    .description("list, print, check and solve The Barrow's trials")
    .showHelpAfterError("To play one: barrow rogue --trial ID. For the ids: barrow trial list");
  trial
    .command("list")
    .description("the built-in trials, and which of them you have won")
    .option("--json", "one line of JSON a trial")
    .action(async (flags) => (await actions()).list(flags));
  trial
    .command("show")
    .description("print a built-in trial as a file, to start your own from")
    .argument("<id>", 'an id from "barrow trial list"')
    .action(async (id) => (await actions()).show(id));
  trial
    .command("check")
    .description(
      "report mistakes, and find the par; exits with 1 if a trial cannot be played or won",
    )
    .argument("<id-or-file...>", ID_OR_FILE)
    .option("--json", "one line of JSON a trial, with its solution")
    .addOption(flagOf("content", CONTENT_OPTION))
    .option("--solution", "print the commands that win it")
    .option("--seconds <n>", "give up a search after so long", wholeNumber(1, 3600), SEARCH_SECONDS)
    .action(async (names, flags) => (await actions()).check(names, flags));
}
