// The flags of `barrow sim`. `run-simulation.ts` does the work.
import { type Command, InvalidArgumentError } from "commander";
import { badOption, CONTENT_OPTION } from "../../engine/options.js";
import { findBot, USUAL_MAX_TURNS, usualBot } from "../../kit/bots/index.js";
import type {
  Contestant,
  ProgramRules,
  Scenarios,
  SimulationPlan,
} from "../../kit/simulation/plan.js";
import { prepare } from "../../kit/start.js";
import {
  describeBots,
  flagOf,
  maxTurnsOption,
  optionsIn,
  refuseSwallowedFlags,
  wholeNumber,
} from "../../kit/terminal/flags.js";
import type { TerminalGame } from "../../kit/terminal/front-end.js";
import type { RunFlags } from "./run-simulation.js";

interface SimFlags extends RunFlags {
  games: number;
  seed: number;
  botProtocol?: ProgramRules["protocol"];
  botTimeout: number;
  botStartTimeout?: number;
  maxTurns?: number;
  trace?: boolean;
  record?: string;
  content?: readonly string[];
  againstBuiltIn?: boolean;
}

const MOST_GAMES = 10 ** 12;
const HIGHEST_SEED = 10 ** 15;
const MOST_JOBS = 256;
const MOST_SECONDS = 24 * 60 * 60;
const EXTRA_SECONDS_TO_START = 10;

const EXAMPLES = `
Examples:
  barrow sim small --games 100000
  barrow sim rogue --bot diver:3 --bot diver:8 --report divers.html
  barrow sim rogue --content mine.yaml --against-built-in
  barrow sim doom --bot explorer --bot-cmd "python3 my_bot.py"
  barrow sim doom --help         all the options for one game`;

/** Not yet added to the program, so that the help can list the games first. */
export function createSimGroup(program: Command): Command {
  return program
    .createCommand("sim")
    .copyInheritedSettings(program)
    .description("have bots play many games, and report")
    .addHelpText("after", EXAMPLES)
    .showHelpAfterError("Name the game first, as in: barrow sim rogue --games 100");
}

export function addSimCommand(sim: Command, entry: TerminalGame): Command {
  const { id: game, title, options: table } = entry.game;
  // One list for both flags, since the first bot of either kind is the one compared with.
  const contestants: Contestant[] = [];
  const enter = (name: string, isProgram: boolean): string => {
    contestants.push({ name, isProgram });
    return name;
  };
  const startHelp = `the same for a program's first answer (default: --bot-timeout plus ${EXTRA_SECONDS_TO_START})`;
  const command = sim
    .command(game)
    .description(`have bots play ${title}`)
    .option("--games <n>", "how many games each bot plays", wholeNumber(1, MOST_GAMES), 1000)
    .option("--seed <n>", "the first seed; the rest count on", wholeNumber(0, HIGHEST_SEED), 1)
    .option(
      "--bot <name>",
      `a built-in bot; repeat it to compare (default: ${findBot(game).name})`,
      (name) => enter(name, false),
    )
    .option("--bot-cmd <command>", "a program of your own; repeat it to compare", (command) => {
      return enter(command, true);
    })
    .option("--bot-timeout <seconds>", "the longest wait for a program's answer", seconds, 5)
    .option("--bot-start-timeout <seconds>", startHelp, seconds)
    .option("--jobs <n>", "threads (default: all cores)", wholeNumber(1, MOST_JOBS))
    .addOption(maxTurnsOption())
    .option("--trace", "show every command and reply, and programs' standard error")
    .option("--json", "print the results as one line of JSON")
    .option("--report <file.html>", "also write one offline page with charts")
    .option("--record <folder>", 'keep each game there, for "barrow replay"')
    .addHelpText("after", describeBots(game))
    .showHelpAfterError(`For the options: barrow sim ${game} --help`)
    .hook("preAction", refuseSwallowedFlags)
    .action(async (flags: SimFlags) => {
      const asked = planFrom(game, flags, contestants);
      const options = optionsIn(table, flags);
      const setting: Scenarios = entry.scenariosFor?.(options, flags) ?? {
        scenarios: [{ recipe: await prepare(entry.game, options) }],
      };
      const usual = { name: usualBot(setting.scenarios[0].recipe).name, isProgram: false };
      const players = asked.contestants.length > 0 ? asked.contestants : [usual];
      const baseline = flags.againstBuiltIn
        ? await (await import("./baseline.js")).baselineFor(setting.scenarios[0].recipe)
        : undefined;
      const plan = { ...asked, ...setting, contestants: players, baseline };
      const { runSimulation } = await import("./run-simulation.js");
      await runSimulation(plan, flags);
    });
  for (const [name, spec] of Object.entries(table)) {
    if (!(spec.kind === "switch" && spec.bringsBot)) {
      command.addOption(flagOf(name, spec));
    }
    if (spec === CONTENT_OPTION) {
      const help = "play each seed without --content too, and report the difference";
      command.option("--against-built-in", help);
    }
  }
  return command;
}

function seconds(text: string): number {
  const value = /^\d*\.?\d+$/.test(text) ? Number(text) : 0;
  if (value <= 0 || value > MOST_SECONDS) {
    throw new InvalidArgumentError(
      `It must be a number of seconds above 0, up to ${MOST_SECONDS}.`,
    );
  }
  return value;
}

function planFrom(
  game: string,
  flags: SimFlags,
  named: readonly Contestant[],
): Omit<SimulationPlan, keyof Scenarios> {
  const { botProtocol, botTimeout, botStartTimeout } = flags;
  if (botProtocol && !named.some(({ isProgram }) => isProgram)) {
    throw badOption("--bot-protocol says how to talk to a program, so it needs --bot-cmd.");
  }
  if (flags.againstBuiltIn && !flags.content) {
    throw badOption("--against-built-in measures what a file changes, so it needs --content FILE.");
  }
  const contestants = named.map(({ name, isProgram }) => {
    if (isProgram && name.trim() === "") {
      throw badOption("--bot-cmd was given an empty command.");
    }
    return { name: isProgram ? name : findBot(game, name).name, isProgram };
  });
  return {
    firstSeed: flags.seed,
    games: flags.games,
    maxTurns: flags.maxTurns ?? USUAL_MAX_TURNS,
    isTraced: flags.trace ?? false,
    recordFolder: flags.record,
    contestants,
    programRules: {
      protocol: botProtocol ?? "json",
      timeout: botTimeout,
      startTimeout: botStartTimeout ?? botTimeout + EXTRA_SECONDS_TO_START,
    },
  };
}
