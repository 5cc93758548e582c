// Trials, as the editor knows and stores them.
import * as v from "valibot";
import { BarrowError } from "../../../../engine/errors.js";
import type { DrawingKind } from "../../../../kit/web/editor/kind.js";
import { roomOf, sizeOf } from "../../../../kit/web/editor/sheet.js";
import { Shelf } from "../../../../kit/web/editor/shelf.js";
import { HERO_MARK } from "../../content/trials/trial.js";
import { type Draft, describeDraft, draftOf, textOf, withKeys, withMark } from "./draft.js";

const STAMP = { format: "barrow-trial", version: 1 } as const;

const STORED = v.pipe(
  v.object({
    format: v.literal(STAMP.format),
    version: v.literal(STAMP.version),
    text: v.string(),
  }),
  v.transform(({ text }) => text),
);

const SAMPLE = `name: My Trial
goal: slay
hero: { hp: 12, attack: 3, defense: 1 }
legend: { r: rat }
map: |
  ###########
  #.........#
  #...#.....#
  #.@.#...r.#
  #...#.....#
  #.........#
  ###########
`;

function draftIfAny(text: string): Draft | undefined {
  try {
    return draftOf(text);
  } catch (error) {
    if (error instanceof BarrowError) {
      return undefined;
    }
    throw error;
  }
}

export const OWN_TRIALS: DrawingKind<Draft> = {
  title: "Trial editor",
  screen: "trial-editor",
  shelf: new Shelf("trial", { schema: STORED, wrap: (text) => ({ ...STAMP, text }) }),
  errorCode: "bad-trial",
  sample: () => draftOf(SAMPLE),
  blank(name) {
    const sample = draftOf(SAMPLE);
    const room = withKeys({ ...sample, rows: roomOf(sizeOf(sample)) }, { name });
    return withMark(room, { x: 2, y: 3 }, HERO_MARK);
  },
  textOf,
  draftOf: draftIfAny,
  summarize(text) {
    const draft = draftIfAny(text);
    return draft
      ? { name: draft.keys.name, about: describeDraft(draft) }
      : { name: "Unreadable", about: "damaged, or from a newer version of Barrow" };
  },
};
