// The map itself, and the tools that draw on it.
import type { VNode } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { clamp } from "../../engine/clamp.js";
import type { Problem } from "../../engine/errors.js";
import { type Point, samePoint, stepFrom } from "../../engine/grid.js";
import { capitalized } from "../../engine/text.js";
import { BOT, EXIT, FLOOR, GOLD, PLAYER, WALL } from "../../games/doom/map/map.js";
import { ARROWS, countStep } from "../../ui/keys.js";
import { PLAIN_STONE } from "../art/colors.js";
import { ICONS } from "../art/icons.js";
import { Board } from "../board/board.js";
import { overlooking } from "../board/cameras.js";
import type { Look, Mark, Scene } from "../board/scene.js";
import { Token } from "../board/token.js";
import { groundOf, TILES } from "../games/doom/scene.js";
import { useKeys } from "../page/keyboard.js";
import { announce } from "../page/notices.js";
import { Control, Stepper } from "../page/parts.js";
import { type Draft, sizeOf, stroked, tileOf } from "./draft.js";
import type { History } from "./history.js";

interface Tool {
  readonly name: string;
  readonly look: Look;
  /** The one without a tile moves the view. */
  readonly tile?: string;
}

const TOOLS: readonly Tool[] = [
  { name: "Wall", tile: WALL, look: { ...TILES[WALL], icon: ICONS.wall } },
  { name: "Floor", tile: FLOOR, look: { ...TILES[FLOOR], icon: ICONS.steps } },
  { name: "Gold", tile: GOLD, look: TILES[GOLD] },
  { name: "Exit", tile: EXIT, look: TILES[EXIT] },
  { name: "Player", tile: PLAYER, look: TILES[PLAYER] },
  { name: "Hunter", tile: BOT, look: TILES[BOT] },
  { name: "Pan", look: { glyph: "+", tone: "plain", icon: ICONS.take } },
];

const ZOOM_RANGE = { low: 1, high: 6 };

interface SheetProps {
  readonly history: History;
  readonly problems: readonly Problem[];
  edit(change: () => void): void;
}

export function Sheet({ history, problems, edit }: SheetProps): VNode {
  const draft = history.present;
  const size = sizeOf(draft);
  const [toolIndex, setTool] = useState(0);
  const [cursor, setCursor] = useState<Point>();
  const [focus, setFocus] = useState<Point>({ x: size.width / 2, y: size.height / 2 });
  const [zoom, setZoom] = useState(1);
  const gesture = useRef({});
  const scene = useMemo(() => sceneOf(draft, problems), [draft, problems]);
  const tile = TOOLS[toolIndex]?.tile;

  const paint = (to: Point, from: Point | undefined): void => {
    gesture.current = from ? gesture.current : {};
    edit(() =>
      history.change(stroked(history.present, from ?? to, to, tile ?? ""), gesture.current),
    );
  };
  const describe = (at: Point): string => {
    const name = TOOLS.find((tool) => tool.tile === history.present.rows[at.y]?.[at.x])?.name;
    return `${name}: column ${at.x + 1}, row ${at.y + 1}.`;
  };
  const stepZoom = (steps: number): void =>
    setZoom(clamp(zoom + steps, ZOOM_RANGE.low, ZOOM_RANGE.high));
  const within = ({ x, y }: Point): Point => ({
    x: clamp(x, 0, size.width - 1),
    y: clamp(y, 0, size.height - 1),
  });

  useKeys((key, { shiftKey }) => {
    const direction = ARROWS.get(key);
    const at = within(cursor ?? { x: 1, y: 1 });
    if (direction || key === " " || key === "enter") {
      const next = direction && cursor ? within(stepFrom(at, direction)) : at;
      if (tile && (shiftKey || !direction)) {
        paint(next, undefined);
      }
      setCursor(next);
      setFocus(next);
      announce(describe(next));
    } else if (TOOLS[Number(key) - 1]) {
      setTool(Number(key) - 1);
      announce(TOOLS[Number(key) - 1]?.name);
    } else if (countStep(key) !== 0) {
      stepZoom(countStep(key));
    } else {
      return false;
    }
    return true;
  });

  const pointed = cursor && samePoint(cursor, within(cursor)) ? cursor : undefined;
  const problemsHere = problems.filter(
    (problem) => pointed && samePoint(tileOf(problem) ?? { x: -1, y: -1 }, pointed),
  );
  return (
    <>
      <div class="tools">
        <div class="brushes">
          {TOOLS.map(({ name, look }, index) => (
            <Control
              key={name}
              aria-pressed={index === toolIndex}
              cap={String(index + 1)}
              onPress={() => setTool(index)}
            >
              <Token look={look} /> {name}
            </Control>
          ))}
        </div>
        <div class="buttons">
          <Control aria-disabled={!history.canUndo} onPress={() => edit(() => history.undo())}>
            Undo
          </Control>
          <Control aria-disabled={!history.canRedo} onPress={() => edit(() => history.redo())}>
            Redo
          </Control>
          <Stepper name="zoom" value={`×${zoom}`} onStep={stepZoom} />
        </div>
      </div>
      <div class="view">
        <Board
          label="The map. The arrows move a cursor over it, and Space paints."
          scene={scene}
          pointers={pointed ? [{ ...pointed, tone: "selected", shape: "ring" }] : []}
          camera={(room) => overlooking(room, size, focus, zoom)}
          gestures={{ onStroke: tile ? paint : undefined, onExamine: setCursor, onPan: setFocus }}
        />
        <div class="prompts">
          {problemsHere.map(({ message }) => (
            <p key={message} class="card">
              {capitalized(message)}.
            </p>
          ))}
        </div>
      </div>
      <p class="note for-keys guide">
        Drag to paint, or move with the arrows and paint with <kbd>Space</kbd> or <kbd>Shift</kbd>.{" "}
        {pointed && describe(pointed)}
      </p>
    </>
  );
}

function sceneOf({ rows }: Draft, problems: readonly Problem[]): Scene {
  const marks = problems.flatMap((problem): Mark[] => {
    const at = tileOf(problem);
    return at
      ? [{ ...at, shape: "wash", tone: problem.level === "error" ? "danger" : "warning" }]
      : [];
  });
  return {
    place: "the sheet",
    stone: PLAIN_STONE,
    groundAt: ({ x, y }) => groundOf(rows[y]?.[x]),
    pieces: [],
    marks,
  };
}
