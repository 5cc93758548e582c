// The `tombs` report. A listener cannot see the drawing, so each thing in it is placed from the prize.
import { describeOffset, type Point, samePoint } from "../../../../engine/grid.js";
import { capitalized, counted } from "../../../../engine/text.js";
import { tileOf } from "../../frame/reading.js";
import { GRID, UNKNOWN, WALL } from "../../frame/terrain.js";
import type { TombView } from "../../frame/view.js";
import { nearestFirst, terrainIn } from "../../frame/wording/places.js";
import { TERRAIN } from "../../frame/wording/terrain.js";
import { examineTomb, nameRank, ranksOf } from "../../frame/wording/tombs.js";
import type { Surroundings } from "../errands/surroundings.js";
import { tilesJoinedTo } from "./exits.js";

/** Of one terrain, unless a single tomb is asked for. More are hard to keep in mind. */
const MOST_PLACES = 4;

/** Numbered nearest first, as `travel tomb` takes them. `wanted` is one number, or empty for all. */
export function describeTombs(here: Surroundings, wanted: string): string[] {
  const { view } = here;
  const tombs = nearestFirst(view.player, view.tombs);
  const lines = tombs.flatMap((tomb, index) => {
    if (wanted !== "" && wanted !== String(index + 1)) {
      return [];
    }
    const [title, ...facts] = examineTomb(view, tomb);
    return [`${index + 1}. ${title}`, ...facts, ...describeLayout(here, tomb, wanted !== "")];
  });
  const known = tombs.length > 0 ? counted(tombs.length, "tomb") : "no tomb";
  return lines.length > 0 ? lines : [`You know of ${known} on this level.`];
}

function describeLayout(here: Surroundings, tomb: TombView, isInFull: boolean): string[] {
  const [prize, ...others] = tomb.prizes;
  if (!prize) {
    return [];
  }
  const place = (name: string, points: readonly Point[], most = points.length): string => {
    const nearest = nearestFirst(prize, points).slice(0, most);
    const more = points.length > most ? [`${points.length - most} more`] : [];
    const offsets = nearest.map((at) => describeOffset(prize, at));
    return `${capitalized(name)}: ${[...offsets, ...more].join("; ")}.`;
  };
  const inside = tilesInside(here, tomb, prize);
  const glyphAt = (at: Point): string => terrainIn(here.view, at);
  const terrain = [...new Set(inside.map(glyphAt))].flatMap((glyph) => {
    const name = glyph === "#" ? "wall" : TERRAIN[glyph]?.name;
    const points = inside.filter((at) => glyphAt(at) === glyph);
    return name ? [place(name, points, isInFull ? points.length : MOST_PLACES)] : [];
  });
  const narrows = inside.filter(
    (at) => here.level.isOpen(tileOf(at)) && here.level.isCorridor(tileOf(at)),
  );
  const apart = others.filter((other) => !samePoint(other, prize));
  const origin = apart.length > 0 ? prize.name : "prize";
  const corners = [inside[0], inside.at(-1)].map((at) => describeOffset(prize, at ?? prize));
  return [
    `From the ${origin}, it spans ${corners.join(" to ")}. ${place("way out", [tomb])}`,
    apart.map((other) => place(other.name, [other])).join(" "),
    ranksOf(tomb)
      .map((rank) => place(nameRank(rank), rank.members))
      .join(" "),
    terrain.join(" "),
    narrows.length > 0 ? place("one tile wide at", narrows, MOST_PLACES) : "",
  ].filter((line) => line !== "");
}

/** The smallest box round its floor, row by row. */
function tilesInside({ level }: Surroundings, tomb: TombView, prize: Point): Point[] {
  const floor = tilesJoinedTo(tileOf(prize), (tile) => {
    return tile !== tileOf(tomb) && ![WALL, UNKNOWN].includes(level.terrainAt(tile));
  });
  const span = (values: number[]): number[] => {
    const least = Math.min(...values);
    return Array.from({ length: Math.max(...values) - least + 1 }, (_, index) => least + index);
  };
  const columns = span(floor.map((tile) => GRID.x(tile)));
  return span(floor.map((tile) => GRID.y(tile))).flatMap((y) => columns.map((x) => ({ x, y })));
}
