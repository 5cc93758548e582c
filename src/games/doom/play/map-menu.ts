// Maps as a menu shows them: the player's files, and the built-in ones.
import { isError, type Problem } from "../../../engine/errors.js";
import { rowOf } from "../../../engine/game.js";
import { counted, listed, quote } from "../../../engine/text.js";
import { BUILT_IN_MAPS, MAP_NAMES, RANDOM_MAP } from "../content/built-in-maps.js";
import { mapSpecFor } from "../content/generate/spec.js";
import type { HunterKind } from "../content/hunters.js";
import { type MapFacts, readMap } from "../content/map/read.js";
import { RATED_GAMES, RATINGS } from "./ratings.js";

export interface MapEntry {
  /** The file's own name, without its folder. */
  readonly file: string;
  readonly facts: MapFacts;
  readonly problems: readonly Problem[];
}

export function describeFacts({ width, height, gold, exits, win }: MapFacts): string {
  return `${width} by ${height}, ${gold} gold (${win} to win), ${counted(exits ?? 0, "exit")}`;
}

export function describeProblem({ line, column, message }: Problem): string {
  return line === undefined ? message : `line ${line}, column ${column}: ${message}`;
}

export function whyBroken({ problems }: MapEntry): string | undefined {
  const error = problems.find(isError);
  return error && describeProblem(error);
}

/** Reads an answer to the menu: a number, a map's name, or its file's. */
export function findMap<Entry extends MapEntry>(
  entries: readonly Entry[],
  answer: string,
): { entry: Entry } | { complaint: string } {
  const wanted = answer.trim().toLowerCase();
  const byNumber = /^\d+$/.test(wanted) ? entries[Number(wanted) - 1] : undefined;
  const named = entries.filter(({ file, facts }) => {
    const names = [facts.name, file, file.replace(/\.[^.]*$/, "")];
    return names.some((name) => name?.toLowerCase() === wanted);
  });
  const playable = named.filter((match) => !whyBroken(match));
  const entry = byNumber ?? playable[0] ?? named[0];
  if (!entry) {
    const miss = wanted === "" ? "" : `There is no map ${quote(answer.trim())}. `;
    return { complaint: `${miss}Give a name, or a number from 1 to ${entries.length}.` };
  }
  if (!byNumber && playable.length > 1) {
    const numbers = playable.map((match) => String(entries.indexOf(match) + 1));
    return { complaint: `Maps ${listed(numbers)} share that name. Give a number.` };
  }
  const reason = whyBroken(entry);
  return reason ? { complaint: `${entry.file} is broken: ${reason}` } : { entry };
}

export interface BuiltInEntry {
  /** What `mapName` takes. */
  readonly mapName: string;
  readonly facts: MapFacts;
}

export function builtInEntries(): BuiltInEntry[] {
  return MAP_NAMES.map((mapName) => {
    const facts =
      mapName === RANDOM_MAP
        ? { name: "A new map each game", ...mapSpecFor({}) }
        : readMap(rowOf(BUILT_IN_MAPS, mapName)).facts;
    return { mapName, facts };
  });
}

/** How often the explorer wins, in percent. It is 100 only if it won every game. */
export function explorerWins(mapName: string, hunter: HunterKind): number {
  const won = rowOf(RATINGS, mapName)[hunter];
  return Math.min(won < RATED_GAMES ? 99 : 100, Math.round((100 * won) / RATED_GAMES));
}
