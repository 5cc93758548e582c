// After the game: the whole map as it began, with the paths that were taken across it.
import {
  DIRECTIONS,
  type Direction,
  type Point,
  pointKey,
  stepFrom,
} from "../../../engine/grid.js";
import { clamp } from "../../../engine/math.js";
import type { Seen } from "../../../engine/run.js";
import type { Key } from "../../../kit/play/keys.js";
import type { Span } from "../../../kit/play/tones.js";
import type { Ending } from "../../../kit/terminal/front-end.js";
import { type Canvas, type Line, USUAL_SIZE } from "../../../kit/terminal/screen/canvas.js";
import { joined, keyHint } from "../../../kit/terminal/screen/parts.js";
import { HUNTERS } from "../content/hunters.js";
import { FLOOR, terrainAt, WALL } from "../content/map/map.js";
import type { Path, Reveal } from "../frame/view.js";
import { directionOf } from "../play/keys.js";
import type { Doom } from "../types.js";
import { drawStatus, TERRAIN } from "./screen.js";

/** The status above the map, and the legend, the verdict and the keys below it. */
const OTHER_ROWS = 4;
const SCROLL_STEP = 8;

/** By the sides that a line runs through. */
const LINES: Readonly<Record<string, string>> = {
  ne: "└",
  nw: "┘",
  es: "┌",
  sw: "┐",
  nes: "├",
  nsw: "┤",
  new: "┴",
  esw: "┬",
  nesw: "┼",
};

const WAY_BACK: Readonly<Record<Direction, Direction>> = { n: "s", e: "w", s: "n", w: "e" };

/** Tab goes through these. */
const LAYERS = [
  { player: true, hunters: true },
  { player: true, hunters: false },
  { player: false, hunters: true },
] as const;

/** Where some paths ran. By "x,y": the sides through which a tile was entered or left. */
type Trails = ReadonlyMap<string, ReadonlySet<Direction>>;

export class DoomEnding implements Ending {
  scrollsSideways = false;
  readonly #run: Seen<Doom>;
  readonly #reveal: Reveal;
  readonly #trails: { player: Trails; hunters: Trails };
  /** Where each began and ended, by "x,y" from the player's start. */
  readonly #marks = new Map<string, Span>();
  #layer = 0;
  /** The map's tile in the middle of the screen. */
  #focus: Point;

  constructor(run: Seen<Doom>) {
    const { reveal, player } = run.frame.view;
    if (!reveal) {
      throw new RangeError("the game is still on");
    }
    this.#run = run;
    this.#reveal = reveal;
    const { paths, origin } = reveal;
    this.#trails = { player: trailsOf([paths.player]), hunters: trailsOf(paths.hunters) };
    this.#focus = { x: origin.x + player.x, y: origin.y + player.y };
    this.#mark(paths.hunters, ["b", "hostile"]);
    this.#mark([paths.player], ["p", "key"]);
    this.#mark([player], ["P", "player"]);
    this.#mark(reveal.hunters, ["B", "hunting"]);
    if (this.#marks.get(pointKey(player))?.[0] === "B") {
      this.#mark([player], ["PB", "danger"]);
    }
  }

  onKey(key: Key): void {
    const direction = directionOf(key);
    for (let step = 0; direction && step < SCROLL_STEP; step++) {
      this.#focus = stepFrom(this.#focus, direction);
    }
    if (key === "tab" && this.#reveal.hunters.length > 0) {
      this.#layer = (this.#layer + 1) % LAYERS.length;
    }
  }

  draw(canvas: Canvas): void {
    const { frame, setup } = this.#run;
    const map = setup.content;
    canvas.spread({
      width: Math.max(USUAL_SIZE.width, 2 * map.width),
      height: Math.max(USUAL_SIZE.height, map.height + OTHER_ROWS),
    });
    drawStatus(canvas, this.#run);
    const isCut = this.#drawMap(canvas);
    canvas.writeCentered(canvas.height - 3, this.#legend(isCut));
    const verdict = `${frame.text.join(" ")} Score: ${frame.score}`;
    canvas.writeCentered(canvas.height - 2, [[verdict, frame.status === "won" ? "exit" : "bad"]]);
  }

  /** Narrow tiles serve where wide ones would not fit. True if the map has to scroll even so. */
  #drawMap(canvas: Canvas): boolean {
    const map = this.#run.setup.content;
    const tileWidth = 2 * map.width <= canvas.width ? 2 : 1;
    const width = Math.min(map.width, Math.floor(canvas.width / tileWidth));
    const height = Math.min(map.height, canvas.height - OTHER_ROWS);
    const corner = {
      x: clamp(this.#focus.x - (width >> 1), 0, map.width - width),
      y: clamp(this.#focus.y - (height >> 1), 0, map.height - height),
    };
    this.#focus = { x: corner.x + (width >> 1), y: corner.y + (height >> 1) };
    const left = (canvas.width - width * tileWidth) >> 1;
    const top = 1 + ((canvas.height - OTHER_ROWS - height) >> 1);
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const cells = this.#cellsAt({ x: corner.x + x, y: corner.y + y });
        canvas.writeLine(left + x * tileWidth, top + y, cells.slice(0, tileWidth));
      }
    }
    this.scrollsSideways = width < map.width;
    return width < map.width || height < map.height;
  }

  /** A tile's two columns. */
  #cellsAt(tile: Point): Line {
    const { origin } = this.#reveal;
    const key = pointKey({ x: tile.x - origin.x, y: tile.y - origin.y });
    const layer = LAYERS[this.#layer] ?? LAYERS[0];
    const own = layer.player ? this.#trails.player.get(key) : undefined;
    const theirs = layer.hunters ? this.#trails.hunters.get(key) : undefined;
    const terrain = terrainAt(this.#run.setup.content, tile.x, tile.y);

    let shown = TERRAIN[terrain] ?? [" ", "plain"];
    if (terrain === FLOOR && own) {
      shown = [lineThrough(own), "key"];
    } else if (terrain === WALL) {
      shown = [shown[0], "faint"];
    } else if (terrain === FLOOR) {
      shown = theirs ? ["x", "hostile"] : ["·", "faint"];
    }
    const [text, tone] = this.#marks.get(key) ?? shown;
    const link: Span = [own?.has("e") ? "─" : " ", "key"];
    return [[text.charAt(0), tone], text.trim().length > 1 ? [text.charAt(1), tone] : link];
  }

  #legend(isCut: boolean): Line {
    const { hunter } = this.#run.setup.options;
    const count = this.#reveal.hunters.length;
    const layer = LAYERS[this.#layer] ?? LAYERS[0];
    const parts: Line[] = [];
    if (layer.player) {
      parts.push(keyHint("p──P", "your path"));
    }
    if (layer.hunters && count > 0) {
      parts.push([
        ["bxxB", "hostile"],
        [` the ${HUNTERS[hunter].noun}${count > 1 ? "s'" : "'s"}`, "plain"],
      ]);
    }
    if (count > 0) {
      parts.push(keyHint("Tab", "yours, theirs or both"));
    }
    return joined(isCut ? [...parts, keyHint("Arrows", "scroll")] : parts, 3);
  }

  #mark(points: readonly Point[], span: Span): void {
    for (const point of points) {
      this.#marks.set(pointKey(point), span);
    }
  }
}

function lineThrough(sides: ReadonlySet<Direction>): string {
  const corner = LINES[DIRECTIONS.filter((side) => sides.has(side)).join("")];
  return corner ?? (sides.has("n") || sides.has("s") ? "│" : "─");
}

function trailsOf(paths: readonly Path[]): Trails {
  const trails = new Map<string, Set<Direction>>();
  const add = (point: Point, side: Direction): void => {
    const key = pointKey(point);
    trails.set(key, (trails.get(key) ?? new Set<Direction>()).add(side));
  };
  for (const path of paths) {
    let at: Point = path;
    for (const direction of path.steps as Iterable<Direction>) {
      add(at, direction);
      at = stepFrom(at, direction);
      add(at, WAY_BACK[direction]);
    }
  }
  return trails;
}
