// The arrays of barrow/Doom-v1. A new column or word goes at the end of its list, and none ever moves.
import type { Frame } from "../../../engine/game.js";
import { type Point, type Size, stepsApart } from "../../../engine/grid.js";
import type { Block } from "../../../kit/gym/block.js";
import { eventTypesOf, type Framing, type ObservedArray } from "../../../kit/gym/encoding.js";
import { AS_IS, type FigureColumn, flag, type Table } from "../../../kit/gym/table.js";
import { Vocabulary } from "../../../kit/gym/vocabulary.js";
import { EXIT, FLOOR, GOLD, WALL } from "../content/map/map.js";
import { type DoomView, rulesOf, type Sighting } from "../frame/view.js";
import type { Doom } from "../types.js";

/** The most of a map that a frame holds, with the player in the middle. */
export const WINDOW: Size = { width: 81, height: 41 };

const TILES = { wall: WALL, floor: FLOOR, gold: GOLD, exit: EXIT };
const TERRAIN = new Vocabulary("terrain", 16, Object.keys(TILES).join(" "));
const HUNTERS = new Vocabulary("hunter", 16, "zombie tracker looter");
const SIGHTS = new Vocabulary("sight", 8, "hunter");
const EVENTS = new Vocabulary(
  "event",
  32,
  "hello gold move pickup look lantern quit caught outrun robbed",
);

/** By character code. */
const TERRAIN_IDS = new Uint8Array(256);
for (const [name, tile] of Object.entries(TILES)) {
  TERRAIN_IDS[tile.charCodeAt(0)] = TERRAIN.idOf(name);
}

export function hasEnoughGold({ gold, goldToWin }: DoomView): boolean {
  return goldToWin !== null && gold >= goldToWin;
}

/** 1 for a hunter that was seen on this turn, 1/2 a turn later, then 1/3. */
function freshnessOf(sighting: Sighting, { turn }: Frame<Doom>): number {
  return 1 / (1 + turn - sighting.turn);
}

export function gridArrays({ crop, wholeMap }: Framing): ObservedArray[] {
  const layers = (prefix: string, shape: number[]): ObservedArray[] => [
    { name: `${prefix}terrain`, type: "uint8", shape, vocabulary: TERRAIN },
    { name: `${prefix}hunter`, type: "float32", shape },
  ];
  const whole = wholeMap ? layers("map_", [WINDOW.height, WINDOW.width]) : [];
  return [...layers("crop_", [crop, crop]), ...whole];
}

/** The layers of all the games of a block, with the player in the middle. */
export class GridWriter {
  readonly #size: Size;
  readonly #terrain: Uint8Array;
  readonly #hunter: Float32Array;

  constructor(block: Block, prefix: "crop_" | "map_", size: Size) {
    this.#size = size;
    this.#terrain = block.uint8(`${prefix}terrain`);
    this.#hunter = block.float32(`${prefix}hunter`);
  }

  write(game: number, frame: Frame<Doom>): void {
    const { player, known, hunters } = frame.view;
    const { width, height } = this.#size;
    const left = player.x - (width - 1) / 2;
    const top = player.y - (height - 1) / 2;
    const start = game * width * height;
    this.#terrain.fill(0, start, start + width * height);
    for (let row = 0; row < height; row++) {
      const tiles = known.rows[top + row - known.y] ?? "";
      const end = Math.min(left + width, known.x + tiles.length);
      for (let x = Math.max(left, known.x); x < end; x++) {
        this.#terrain[start + row * width + x - left] =
          TERRAIN_IDS[tiles.charCodeAt(x - known.x)] ?? 0;
      }
    }
    this.#hunter.fill(0, start, start + width * height);
    // The latest sighting comes last, and so is the one that stays.
    for (const sighting of hunters) {
      const [column, row] = [sighting.x - left, sighting.y - top];
      if (column >= 0 && column < width && row >= 0 && row < height) {
        this.#hunter[start + row * width + column] = freshnessOf(sighting, frame);
      }
    }
  }
}

type Landmarks = Readonly<Record<"gold" | "exit", Point | undefined>>;

/** The nearest that are known, as the crow flies. */
export function landmarksOf(view: DoomView): Landmarks {
  return { gold: nearest(view, GOLD), exit: nearest(view, EXIT) };
}

function nearest({ known, player }: DoomView, tile: string): Point | undefined {
  let best: Point | undefined;
  for (let row = 0; row < known.rows.length; row++) {
    const tiles = known.rows[row] ?? "";
    for (let at = tiles.indexOf(tile); at >= 0; at = tiles.indexOf(tile, at + 1)) {
      const point = { x: known.x + at, y: known.y + row };
      if (!best || stepsApart(point, player) < stepsApart(best, player)) {
        best = point;
      }
    }
  }
  return best;
}

function landmark(name: keyof Landmarks): FigureColumn<Frame<Doom>, Landmarks>[] {
  const way = (axis: keyof Point) => {
    return ({ view }: Frame<Doom>, landmarks: Landmarks): number => {
      return (landmarks[name] ?? view.player)[axis] - view.player[axis];
    };
  };
  return [
    [`${name}_known`, AS_IS, (_, landmarks) => flag(landmarks[name])],
    [`${name}_dx`, 4, way("x")],
    [`${name}_dy`, 4, way("y")],
  ];
}

function hasFailed({ events: [reply] }: Frame<Doom>): boolean {
  return reply !== undefined && "success" in reply && !reply.success;
}

export const PLAYER: Table<Frame<Doom>, Landmarks> = {
  name: "player",
  idWidth: 8,
  figureWidth: 24,
  ids: [
    ["hunter", HUNTERS, ({ view }) => rulesOf(view).hunter],
    ["events", EVENTS, eventTypesOf, 2],
  ],
  figures: [
    ["x", 10, ({ view }) => view.player.x],
    ["y", 10, ({ view }) => view.player.y],
    ["turn", 100, ({ turn }) => turn],
    ["gold", 2, ({ view }) => view.gold],
    ["goal_known", AS_IS, ({ view }) => flag(view.goldToWin !== null)],
    ["gold_to_win", 2, ({ view }) => view.goldToWin ?? 0],
    ["has_enough", AS_IS, ({ view }) => flag(hasEnoughGold(view))],
    ["failed", AS_IS, (frame) => flag(hasFailed(frame))],
    ["hunters", 1, ({ view }) => rulesOf(view).hunters],
    ["lantern", AS_IS, ({ view }) => flag(rulesOf(view).lantern)],
    ...landmark("gold"),
    ...landmark("exit"),
  ],
};

export const HUNTER: Table<Sighting, Frame<Doom>> = {
  name: "hunter",
  rows: 8,
  idWidth: 2,
  figureWidth: 4,
  ids: [["type", SIGHTS, () => "hunter"]],
  figures: [
    ["dx", 4, ({ x }, { view }) => x - view.player.x],
    ["dy", 4, ({ y }, { view }) => y - view.player.y],
    ["freshness", AS_IS, freshnessOf],
  ],
};
