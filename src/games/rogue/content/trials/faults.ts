// What can be wrong with a trial whose keys are each in range.
import type { Frozen } from "../../../../engine/freeze.js";
import { linesOf, nearest, printable, quote } from "../../../../engine/text.js";
import type { KeyPath } from "../../../../kit/content/fields.js";
import { GRID } from "../../frame/terrain.js";
import type { Content } from "../../rules/world.js";
import { readDrawing } from "../drawing.js";
import { kindOf } from "../kinds.js";
import { isCreature, LEGEND_TABLES, type Thing, thingAt } from "./content.js";
import { boundsOf, type Cell, HERO_MARK, openCellsOf, TRIAL_MARKS, type Trial } from "./trial.js";

/** Inside the outer wall. */
export const TRIAL_SIZE = { width: GRID.width - 2, height: GRID.height - 2 };
export const MOST_THINGS = 100;

export interface Fault {
  readonly code: string;
  readonly message: string;
  /** The value at fault, or a tile of the map. */
  readonly at: KeyPath | Cell;
  /** It can be played all the same. */
  readonly isWarning?: boolean;
}

type Table = Thing["table"] | "runes" | "styles";

export function faultsInTrial(content: Content, trial: Frozen<Trial>): Fault[] {
  const strays = strayIds(content, trial);
  const cells = openCellsOf(trial);
  if (cells.length === 0) {
    const message = "the map has no floor. Indent its rows further than the word map.";
    return [...strays, { code: "empty-map", message, at: ["map"] }];
  }
  const faults = [
    ...strays,
    ...faultsInHero(trial),
    ...faultsInSize(trial, cells),
    ...spacesAsFloor(trial, cells),
    ...unknownMarks(content, trial, cells),
    ...faultsInPlaces(trial, cells),
  ];
  // A mark that means nothing may be the very foe that the goal lacks.
  const isUnderstood = faults.every(({ code }) => !code.startsWith("unknown"));
  return isUnderstood ? [...faults, ...faultsInGoal(content, trial, cells)] : faults;
}

function strayIds(content: Content, trial: Frozen<Trial>): Fault[] {
  const check = (id: string, at: KeyPath, what: string, tables: readonly Table[]): Fault[] => {
    const rows = tables.flatMap((table) => Object.entries<{ name: string }>(content[table]));
    const ids = rows.map(([known]) => known);
    if (ids.includes(id)) {
      return [];
    }
    const name = id.toLowerCase().replaceAll("-", " ");
    const guess = rows.find(([, row]) => row.name.toLowerCase() === name)?.[0] ?? nearest(id, ids);
    const advice = guess ? `Did you mean "${guess}"?` : '"barrow content rogue" lists them.';
    return [
      { code: "unknown-id", message: `${quote(id)} is not the id of ${what}. ${advice}`, at },
    ];
  };
  const checkAll = (ids: readonly string[], at: KeyPath, what: string, tables: readonly Table[]) =>
    ids.flatMap((id, index) => check(id, [...at, index], what, tables));
  const { hero, legend, runestone, style } = trial;
  return [
    ...Object.entries(legend).flatMap(([mark, ids]) => {
      return checkAll(ids, ["legend", mark], "a creature or an item", LEGEND_TABLES);
    }),
    ...checkAll(hero.items, ["hero", "items"], "an item", ["items", "treasures"]),
    ...checkAll(hero.runes, ["hero", "runes"], "a rune", ["runes"]),
    ...checkAll(runestone, ["runestone"], "a rune", ["runes"]),
    ...(style === undefined ? [] : check(style, ["style"], "a style", ["styles"])),
  ];
}

function faultsInHero({ hero: { hp = 0, maxHp = hp } }: Frozen<Trial>): Fault[] {
  const message = "the hero's maxHp is less than their hp";
  return maxHp < hp ? [{ code: "conflict", message, at: ["hero", "maxHp"] }] : [];
}

function faultsInSize(trial: Frozen<Trial>, cells: readonly Cell[]): Fault[] {
  const { left, top, width, height } = boundsOf(cells);
  const beyond = cells.find(({ x, y }) => {
    return x - left >= TRIAL_SIZE.width || y - top >= TRIAL_SIZE.height;
  });
  if (beyond) {
    const limit = `${TRIAL_SIZE.width} by ${TRIAL_SIZE.height}`;
    const message = `the map is ${width} wide and ${height} high inside its walls, and the limit is ${limit}`;
    return [{ code: "too-large", message, at: beyond }];
  }
  const excess = cells.filter(({ mark }) => Object.hasOwn(trial.legend, mark))[MOST_THINGS];
  if (excess) {
    const message = `this is over the limit of ${MOST_THINGS} creatures and items`;
    return [{ code: "too-large", message, at: excess }];
  }
  const drawing = readDrawing(trial.map);
  const hole = cells.find(({ x, y }) => {
    return x === 0 || y === 0 || y === drawing.length - 1 || x === (drawing[y]?.length ?? 0) - 1;
  });
  const message = "the outer wall has a hole here, and rock will close it";
  return hole ? [{ code: "open-edge", message, at: hole, isWarning: true }] : [];
}

/** A space that touches an open tile, and has more of its row on each side, was hardly meant as wall. */
function spacesAsFloor({ map }: Frozen<Trial>, cells: readonly Cell[]): Fault[] {
  const rows = linesOf(map).map((row) => [...row]);
  const space = cells
    .flatMap((cell) => [-1, 1].map((step) => ({ ...cell, x: cell.x + step })))
    .find(({ x, y }) => rows[y]?.[x] === " " && rows[y].slice(0, x).join("").trim() !== "");
  const message = "a space is wall. For floor, write a full stop (.).";
  return space ? [{ code: "space-is-wall", message, at: space, isWarning: true }] : [];
}

function unknownMarks(content: Content, trial: Frozen<Trial>, cells: readonly Cell[]): Fault[] {
  const known = new Set([...TRIAL_MARKS, ...Object.keys(trial.legend)]);
  return cells.flatMap((cell) => {
    if (known.has(cell.mark)) {
      return [];
    }
    known.add(cell.mark);
    const message = `the map has the unknown mark ${quote(cell.mark)}. ${adviceOn(content, cell.mark)}`;
    return { code: "unknown-mark", message, at: cell };
  });
}

function adviceOn(content: Content, mark: string): string {
  if ("“”„".includes(mark)) {
    return 'Grass is a straight quote (").';
  }
  if ("·•".includes(mark)) {
    return "Floor is a full stop (.).";
  }
  if (mark === ">") {
    return "A trial has one level, and its way out is <.";
  }
  const rows = LEGEND_TABLES.flatMap((table) => Object.entries<{ glyph: string }>(content[table]));
  const [id] = rows.find(([, { glyph }]) => glyph === mark) ?? [];
  const key = /\p{L}/u.test(mark) ? mark : quote(mark);
  return id === undefined
    ? `Add it to the legend, or use one of ${TRIAL_MARKS}`
    : `Add it to the legend, as in ${key}: ${printable(id)}`;
}

function faultsInPlaces(trial: Frozen<Trial>, cells: readonly Cell[]): Fault[] {
  const marked = (wanted: string): Cell[] => cells.filter(({ mark }) => mark === wanted);
  const [hero, secondHero] = marked(HERO_MARK);
  const [, secondStairs] = marked("<");
  const [stone, secondStone] = marked("&");
  const faults: Fault[] = [];
  if (!hero) {
    const message = `the map has no hero. Put ${HERO_MARK} where they start.`;
    faults.push({ code: "no-hero", message, at: ["map"] });
  }
  for (const cell of [secondHero, secondStairs, secondStone].filter((it) => it !== undefined)) {
    const message = `the map has a second ${cell.mark}, and a trial may have only one`;
    faults.push({ code: "second-mark", message, at: cell });
  }
  if (stone && trial.runestone.length === 0) {
    const message = "this runestone offers nothing. Add a line such as runestone: [lunge, hook]";
    faults.push({ code: "blank-runestone", message, at: stone });
  }
  return faults;
}

function faultsInGoal(content: Content, trial: Frozen<Trial>, cells: readonly Cell[]): Fault[] {
  const things = cells.flatMap(({ mark }) => thingAt(content, trial, mark) ?? []);
  const isHostile = (it: Thing): boolean => isCreature(it) && kindOf(content, it.id).hostile;
  const { goal } = trial;
  const lacks = [
    goal === "slay" && !things.some(isHostile) && "no hostile creature",
    goal !== "slay" && !cells.some(({ mark }) => mark === "<") && "no stairs up (<)",
    goal === "rob" && !things.some(({ table }) => table === "treasures") && "no treasure",
  ];
  return lacks.flatMap((lack) => {
    const message = `the goal is to ${goal}, but the map has ${lack}`;
    return lack ? { code: "no-goal", message, at: ["goal"] } : [];
  });
}
