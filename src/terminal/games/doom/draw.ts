// Dungeon of Doom's screen: the map so far on the left, and commands with their replies on the right.
import { type Point, samePoint } from "../../../engine/grid.js";
import { counted, printable } from "../../../engine/text.js";
import { patchAt, UNSEEN } from "../../../games/doom/chart.js";
import { EXIT, FLOOR, GOLD, WALL } from "../../../games/doom/map/map.js";
import type { Frame, Run } from "../../../start.js";
import { follow } from "../../../ui/doom/camera.js";
import { Footsteps } from "../../../ui/doom/footsteps.js";
import type { Canvas, Line, Span } from "../../screen/canvas.js";
import { drawBox, drawLines, drawSeed, paragraph } from "../../screen/parts.js";
import { clip } from "../../screen/text.js";

const MAP_BOX_WIDTH = 54;
const TALK_WIDTH = 24;
const KEPT_TALK_ROWS = 40;

/** A tile is two columns wide, which makes it about square. */
const TERRAIN: Readonly<Record<string, Span>> = {
  [WALL]: ["██", "stone"],
  [FLOOR]: ["· ", "plain"],
  [GOLD]: ["G ", "gold"],
  [EXIT]: ["E ", "exit"],
};

const FELT: Readonly<Record<"trodden" | "wall", Span>> = {
  trodden: [", ", "faint"],
  wall: ["▒▒", "faint"],
};

const UNDERFOOT: Readonly<Record<string, Span>> = {
  [GOLD]: ["You stand on gold.", "gold"],
  [EXIT]: ["You stand on an exit.", "exit"],
};

/** All but the bottom two rows, which are for the command line and the keys. */
export class DoomScreen {
  readonly #run: Run<"doom">;
  readonly #footsteps = new Footsteps();
  #talk: Line[] = [];
  #corner: Point | undefined;

  constructor(run: Run<"doom">) {
    this.#run = run;
    this.#footsteps.note(run.frame);
  }

  say(text: string, tone: Span[1]): void {
    this.#talk = [...this.#talk, ...paragraph(text, TALK_WIDTH, tone)].slice(-KEPT_TALK_ROWS);
  }

  showTurn(command: string, frame: Frame<"doom">): void {
    this.#footsteps.note(frame);
    this.say(`> ${command}`, "key");
    for (const reply of frame.text) {
      this.say(reply, "plain");
    }
  }

  draw(canvas: Canvas): void {
    const height = canvas.height - 3;
    this.#drawStatus(canvas);
    drawBox(canvas, { x: 0, y: 1, width: MAP_BOX_WIDTH, height });
    this.#drawMap(canvas, { x: (MAP_BOX_WIDTH - 2) / 2, y: height - 2 });
    canvas.writeLine(2, height, this.#caption());
    drawLines(canvas, MAP_BOX_WIDTH + 1, 1, this.#talk.slice(-height));
  }

  drawEnding(canvas: Canvas): void {
    const { text, score, status } = this.#run.frame;
    const verdict = `${text.join(" ")} Score: ${score}`;
    this.draw(canvas);
    canvas.writeCentered(canvas.height - 2, [[verdict, status === "won" ? "exit" : "bad"]]);
  }

  #drawStatus(canvas: Canvas): void {
    const { frame, setup } = this.#run;
    const { gold } = frame.view;
    const goldToWin = frame.status === "playing" ? frame.view.goldToWin : setup.content.win;
    const end = canvas.writeLine(0, 0, [
      [clip(printable(setup.content.name), 26), "title"],
      ["   Gold ", "plain"],
      [`${gold} of ${goldToWin ?? "?"}`, "gold"],
      ["   Turn ", "plain"],
      [String(frame.turn), "strong"],
    ]);
    drawSeed(canvas, setup.seed, end);
  }

  #drawMap(canvas: Canvas, size: Point): void {
    const { view } = this.#run.frame;
    const corner = view.reveal
      ? follow(undefined, size, view.reveal, view.player)
      : follow(this.#corner, size, view.known, view.player);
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
    const hasPlayer = samePoint(view.player, point);
    if (view.reveal?.hunters.some((hunter) => samePoint(hunter, point))) {
      return [hasPlayer ? "PB" : "B ", "hunting"];
    }
    if (hasPlayer) {
      return ["P ", "player"];
    }
    const sighting = view.hunters.find((hunter) => samePoint(hunter, point));
    if (!sighting || view.reveal) {
      return undefined;
    }
    return sighting.turn === turn ? ["B ", "hunting"] : ["B?", "hostile"];
  }

  #terrainAt(point: Point): Span {
    const { known, reveal } = this.#run.frame.view;
    const seen = patchAt(known, point);
    const terrain = TERRAIN[reveal ? patchAt(reveal, point) : seen];
    if (terrain) {
      const isUnseenStone = seen === UNSEEN && terrain[1] !== "gold" && terrain[1] !== "exit";
      return isUnseenStone ? [terrain[0], "faint"] : terrain;
    }
    const felt = this.#footsteps.at(point);
    return felt && !reveal ? FELT[felt] : ["  ", "plain"];
  }

  /** What the P hides, and how old the last sighting is. */
  #caption(): Line {
    const { view, turn, status } = this.#run.frame;
    const notes: Span[] = [];
    const underfoot = UNDERFOOT[patchAt(view.known, view.player)];
    if (underfoot) {
      notes.push(underfoot);
    }
    const [sighting] = view.hunters;
    if (sighting) {
      const age = turn - sighting.turn;
      notes.push(
        age === 0
          ? ["The bot is near!", "bad"]
          : [`Bot seen ${counted(age, "turn")} ago.`, "plain"],
      );
    }
    return status === "playing" ? notes.map(([text, tone]) => [` ${text} `, tone]) : [];
  }
}
