// Where one can go from this room or corridor.
import { DIRECTION_NAMES, type Direction, describeOffset } from "../../../../engine/grid.js";
import { DistanceMap } from "../../../../engine/paths.js";
import { capitalized, counted } from "../../../../engine/text.js";
import type { KnownLevel } from "../../frame/known-level.js";
import { tileOf } from "../../frame/reading.js";
import { DOOR, GRID, SEAL } from "../../frame/terrain.js";
import { nearestFirst } from "../../frame/wording/places.js";
import { tombSealedAt } from "../../frame/wording/tombs.js";
import { safeRoute } from "../errands/routes.js";
import { isInRoom, openWaysFrom } from "../errands/run.js";
import type { Surroundings } from "../errands/surroundings.js";

const MOUTHS = new Map([
  [DOOR, "Door"],
  [SEAL, "Grave seal"],
]);

export function describeExits(here: Surroundings): string[] {
  return isInRoom(here.level, here.at) ? describeRoom(here) : describeCorridor(here);
}

function describeRoom(here: Surroundings): string[] {
  const { level, view } = here;
  const room = tilesJoinedTo(here.at, (tile) => level.isOpen(tile) && isInRoom(level, tile));
  const edge = room.flatMap((tile) => openTilesBeside(level, tile));
  // Floor at the edge of the light looks like the mouth of a corridor.
  const mouths = [...new Set(edge)].filter((tile) => {
    return !isInRoom(level, tile) && (level.isCorridor(tile) || level.terrainAt(tile) === DOOR);
  });
  const nearest = (tiles: readonly number[]) => {
    return nearestFirst(
      view.player,
      tiles.map((tile) => GRID.pointOf(tile)),
    );
  };
  const exits = nearest(mouths).map((mouth) => {
    const tomb = tombSealedAt(view, mouth);
    if (tomb?.sealed) {
      return `The seal of ${tomb.name}: ${describeOffset(view.player, mouth)}.`;
    }
    const name = MOUTHS.get(level.terrainAt(tileOf(mouth))) ?? "Opening";
    return `${name}: ${describeOffset(view.player, mouth)}${remarksOn(here, tileOf(mouth))}.`;
  });
  const [unseen] = nearest(room.filter((tile) => level.bordersUnknown(tile)));
  return [
    `You are in a room, ${describeSize(room)}.`,
    ...(exits.length > 0 ? exits : ["You have seen no way out of it."]),
    ...(unseen ? [`It goes on unexplored: ${describeOffset(view.player, unseen)}.`] : []),
  ];
}

function describeSize(room: readonly number[]): string {
  const span = (values: number[]): number => Math.max(...values) - Math.min(...values) + 1;
  const width = span(room.map((tile) => GRID.x(tile)));
  return `${width} west to east by ${span(room.map((tile) => GRID.y(tile)))}`;
}

function describeCorridor(here: Surroundings): string[] {
  const place = here.level.terrainAt(here.at) === DOOR ? "a doorway" : "a corridor";
  const ways = openWaysFrom(here.level, here.at).map((way) => {
    const remarks = remarksOn(here, GRID.neighbor(here.at, way));
    return `${capitalized(DIRECTION_NAMES[way])}: ${follow(here, way)}${remarks}.`;
  });
  return [`You are in ${place}.`, ...ways];
}

/** As in "6 steps to a junction". */
function follow({ level, at }: Surroundings, way: Direction): string {
  const passed = [at];
  let tile = GRID.neighbor(at, way);
  for (;;) {
    const onward = openTilesBeside(level, tile).filter((next) => !passed.includes(next));
    const end = endAt(level, tile, onward.length);
    if (end || onward[0] === undefined) {
      return `${counted(passed.length, "step")} to ${end ?? "a dead end"}`;
    }
    passed.push(tile);
    tile = onward[0];
  }
}

function endAt(level: KnownLevel, tile: number, waysOn: number): string | undefined {
  if (level.terrainAt(tile) === DOOR) {
    return "a door";
  }
  if (isInRoom(level, tile)) {
    return "a room";
  }
  if (waysOn > 1) {
    return "a junction";
  }
  return waysOn === 0 && level.bordersUnknown(tile) ? "the dark" : undefined;
}

/** Whether the corridors past this tile are all known, and which stairs lie that way. */
function remarksOn(here: Surroundings, mouth: number): string {
  const { level } = here;
  const isCorridor = (tile: number): boolean => {
    return tile !== here.at && level.isOpen(tile) && !isInRoom(level, tile);
  };
  const beyond = isCorridor(mouth) ? tilesJoinedTo(mouth, isCorridor) : [];
  const stairs = (["down", "up"] as const).filter((way) => {
    return safeRoute(here, (tile) => tile === level[way])?.includes(mouth);
  });
  return [
    ...(beyond.some((tile) => level.bordersUnknown(tile)) ? [", unexplored"] : []),
    ...stairs.map((way) => `, toward the stairs ${way}`),
  ].join("");
}

function openTilesBeside(level: KnownLevel, tile: number): number[] {
  return openWaysFrom(level, tile).map((way) => GRID.neighbor(tile, way));
}

export function tilesJoinedTo(first: number, belongs: (tile: number) => boolean): number[] {
  const walks = new DistanceMap(GRID, belongs).from(first);
  const everyTile = Array.from({ length: GRID.size }, (_, tile) => tile);
  return everyTile.filter((tile) => Number.isFinite(walks.stepsTo(tile)));
}
