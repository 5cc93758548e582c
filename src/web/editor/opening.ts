// Getting a map into the editor.
import { refusedFile } from "../../engine/errors.js";
import { readDrawing, readMap } from "../../games/doom/map/read.js";
import { badMap } from "../../games/doom/setup.js";
import { showError } from "../page/dialogs.js";
import { toast } from "../page/notices.js";
import { go } from "../page/routes.js";
import { readMapFile } from "../store/files.js";
import { DrawingPlace } from "../store/maps.js";
import { type Draft, draftOfMap, SIDES, textOf } from "./draft.js";

/** Of any map that has a grid, playable or not. Throws a BarrowError. */
export function readDraft(text: string, file: string): Draft {
  const { facts, problems } = readMap(text, file);
  const tiles = facts.width === null ? undefined : readDrawing(text);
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
  return draftOfMap({ ...tiles, rows, name: facts.name ?? file, win: facts.win ?? 1 });
}

/** As a new drawing, so that no other is replaced. */
export function editText(text: string, file: string): void {
  try {
    const place = new DrawingPlace();
    place.write(textOf(readDraft(text, file)));
    go(`#/editor/${place.id}`);
    if (readMap(text, file).problems.some(({ code }) => code === "unknown-tile")) {
      toast(
        "The file has unknown tiles or stray text. Here those tiles are floor, and the text is left out.",
      );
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
