// Dungeon of Doom's screen: the map so far on the left, and commands with their replies on the right.

import { type Point, samePoint } from "../../../engine/grid.js";
import type { Span } from "../../../kit/play/tones.js";
import type { Seen, Step } from "../../../kit/start.js";
import type { Canvas, Line } from "../../../kit/terminal/screen/canvas.js";
import { drawBox, drawLines, paragraph } from "../../../kit/terminal/screen/parts.js";
import { patchAt } from "../frame/chart.js";
import { captionOf, repliesIn } from "../play/caption.js";
import { Footsteps } from "../play/footsteps.js";
import { follow } from "./camera.js";
import { drawStatus, TERRAIN } from "./parts.js";

const MAP_BOX_WIDTH = 54;
const TALK_WIDTH = 24;
const KEPT_TALK_ROWS = 40;

const FELT: Readonly<Record<"trodden" | "wall", Span>> = {
  trodden: [", ", "faint"],
  wall: ["▒▒", "faint"],
};

/** All but the bottom two rows, which are for the command line and the keys. */
export class DoomScreen {
  readonly #run: Seen<"doom">;
  readonly #footsteps = new Footsteps();
  #talk: Line[] = [];
  #corner: Point | undefined;

  constructor(run: Seen<"doom">) {
    this.#run = run;
  }

  say(text: string, tone: Span[1]): void {
    this.#talk = [...this.#talk, ...paragraph(text, TALK_WIDTH, tone)].slice(-KEPT_TALK_ROWS);
  }

  /** Give it every step, the first too. */
  show({ command, frame }: Step<"doom">): void {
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
    drawLines(canvas, MAP_BOX_WIDTH + 1, 1, this.#talk.slice(-height));
  }

  #drawMap(canvas: Canvas, size: Point): void {
    const { view } = this.#run.frame;
    const corner = follow(this.#corner, size, view.known, view.player);
    this.#corner = corner;
    for (let y = 0; y < size.y; y++) {
      for (let x = 0; x < size.x; x++) {
        const point = { x: corner.x + x, y: corner.y + y };
        canvas.write(1 + 2 * x, 2 + y, ...(this.#walkerAt(point) ?? this.#terrainAt(point)));
      }
    }
  }

  #walkerAt(point: Point): Span | undefined {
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
