import { type Command, Option } from "commander";
import { badOption, oneOf } from "../../../engine/options.js";
import { gameIds } from "../../../kit/games.js";
import { prepare } from "../../../kit/start.js";
import { flagOf, optionsIn, refuseSwallowedFlags } from "../../../kit/terminal/flags.js";
import { printJson, printLaidOut } from "../../../kit/terminal/lines/output.js";
import { layOutTable } from "../../../kit/terminal/simulation/table.js";
import { asPath, printFlag } from "../../../kit/text/flags.js";
import { type DungeonOdds, oddsOf } from "../frame/classic/odds.js";
import { small } from "../index.js";
import { OPTIONS } from "../options.js";

/** A few seconds' work. */
const MOST_STEPS = 600_000_000;

export function addOddsCommand(program: Command): void {
  program
    .command("odds")
    .description("the exact chance of a win in Small Dungeon, under the classic rules")
    .argument("<game>", "small")
    .addOption(flagOf("content", OPTIONS.content))
    .addOption(
      new Option("--rules <name>", "only classic has exact odds").choices(OPTIONS.rules.choices),
    )
    .addOption(new Option("--floors <n>").hideHelp())
    .option("--json", "print the odds as one line of JSON")
    .showHelpAfterError("For example: barrow odds small")
    .hook("preAction", refuseSwallowedFlags)
    .action(printOdds);
}

interface OddsFlags {
  content?: string[];
  json?: boolean;
  rules?: string;
  floors?: string;
}

async function printOdds(game: string, flags: OddsFlags): Promise<void> {
  if (oneOf("game", game, gameIds()) !== "small") {
    throw badOption(`only small has exact odds. For an estimate: barrow sim ${game}`);
  }
  if (flags.rules === "extended" || flags.floors !== undefined) {
    const reason = "odds covers only the classic rules, since the extended ones depend on choices.";
    throw badOption(`${reason} For an estimate: barrow sim small --rules extended`);
  }
  const { content } = await prepare(small, optionsIn({ content: OPTIONS.content }, flags));
  const odds = oddsOf(content, MOST_STEPS);
  if (!odds) {
    const files = (flags.content ?? []).map((file) =>
      printFlag(["content", asPath(file)], process.platform),
    );
    const estimate = `barrow sim small ${files.join(" ")} --games 100000`;
    throw new Error(`this content is too large for exact odds. For an estimate:\n  ${estimate}`);
  }
  await (flags.json ? printJson(odds) : printLaidOut((width) => describeOdds(odds, width)));
}

function describeOdds(odds: DungeonOdds, width: number): string[] {
  const percent = (chance: number): string => `${(chance * 100).toFixed(4)}%`;
  const sizes = [...odds.bySize, { ...odds, rooms: "All" }].map(({ rooms, win, meanScore }) => {
    return [String(rooms), percent(win), meanScore.toFixed(2)];
  });
  const deaths = odds.killedBy
    .toSorted((a, b) => b.chance - a.chance)
    .map(({ name, chance }) => [name, percent(chance)]);
  return [
    `${small.title}: the exact chance of a win is ${percent(odds.win)}`,
    "This covers only the classic rules.",
    "",
    ...layOutTable({ head: ["Rooms", "Win", "Mean score"], rows: sizes, nameColumns: 1 }, width),
    "",
    ...layOutTable({ head: ["Killed by", "Chance"], rows: deaths, nameColumns: 1 }, width),
  ];
}
