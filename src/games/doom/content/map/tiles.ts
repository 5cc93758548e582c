// Turns rows as they were typed into a rectangle of tiles.
import type { FilePosition, ProblemList } from "../../../../engine/errors.js";
import type { Point } from "../../../../engine/grid.js";
import { counted, quote, withCommas } from "../../../../engine/text.js";
import { type MapLine, proseAt } from "./lines.js";
import { BOT, EXIT, FLOOR, GOLD, MAX_MAP_SIDE, PLAYER, type Terrain, WALL } from "./map.js";

export interface ParsedGrid {
  readonly terrain: Terrain;
  readonly playerStart: Point | null;
  readonly botStart: Point | null;
  /** Where in the file a tile was typed. */
  positionOf(point: Point): FilePosition;
}

export const OLD_ITEMS = "AHLS";

const NOT_A_TABLE = "tiles stand side by side, with nothing between them";

/** For the unknown tiles whose cause is plain. */
const ADVICE = new Map([
  ["p", "a start is a capital P or B"],
  ["b", "a start is a capital P or B"],
  ["…", "an editor has put this for three dots; turn off its automatic corrections"],
  ["·", "the screen draws floor so, but in a file it is a plain dot"],
  ["\t", NOT_A_TABLE],
  [",", NOT_A_TABLE],
  [";", NOT_A_TABLE],
]);

const PLAIN_ROW = /^[#.GE]*$/;

/** Gives nothing for a grid that is too wide. */
export function readTiles(grid: readonly MapLine[], problems: ProblemList): ParsedGrid | undefined {
  const lines = withoutProse(grid, problems);
  const indent = Math.min(...lines.map((line) => line.indent));
  const positionOf = ({ x, y }: Point): FilePosition => ({
    line: lines[y]?.number ?? 1,
    column: indent + x + 1,
  });

  const typed = lines.map((line) => line.raw.slice(indent));
  const lengths = typed.map(countCharacters);
  const width = Math.max(...lengths);
  if (width > MAX_MAP_SIDE) {
    const message = `this row is over the limit of ${withCommas(MAX_MAP_SIDE)} tiles`;
    problems.error(
      "too-large",
      message,
      positionOf({ x: MAX_MAP_SIDE, y: lengths.indexOf(width) }),
    );
    return undefined;
  }
  warnOfUnevenRows(lengths, positionOf, problems);

  const starts = new Map<string, Point>();
  const rows = typed.map((text, y) => {
    if (PLAIN_ROW.test(text)) {
      return text.padEnd(width, WALL);
    }
    const characters = [...text];
    const tiles = characters.map((character, x) => {
      if (character === WALL || character === FLOOR || character === GOLD || character === EXIT) {
        return character;
      }
      if (character === PLAYER || character === BOT) {
        markStart(starts, character, { x, y }, positionOf, problems);
        return FLOOR;
      }
      const continuesGap = character === " " && characters[x - 1] === " ";
      return continuesGap ? WALL : readOddTile(character, positionOf({ x, y }), problems);
    });
    return tiles.join("").padEnd(width, WALL);
  });

  return {
    terrain: { width, height: rows.length, rows },
    playerStart: starts.get(PLAYER) ?? null,
    botStart: starts.get(BOT) ?? null,
    positionOf,
  };
}

/** A sentence among the rows is one mistake, not one for each of its letters. */
function withoutProse(lines: readonly MapLine[], problems: ProblemList): MapLine[] {
  return lines.filter((line) => {
    const index = proseAt(line);
    if (index !== undefined) {
      const [character = ""] = line.text.slice(index, index + 2);
      const advice = "this line looks like text, which can only stand above the grid";
      const position = { line: line.number, column: line.indent + index + 1 };
      problems.error("unknown-tile", `unknown tile ${nameOf(character)}; ${advice}`, position);
    }
    return index === undefined;
  });
}

/** Stops just past the limit, so that a huge row costs no more than a long one. */
function countCharacters(text: string): number {
  return [...text.slice(0, 2 * (MAX_MAP_SIDE + 1))].length;
}

/** Points at the rows that differ from most, since those are the slips. */
function warnOfUnevenRows(
  lengths: readonly number[],
  positionOf: ParsedGrid["positionOf"],
  problems: ProblemList,
): void {
  const votes = new Map<number, number>();
  for (const length of lengths) {
    votes.set(length, (votes.get(length) ?? 0) + 1);
  }
  const [usual] = [...votes].reduce((best, entry) => (entry[1] > best[1] ? entry : best));
  lengths.forEach((length, y) => {
    if (length !== usual) {
      const found = `this row has ${counted(length, "tile")} where others have ${usual}`;
      const position = positionOf({ x: Math.min(length, usual), y });
      problems.warn("uneven-row", `${found}; missing tiles are wall`, position);
    }
  });
}

function markStart(
  starts: Map<string, Point>,
  mark: string,
  point: Point,
  positionOf: ParsedGrid["positionOf"],
  problems: ProblemList,
): void {
  const first = starts.get(mark);
  if (!first) {
    starts.set(mark, point);
    return;
  }
  const message = (): string => {
    const { line, column } = positionOf(first);
    return `a second ${mark}; the first is at line ${line}, column ${column}`;
  };
  problems.error("bad-start", message, positionOf(point));
}

function readOddTile(character: string, position: FilePosition, problems: ProblemList): string {
  if (character === " ") {
    problems.warn("space-in-row", "a space within a row is read as wall; floor is a dot", position);
    return WALL;
  }
  if (character === "g" || character === "e") {
    const tile = character === "g" ? GOLD : EXIT;
    problems.warn("lower-case-tile", () => `"${character}" is read as "${tile}"`, position);
    return tile;
  }
  if (OLD_ITEMS.includes(character)) {
    const message = `"${character}" is an item of an older edition, and is read as floor`;
    problems.warn("old-item", message, position);
    return FLOOR;
  }
  const advice =
    ADVICE.get(character) ?? "use # for wall, . for floor, G for gold and E for an exit";
  const message = (): string => `unknown tile ${nameOf(character)}; ${advice}`;
  problems.error("unknown-tile", message, position);
  return FLOOR;
}

/** Beyond ASCII the code point is added, since the character may be invisible or a look-alike. */
function nameOf(character: string): string {
  if (character === "\t") {
    return '"\\t" (a tab)';
  }
  const code = character.codePointAt(0) ?? 0;
  const hex = code.toString(16).toUpperCase().padStart(4, "0");
  return code < 0x80 ? quote(character) : `${quote(character)} (U+${hex})`;
}
