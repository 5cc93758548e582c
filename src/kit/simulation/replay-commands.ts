// The commands that play a simulation, or one of its games, again.
import path from "node:path";
import type { ContentFile } from "../../engine/options.js";
import { USUAL_MAX_TURNS } from "../bots/index.js";
import { prepare } from "../start.js";
import { FILE_TEXT_OPTIONS, printFlag } from "../text/flags.js";
import { type Plan, roundsIn } from "./plan.js";
import type { Results } from "./results.js";

export function simCommand(plan: Plan, results: Results, report: string): string {
  const { scenarios, contestants, programRules, firstSeed } = plan;
  const [{ recipe, map }] = scenarios;
  const isCutShort = results.games < roundsIn(plan) && !map;
  const flags = gameFlags(plan).filter(([name]) => !(map && name === "mapFile"));
  if (map) {
    flags.push(["maps", path.dirname(map.file)]);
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
  return commandLine(`barrow sim ${recipe.game}`, [...flags, ["report", report]]);
}

/** For the best game of the first built-in bot, if there is one. `barrow` is what starts Barrow. */
export function playCommand(barrow: string, plan: Plan, results: Results): string | undefined {
  const bot = results.results.find((_, index) => !plan.contestants[index]?.isProgram);
  if (!bot?.best) {
    return undefined;
  }
  const { seed, map } = bot.best;
  const flags = gameFlags(plan).map(([name, value]): Flag => {
    return [name, name === "mapFile" ? (map ?? value) : value];
  });
  return commandLine(`${barrow} ${results.game}`, [...flags, ["bot", bot.bot], ["seed", seed]]);
}

type Flag = [option: string, value: unknown];

/** Those that differ from what the game does unasked. */
function gameFlags({ scenarios: [{ recipe }], maxTurns }: Plan): Flag[] {
  const usual: Record<string, unknown> = prepare(recipe.game).options;
  const flags = Object.entries(recipe.options).flatMap(([name, value]): Flag[] => {
    if (name === "moreContent") {
      return (value as ContentFile[]).map(({ contentFile }) => ["contentFile", contentFile]);
    }
    return FILE_TEXT_OPTIONS.includes(name) || value === (usual[name] ?? false)
      ? []
      : [[name, value]];
  });
  return maxTurns === USUAL_MAX_TURNS ? flags : [...flags, ["max-turns", maxTurns]];
}

function commandLine(command: string, flags: readonly Flag[]): string {
  const words = flags.map(([option, value]) => printFlag(option, value, process.platform));
  return [command, ...words].join(" ");
}
