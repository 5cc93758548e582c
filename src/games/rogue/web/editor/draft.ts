// A trial being drawn. Its text is the file that it began as, amended, so all else in that file stays.
import { badFile } from "../../../../engine/errors.js";
import type { Point } from "../../../../engine/grid.js";
import { memoByIdentity } from "../../../../engine/memo.js";
import { amend } from "../../../../kit/content/amend.js";
import type { Flaw } from "../../../../kit/web/editor/kind.js";
import { painted, roomOf, type Sheet, sizeOf } from "../../../../kit/web/editor/sheet.js";
import { readDrawing } from "../../content/drawing.js";
import { ONE_MARK } from "../../content/drawing-format.js";
import { rogueFormat } from "../../content/format.js";
import { CONTENT } from "../../content/index.js";
import { type Fault, faultsInTrial, TRIAL_SIZE } from "../../content/trials/faults.js";
import { readTrial, type TrialParts } from "../../content/trials/read.js";
import { HERO_MARK, TRIAL_MARKS, type Trial } from "../../content/trials/trial.js";
import { keysOf } from "../../content/trials/write.js";
import type { Content } from "../../types.js";

export type Keys = Omit<Trial, "map">;

interface Source extends TrialParts {
  readonly text: string;
  readonly rows: Sheet["rows"];
  /** The mistakes in its own content, which only its text can mend. */
  readonly flaws: readonly Flaw[];
}

export interface Draft extends Sheet {
  readonly source: Source;
  readonly keys: Keys;
  /** The puzzle that `keys.par` is the par of. */
  readonly parOf: string;
}

/** With its outer wall. */
export const LARGEST = { width: TRIAL_SIZE.width + 2, height: TRIAL_SIZE.height + 2 };
/** A map that is too large still opens, to be cut down. Filled out with wall, this much still fits in a file. */
const LONGEST_OPENED = 96;

/** For the faults whose usual advice is about a file's text. */
const EDITOR_WORDS: Readonly<Record<string, string>> = {
  "blank-runestone": "this runestone offers nothing. Add a rune to it.",
  "no-hero": "the map has no hero. Paint one with the Hero tile.",
};

const SINGLES = `${HERO_MARK}<&`;
/** For a thing whose glyph is taken: the Latin letters, and then others that are as wide. */
const SPARE_MARKS = [
  [0x61, 26],
  [0x41, 26],
  [0x100, 384],
].flatMap(([first = 0, length = 0]) => {
  return Array.from({ length }, (_, index) => String.fromCodePoint(first + index));
});

/** Whether it is meant as a trial, mistakes and all. A content file or a save has these keys only further in. */
export function looksLikeTrial(text: string): boolean {
  if (/^\s*\{/.test(text)) {
    return /\bgoal["”]? *:/.test(text) && !text.includes('"barrow-save"');
  }
  return new Set(text.match(/^(goal|legend|map)(?= *:)/gm)).size > 1;
}

/** Throws a BarrowError if its keys cannot be read. Any other mistake can be mended in the editor. */
export function draftOf(text: string, file = "trial"): Draft {
  const { parts, problems, placeOf: placeInFile } = readTrial(text, rogueFormat);
  if (!parts) {
    throw badFile("bad-trial", file, problems);
  }
  const drawing = readDrawing(parts.trial.map);
  const [width, height] = [drawing[0]?.length ?? 0, drawing.length];
  if (Math.max(width, height) > LONGEST_OPENED) {
    const message = `the map is ${width} by ${height}, and the limit is ${LARGEST.width} by ${LARGEST.height} with its walls`;
    throw badFile("bad-trial", file, [
      { level: "error", code: "too-large", ...placeInFile(["map"]), message },
    ]);
  }
  const rows = height > 0 ? drawing.map((row) => row.join("")) : roomOf({ width: 9, height: 5 });
  const flaws = (parts.tables ? [] : problems).map(({ level, message }) => {
    return { level, message: `in its own content, ${message}` };
  });
  const draft = { source: { ...parts, text, rows, flaws }, keys: parts.trial, rows, parOf: "" };
  return { ...draft, parOf: puzzleOf(draft) };
}

/** The draft of an edited text. A par that has only been left standing still belongs to the old puzzle. */
export function retyped(draft: Draft, text: string): Draft {
  const fresh = draftOf(text);
  return fresh.keys.par === trialOf(draft).par ? { ...fresh, parOf: draft.parOf } : fresh;
}

/** With the file's own laid over it, unless that has a mistake. */
export function contentOf({ source }: Draft): Content {
  return source.tables ?? CONTENT;
}

/** All that its par depends on, as a text. */
export const puzzleOf = memoByIdentity((draft: Draft): string => {
  const { name, hint, par, legend, ...rest } = keysOf({ ...draft.keys, map: "" });
  const tiles = draft.rows.map((row) => [...row].map((mark) => idsOf(draft, mark) ?? mark));
  return JSON.stringify([rest, tiles, draft.source.own]);
});

export const trialOf = memoByIdentity((draft: Draft): Trial => {
  const { source, keys, rows, parOf } = draft;
  const [drawn, opened] = [rows.join("\n"), source.rows.join("\n")];
  // An entry goes with its last tile. One that had none in the file stays, as does any list.
  const legend = Object.entries(keys.legend).filter(([mark, ids]) => {
    const isSpare = Object.hasOwn(source.trial.legend, mark) && !opened.includes(mark);
    return drawn.includes(mark) || isSpare || ids.length > 1;
  });
  return {
    ...keys,
    par: parOf === puzzleOf(draft) ? keys.par : undefined,
    legend: Object.fromEntries(legend),
    map: drawn === opened && source.trial.map ? source.trial.map : `${drawn}\n`,
  };
});

export const textOf = memoByIdentity((draft: Draft): string => {
  const written = (trial: Trial) => ({ ...keysOf(trial), map: trial.map });
  return amend(draft.source.text, written(draft.source.trial), written(trialOf(draft)));
});

export function flawsOf(draft: Draft): readonly Flaw[] {
  const { tables, flaws } = draft.source;
  if (!tables) {
    return flaws;
  }
  const trial = trialOf(draft);
  return faultsInTrial(tables, trial).map(({ code, message, at, isWarning }) => ({
    level: isWarning ? "warning" : "error",
    message: EDITOR_WORDS[code] ?? message,
    at: tileOf(draft, at),
  }));
}

/** A fault in the legend is shown where its mark first stands. */
function tileOf(draft: Draft, at: Fault["at"]): Point | undefined {
  if ("mark" in at) {
    return { x: at.x, y: at.y };
  }
  return at[0] === "legend" ? placeOf(draft, String(at[1])) : undefined;
}

/** The first tile that has this mark. */
export function placeOf({ rows }: Draft, mark: string): Point | undefined {
  const y = rows.findIndex((row) => row.includes(mark));
  return y < 0 ? undefined : { x: [...(rows[y] ?? "")].indexOf(mark), y };
}

export function describeDraft(draft: Draft): string {
  const { width, height } = sizeOf(draft);
  const { goal, par } = trialOf(draft);
  return `${width} by ${height}, ${goal}${par === undefined ? "" : `, par ${par}`}`;
}

export function withKeys(draft: Draft, change: Partial<Keys>): Draft {
  return { ...draft, keys: { ...draft.keys, ...change } };
}

export function withPar(draft: Draft, par: number | undefined): Draft {
  return { ...withKeys(draft, { par }), parOf: puzzleOf(draft) };
}

/** What the legend says of a mark. */
export function idsOf({ keys: { legend } }: Draft, mark: string): string[] | undefined {
  return Object.hasOwn(legend, mark) ? legend[mark] : undefined;
}

export function withMark(draft: Draft, at: Point, mark: string): Draft {
  return painted(draft, at, mark, SINGLES);
}

/** It has the mark that the legend has for it already, or else its own glyph if that is free. */
export function withThing(draft: Draft, at: Point, ids: string[], glyph: string): Draft {
  const { legend } = draft.keys;
  const known = Object.keys(legend).find((mark) => legend[mark]?.join() === ids.join());
  if (known !== undefined) {
    return withMark(draft, at, known);
  }
  const inUse = Object.keys(trialOf(draft).legend);
  const taken = [TRIAL_MARKS, ">", ...inUse, ...draft.rows].join("");
  const mark = [glyph, glyph.toUpperCase(), glyph.toLowerCase(), ...SPARE_MARKS].find((it) => {
    return ONE_MARK.test(it) && !taken.includes(it);
  });
  const drawn = mark === undefined ? draft : withMark(draft, at, mark);
  return mark === undefined || drawn === draft
    ? draft
    : withKeys(drawn, { legend: { ...legend, [mark]: ids } });
}
