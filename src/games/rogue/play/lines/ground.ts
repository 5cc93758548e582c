// The tile underfoot and the four beside it, which a sighted player takes in at a glance.
import { DIRECTION_NAMES, DIRECTIONS } from "../../../../engine/grid.js";
import { capitalized, listed } from "../../../../engine/text.js";
import { GRID } from "../../frame/terrain.js";
import { terrainIn } from "../../frame/wording/places.js";
import { describeOpenWays } from "../../frame/wording/sights.js";
import { TERRAIN } from "../../frame/wording/terrain.js";
import type { Surroundings } from "../errands/surroundings.js";

const UNDERFOOT: Readonly<Record<string, string>> = {
  "+": "You are in a doorway.",
  '"': "You are in tall grass.",
  "~": "You are in water.",
};

export function describeGround(here: Surroundings): string {
  const { view } = here;
  const underfoot = terrainIn(view, view.player);
  const waysByName = new Map<string, string[]>();
  for (const way of DIRECTIONS) {
    const tile = GRID.neighbor(here.at, way);
    const glyph = terrainIn(view, GRID.pointOf(tile));
    const isWarnedOf = here.level.isOpen(tile) && !here.level.isSafe(tile);
    const name = glyph === underfoot || isWarnedOf ? undefined : TERRAIN[glyph]?.name;
    if (name) {
      waysByName.set(name, [...(waysByName.get(name) ?? []), DIRECTION_NAMES[way]]);
    }
  }
  const beside = [...waysByName].map(([name, ways]) => `${capitalized(name)} ${listed(ways)}.`);
  return [UNDERFOOT[underfoot] ?? [], describeOpenWays(view), beside].flat().join(" ");
}

/** One for each step that would spring a trap, break a seal or wake a mimic. */
export function warningsAt(here: Surroundings): string[] {
  return DIRECTIONS.flatMap((way) => {
    const tile = GRID.neighbor(here.at, way);
    const hazard = here.level.isOpen(tile) && here.hazardAt(tile);
    return hazard ? [`Beware ${DIRECTION_NAMES[way]}: ${hazard}.`] : [];
  });
}
