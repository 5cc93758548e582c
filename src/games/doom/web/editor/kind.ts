// Dungeon of Doom's maps, as the editor knows them.
import type { DrawingKind } from "../../../../kit/web/editor/kind.js";
import { readMap } from "../../content/map/read.js";
import { describeFacts } from "../../play/map-menu.js";
import { MAP_SHELF } from "../own-maps.js";
import { type Draft, draftOfText, emptyRoom, SAMPLE, textOf } from "./draft.js";

export const MAPS: DrawingKind<Draft> = {
  title: "Map editor",
  screen: "editor",
  shelf: MAP_SHELF,
  errorCode: "bad-map",
  sample: () => SAMPLE,
  blank: emptyRoom,
  textOf,
  draftOf: draftOfText,
  summarize(text) {
    const { facts } = readMap(text);
    return { name: facts.name ?? "", about: describeFacts(facts) };
  },
};
