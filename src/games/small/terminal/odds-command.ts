import { type Command, Option } from "commander";
import { GAME_IDS } from "../../../apps/library/games.js";
import { badOption, oneOf } from "../../../engine/options.js";
import { GAME_CARDS } from "../../../kit/play/games.js";
import { prepareWhole } from "../../../kit/start.js";
import {
  type ContentFlags,
  contentIn,
  contentOption,
  refuseSwallowedFlags,
} from "../../../kit/terminal/commands/flags.js";
import { printJson, printLaidOut } from "../../../kit/terminal/lines/output.js";
import { layOutTable } from "../../../kit/terminal/simulation/table.js";
import { printFlag } from "../../../kit/text/flags.js";
import type { DungeonOdds } from "../frame/classic/odds.js";
import { oddsOf } from "../frame/classic/odds.js";
import { RULE_SETS } from "../options.js";

/** A few seconds' work. */
const MOST_STEPS = 600_000_000;

export function addOddsCommand(program: Command): void {
  program
    .command("odds")
    .description("the exact chance of a win in Small Dungeon, under the classic rules")
    .argument("<game>", "small")
    .addOption(contentOption("small"))
    .addOption(new Option("--rules <name>", "only classic has exact odds").choices(RULE_SETS))
    .addOption(new Option("--floors <n>").hideHelp())
    .option("--json", "print the odds as one line of JSON")
    .showHelpAfterError("For example: barrow odds small")
    .hook("preAction", refuseSwallowedFlags)
    .action(printOdds);
}

interface OddsFlags extends ContentFlags {
  json?: boolean;
  rules?: string;
  floors?: string;
}

async function printOdds(game: string, flags: OddsFlags): Promise<void> {
  if (oneOf("game", game, GAME_IDS) !== "small") {
    throw badOption(`only small has exact odds. For an estimate: barrow sim ${game}`);
  }
  if (flags.rules === "extended" || flags.floors !== undefined) {
    const reason = "odds covers only the classic rules, since the extended ones depend on choices.";
    throw badOption(`${reason} For an estimate: barrow sim small --rules extended`);
  }
  const { content } = await prepareWhole("small", contentIn(flags));
  const odds = oddsOf(content, MOST_STEPS);
  if (!odds) {
    const files = (flags.content ?? []).map((file) =>
      printFlag("contentFile", file, process.platform),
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
    `${GAME_CARDS.small.title}: the exact chance of a win is ${percent(odds.win)}`,
    "This covers only the classic rules.",
    "",
    ...layOutTable({ head: ["Rooms", "Win", "Mean score"], rows: sizes, nameColumns: 1 }, width),
    "",
    ...layOutTable({ head: ["Killed by", "Chance"], rows: deaths, nameColumns: 1 }, width),
  ];
}
