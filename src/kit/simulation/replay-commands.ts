// The commands that play a simulation, or one of its games, again.
import path from "node:path";
import { USUAL_MAX_TURNS } from "../bots/index.js";
import { gameOf } from "../games.js";
import { asPath, type Flag, flagsFor, printFlag } from "../text/flags.js";
import { roundsIn, type SimulationPlan } from "./plan.js";
import type { Results } from "./results.js";

export function simCommand(plan: SimulationPlan, results: Results, report: string): string {
  const { scenarios, contestants, programRules, firstSeed } = plan;
  const [{ recipe, map }] = scenarios;
  const isCutShort = results.games < roundsIn(plan) && !map;
  const flags = gameFlags(plan, map && { mapFile: undefined });
  if (map) {
    flags.push(["maps", asPath(path.dirname(map.file))]);
  }
  if (plan.baseline) {
    flags.push(["against-built-in", true]);
  }
  flags.push(["games", isCutShort ? results.games : plan.games], ["seed", firstSeed]);
  for (const { name, isProgram } of contestants) {
    flags.push([isProgram ? "bot-cmd" : "bot", name]);
  }
  if (contestants.some(({ isProgram }) => isProgram)) {
    const { protocol, timeout, startTimeout } = programRules;
    flags.push(["bot-timeout", timeout], ["bot-start-timeout", startTimeout]);
    if (protocol !== "json") {
      flags.push(["bot-protocol", protocol]);
    }
  }
  return commandLine(`barrow sim ${recipe.game}`, [...flags, ["report", asPath(report)]]);
}

/** For the best game of the first built-in bot, if there is one. `barrow` is what starts Barrow. */
export function playCommand(
  barrow: string,
  plan: SimulationPlan,
  results: Results,
): string | undefined {
  const bot = results.results.find((_, index) => !plan.contestants[index]?.isProgram);
  if (!bot?.best) {
    return undefined;
  }
  const { seed, map } = bot.best;
  const flags = gameFlags(plan, map === undefined ? {} : { mapFile: map });
  return commandLine(`${barrow} ${results.game}`, [...flags, ["bot", bot.bot], ["seed", seed]]);
}

function gameFlags(
  { scenarios: [{ recipe }], maxTurns }: SimulationPlan,
  changes?: object,
): Flag[] {
  const flags = flagsFor(gameOf(recipe.game).options, { ...recipe.options, ...changes });
  return maxTurns === USUAL_MAX_TURNS ? flags : [...flags, ["max-turns", maxTurns]];
}

function commandLine(command: string, flags: readonly Flag[]): string {
  const words = flags.map((flag) => printFlag(flag, process.platform));
  return [command, ...words].join(" ");
}
