// What a view must hold for a world to be imagined from it.
import * as v from "valibot";
import { COUNT } from "../../../engine/save.js";
import { HUNTER_KINDS } from "../content/hunters.js";
import { MAX_MAP_SIDE } from "../content/map/map.js";
import { OPTIONS } from "../options.js";
import { LOOK_RANGE } from "./chart.js";

export { imagineWorld } from "../rules/imagine/world.js";

/** A LOOK shows walls beyond the edge of the map. */
const REACH = MAX_MAP_SIDE + LOOK_RANGE;
const OFFSET = v.pipe(v.number(), v.integer(), v.minValue(-REACH), v.maxValue(REACH));
const PLACE = { x: OFFSET, y: OFFSET };
const GOLD = v.pipe(COUNT, v.maxValue(MAX_MAP_SIDE ** 2));
const ROW = v.pipe(v.string(), v.maxLength(MAX_MAP_SIDE), v.regex(/^[ #.GE]*$/));

export const IMAGINABLE_VIEW = v.object({
  player: v.object(PLACE),
  gold: GOLD,
  goldToWin: v.nullable(GOLD),
  known: v.object({ ...PLACE, rows: v.pipe(v.array(ROW), v.maxLength(MAX_MAP_SIDE)) }),
  hunters: v.pipe(v.array(v.object({ ...PLACE, turn: COUNT })), v.maxLength(OPTIONS.hunters.high)),
  rules: v.optional(
    v.object({
      hunter: v.picklist(HUNTER_KINDS),
      hunters: v.pipe(COUNT, v.maxValue(OPTIONS.hunters.high)),
      lantern: v.boolean(),
    }),
  ),
});
