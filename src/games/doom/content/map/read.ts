// The map reader. It takes what people type in a text editor, and reports every guess that it makes.
import { isError, type Problem, ProblemList } from "../../../../engine/errors.js";
import { isOverBytes, quote, unwrapped, withCommas } from "../../../../engine/text.js";
import { MapHeader } from "./header.js";
import { type HeaderLine, linesOf, type MapLine, readHeaderLine } from "./lines.js";
import { type DoomMap, MAX_MAP_BYTES, MAX_MAP_SIDE } from "./map.js";
import { checkLayout, checkWinnable } from "./playable.js";
import { regionsOf } from "./regions.js";
import { type ParsedGrid, readTiles } from "./tiles.js";

/** Each is null where the file was too broken to tell. */
export interface MapFacts {
  readonly name: string | null;
  readonly win: number | null;
  readonly width: number | null;
  readonly height: number | null;
  readonly gold: number | null;
  readonly exits: number | null;
}

export interface MapReading {
  /** Null if any problem is an error. */
  readonly map: DoomMap | null;
  readonly facts: MapFacts;
  readonly problems: readonly Problem[];
}

export const OVER_BYTE_LIMIT = "the file is over the limit of 16 MB";

const NO_FACTS: MapFacts = {
  name: null,
  win: null,
  width: null,
  height: null,
  gold: null,
  exits: null,
};

/** The reading of a file that is refused as a whole. */
export function refusal(code: "unreadable" | "too-large", message: string): MapReading {
  return { map: null, facts: NO_FACTS, problems: [{ level: "error", code, message }] };
}

export function readMap(text: string, file = "Untitled"): MapReading {
  const { map, facts, problems } = readDrawing(text, file);
  return { map, facts, problems };
}

/** As `readMap`, with what an editor needs: the best reading of any file that has a grid, playable or not. */
export function readDrawing(
  text: string,
  file: string,
): MapReading & { readonly drawing?: ParsedGrid & Pick<DoomMap, "name" | "win"> } {
  if (isOverBytes(text, MAX_MAP_BYTES)) {
    return refusal("too-large", OVER_BYTE_LIMIT);
  }
  if (isBinary(text) || text.startsWith("{\\rtf")) {
    return refusal("unreadable", "this is not a plain text file; save the map as one, in UTF-8");
  }
  const problems = new ProblemList();
  const { header, rows } = splitFile(unwrapped(text), problems);
  const name = header.name ?? file.split(/[\\/]/).at(-1) ?? file;
  if (rows.length === 0) {
    problems.error("no-grid", "there are no rows of tiles; draw the map with # . G and E");
  }
  const tiles = rows.length > 0 && !problems.has("too-large") && readTiles(rows, problems);
  if (!tiles) {
    const facts = { ...NO_FACTS, name, win: header.win?.gold ?? null };
    return { map: null, facts, problems: problems.toList() };
  }

  const regions = regionsOf(tiles.terrain.rows);
  const { gold, exits } = regions;
  const win = header.win ?? { gold, position: {} };
  const winIsKnown = !problems.has("bad-win");
  if (header.name === undefined) {
    problems.warn("no-name", `the map has no name, so it is called ${quote(name)}`);
  }
  if (winIsKnown && !header.win) {
    problems.warn("no-win", `no line such as "win: 2", so all the gold (${gold}) is needed`);
  }
  checkLayout(tiles, regions, problems);
  // An unknown tile may have been meant as gold or as wall, so nothing can be said about winning.
  if (winIsKnown && !problems.has("unknown-tile")) {
    checkWinnable(tiles, regions, win, problems);
  }

  const { terrain, playerStart, botStart } = tiles;
  const { width, height } = terrain;
  const found = problems.toList();
  const map = { name, win: win.gold, ...terrain, playerStart, botStart, warnings: found };
  return {
    map: found.some(isError) ? null : map,
    facts: { name, win: winIsKnown ? win.gold : null, width, height, gold, exits },
    problems: found,
    drawing: { ...tiles, name, win: win.gold },
  };
}

function splitFile(text: string, problems: ProblemList): { header: MapHeader; rows: MapLine[] } {
  const rows: MapLine[] = [];
  const file = { hasWinLine: false, hasNameLine: false };
  for (const { line, headerLine } of sortLines(text)) {
    file.hasWinLine ||= headerLine?.kind === "win";
    file.hasNameLine ||= headerLine?.kind === "name" && headerLine.value !== "";
    if (!headerLine && rows.push(line) > MAX_MAP_SIDE) {
      const message = `the map is over the limit of ${withCommas(MAX_MAP_SIDE)} rows`;
      problems.error("too-large", message, { line: line.number, column: 1 });
      return { header: new MapHeader(problems, file), rows };
    }
  }
  // A second pass, so that a file of millions of stray lines is never held as a list.
  const header = new MapHeader(problems, file);
  for (const { headerLine } of sortLines(text)) {
    if (headerLine) {
      header.add(headerLine);
    }
  }
  return { header, rows };
}

function* sortLines(text: string): Generator<{ line: MapLine; headerLine?: HeaderLine }> {
  let gridHasBegun = false;
  for (const line of linesOf(text)) {
    const headerLine = readHeaderLine(line, gridHasBegun);
    gridHasBegun ||= !headerLine;
    yield { line, headerLine };
  }
}

/** Text has no NUL, and at most a few stray control characters. */
function isBinary(text: string): boolean {
  const sample = text.slice(0, 4096);
  const controls = sample.match(/[^\P{Cc}\s]/gu)?.length ?? 0;
  return text.includes("\0") || (controls > 8 && controls * 16 > sample.length);
}
