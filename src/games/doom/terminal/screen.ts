// Dungeon of Doom's screen: the map so far on the left, and commands with their replies on the right.
import { type Point, samePoint } from "../../../engine/grid.js";
import type { Seen, Step } from "../../../engine/run.js";
import { printable } from "../../../engine/text.js";
import type { Span } from "../../../kit/play/tones.js";
import type { Canvas, Line } from "../../../kit/terminal/screen/canvas.js";
import { drawBox, drawLines, drawSeed, paragraph } from "../../../kit/terminal/screen/parts.js";
import { clip } from "../../../kit/terminal/screen/text.js";
import { EXIT, FLOOR, GOLD, WALL } from "../content/map/map.js";
import { type Patch, patchAt } from "../frame/chart.js";
import { captionOf, describeGold, repliesIn } from "../play/caption.js";
import { Footsteps } from "../play/footsteps.js";
import type { Doom } from "../types.js";

/** A tile is two columns wide, which makes it about square. */
export const TERRAIN: Readonly<Record<string, Span>> = {
  [WALL]: ["██", "stone"],
  [FLOOR]: ["· ", "plain"],
  [GOLD]: ["G ", "gold"],
  [EXIT]: ["E ", "exit"],
};

export function drawStatus(canvas: Canvas, game: Seen<Doom>): void {
  const { frame, setup } = game;
  const end = canvas.writeLine(0, 0, [
    [clip(printable(setup.content.name), 26), "title"],
    ["   Gold ", "plain"],
    [describeGold(game), "gold"],
    ["   Turn ", "plain"],
    [String(frame.turn), "strong"],
  ]);
  drawSeed(canvas, setup.seed, end);
}

const MAP_BOX_WIDTH = 54;
const LOG_WIDTH = 24;
const KEPT_LOG_ROWS = 40;

/** The player is kept this many tiles from the edge. */
const MARGIN = 3;

const FELT: Readonly<Record<"trodden" | "wall", Span>> = {
  trodden: [", ", "faint"],
  wall: ["▒▒", "faint"],
};

/** All but the bottom two rows, which are for the command line and the keys. */
export class DoomScreen {
  readonly #run: Seen<Doom>;
  readonly #footsteps = new Footsteps();
  #log: Line[] = [];
  #corner: Point | undefined;

  constructor(run: Seen<Doom>) {
    this.#run = run;
  }

  say(text: string, tone: Span[1]): void {
    this.#log = [...this.#log, ...paragraph(text, LOG_WIDTH, tone)].slice(-KEPT_LOG_ROWS);
  }

  /** Give it every step, the first too. */
  show({ command, frame }: Step<Doom>): void {
    this.#footsteps.note(frame);
    if (command === undefined) {
      return;
    }
    this.say(`> ${command}`, "key");
    for (const reply of repliesIn(frame)) {
      this.say(reply, "plain");
    }
  }

  draw(canvas: Canvas): void {
    const height = canvas.height - 3;
    drawStatus(canvas, this.#run);
    drawBox(canvas, { x: 0, y: 1, width: MAP_BOX_WIDTH, height });
    this.#drawMap(canvas, { x: (MAP_BOX_WIDTH - 2) / 2, y: height - 2 });
    canvas.writeLine(
      2,
      height,
      captionOf(this.#run).map(([text, tone]) => [` ${text} `, tone]),
    );
    drawLines(canvas, MAP_BOX_WIDTH + 1, 1, this.#log.slice(-height));
  }

  #drawMap(canvas: Canvas, size: Point): void {
    const { view } = this.#run.frame;
    const corner = follow(this.#corner, size, view.known, view.player);
    this.#corner = corner;
    for (let y = 0; y < size.y; y++) {
      for (let x = 0; x < size.x; x++) {
        const point = { x: corner.x + x, y: corner.y + y };
        canvas.write(1 + 2 * x, 2 + y, ...(this.#moverAt(point) ?? this.#terrainAt(point)));
      }
    }
  }

  #moverAt(point: Point): Span | undefined {
    const { view, turn } = this.#run.frame;
    if (samePoint(view.player, point)) {
      return ["P ", "player"];
    }
    const sighting = view.hunters.findLast((hunter) => samePoint(hunter, point));
    if (!sighting) {
      return undefined;
    }
    return sighting.turn === turn ? ["B ", "hunting"] : ["B?", "hostile"];
  }

  #terrainAt(point: Point): Span {
    const felt = this.#footsteps.at(point);
    const seen = TERRAIN[patchAt(this.#run.frame.view.known, point)];
    return seen ?? (felt ? FELT[felt] : ["  ", "plain"]);
  }
}

/**
 * The top left tile of a view of `size` tiles. It moves from `corner` as little as it can: to show all
 * of `patch` if that fits, and always to show the player. Without a corner it centers.
 */
function follow(corner: Point | undefined, size: Point, patch: Patch, player: Point): Point {
  const extent = { x: patch.rows[0]?.length ?? 0, y: patch.rows.length };
  const along = (axis: "x" | "y"): number => {
    const include = (from: number, low: number, high: number): number => {
      return Math.min(low, Math.max(from, high - size[axis] + 1));
    };
    const patchFits = extent[axis] > 0 && extent[axis] <= size[axis];
    const middle = patchFits ? patch[axis] + Math.floor(extent[axis] / 2) : player[axis];
    let from = corner?.[axis] ?? middle - Math.floor(size[axis] / 2);
    if (patchFits) {
      from = include(from, patch[axis], patch[axis] + extent[axis] - 1);
    }
    return include(from, player[axis] - MARGIN, player[axis] + MARGIN);
  };
  return { x: along("x"), y: along("y") };
}
