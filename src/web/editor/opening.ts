// Getting a map into the editor.
import { isError, type Problem, refusedFile } from "../../engine/errors.js";
import { readDrawing, readMap } from "../../games/doom/map/read.js";
import { badMap } from "../../games/doom/setup.js";
import { showError } from "../page/dialogs.js";
import { go } from "../page/routes.js";
import { readMapFile } from "../store/files.js";
import { DrawingPlace, drawnMaps } from "../store/maps.js";
import { type Draft, draftOfMap, SIDES, textOf } from "./draft.js";

const MENDING =
  "The editor cannot hold these. Unknown tiles and second starts are now floor, stray text is left out, and a bad win is 1. Your file is as it was.";

/** Of any map that has a grid, playable or not. Throws a BarrowError. */
export function readDraft(
  text: string,
  file: string,
): { draft: Draft; problems: readonly Problem[] } {
  const { facts, problems, tiles } = readDrawing(text, file);
  if (!tiles) {
    throw badMap(file, problems);
  }
  const { width, height, rows } = tiles.terrain;
  if (Math.max(width, height) > SIDES.high) {
    const limit = `the editor takes ${SIDES.high} tiles a side`;
    throw refusedFile(
      "bad-map",
      file,
      `this map is ${width} by ${height}, and ${limit}. It can still be played.`,
    );
  }
  const draft = draftOfMap({ ...tiles, rows, name: facts.name ?? file, win: facts.win ?? 1 });
  return { draft, problems };
}

/** It replaces no drawing: unless one has the very same text, it is a new one. */
export function editText(text: string, file: string): void {
  try {
    const { draft, problems } = readDraft(text, file);
    const drawn = textOf(draft);
    const place = new DrawingPlace(drawnMaps().find((map) => map.text === drawn)?.id);
    place.write(drawn);
    go(`#/editor/${place.id}`);
    const left = readMap(drawn).problems.map(({ message }) => message);
    const mended = problems.filter(
      (problem) => isError(problem) && !left.includes(problem.message),
    );
    if (mended.length > 0) {
      showError("Changed on the way in", `${badMap(file, mended).message}\n${MENDING}`);
    }
  } catch (error) {
    showError("This cannot be edited", error);
  }
}

export async function editFile(file: File): Promise<void> {
  const { text, facts, problems } = await readMapFile(file);
  if (facts.width === null) {
    showError("This cannot be edited", badMap(file.name, problems));
  } else {
    editText(text, file.name);
  }
}
