// The map itself, and the tools that draw on it.
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Problem } from "../../../../engine/errors.js";
import { type Point, samePoint, stepFrom } from "../../../../engine/grid.js";
import { clamp } from "../../../../engine/math.js";
import { capitalized } from "../../../../engine/text.js";
import { ARROWS, countStep } from "../../../../kit/play/keys.js";
import { PLAIN_STONE } from "../../../../kit/web/art/colors.js";
import { ICONS } from "../../../../kit/web/art/icons.js";
import { Board } from "../../../../kit/web/board/board.js";
import { overlooking } from "../../../../kit/web/board/camera.js";
import type { Appearance, Mark, Scene } from "../../../../kit/web/board/scene.js";
import { Token } from "../../../../kit/web/board/token.js";
import { useKeys } from "../../../../kit/web/page/keyboard.js";
import { announce } from "../../../../kit/web/page/notices.js";
import { Control, Stepper } from "../../../../kit/web/page/parts.js";
import { BOT, EXIT, FLOOR, GOLD, PLAYER, WALL } from "../../content/map/map.js";
import { groundOf, TILES } from "../scene.js";
import { type Draft, sizeOf, stroked, tileOf } from "./draft.js";
import type { Workspace } from "./workspace.js";

interface Tool {
  readonly name: string;
  readonly look: Appearance;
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

interface MapCanvasProps {
  readonly workspace: Workspace;
  readonly problems: readonly Problem[];
}

export function MapCanvas({ workspace, problems }: MapCanvasProps): VNode {
  const { draft } = workspace;
  const size = sizeOf(draft);
  const [toolIndex, setTool] = useState(0);
  const [cursor, setCursor] = useState<Point>();
  const [examined, setExamined] = useState<Point>();
  const [focus, setFocus] = useState<Point>({ x: size.width / 2, y: size.height / 2 });
  const [zoom, setZoom] = useState(1);
  const scene = useMemo(() => sceneOf(draft, problems), [draft, problems]);
  const tile = TOOLS[toolIndex]?.tile;

  const paint = (from: Point, to: Point): void => {
    workspace.preview(stroked(workspace.draft, from, to, tile ?? ""));
    setCursor(to);
    setExamined(undefined);
  };
  const describe = (at: Point): string => {
    const tool = TOOLS.find(({ tile }) => tile === workspace.draft.rows[at.y]?.[at.x]);
    return `${tool?.name ?? "Old item"}: column ${at.x + 1}, row ${at.y + 1}.`;
  };
  const zoomTo = (wanted: number): number => {
    const allowed = clamp(wanted, ZOOM_RANGE.low, ZOOM_RANGE.high);
    setZoom(allowed);
    return allowed;
  };
  const stepZoom = (steps: number): unknown =>
    zoomTo((steps > 0 ? Math.floor(zoom) : Math.ceil(zoom)) + steps);
  const within = ({ x, y }: Point): Point => ({
    x: clamp(x, 0, size.width - 1),
    y: clamp(y, 0, size.height - 1),
  });

  const pointed = [examined, cursor].find((at) => at && samePoint(at, within(at)));

  useKeys((key, { shiftKey }) => {
    const direction = ARROWS.get(key);
    const at = within(pointed ?? { x: 1, y: 1 });
    if (direction || key === " " || key === "enter") {
      const next = direction && pointed ? within(stepFrom(at, direction)) : at;
      if (tile && (shiftKey || !direction)) {
        workspace.change(stroked(workspace.draft, next, next, tile));
      }
      setCursor(next);
      setExamined(undefined);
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

  const problemsHere = problems.filter(
    (problem) => pointed && samePoint(tileOf(problem, draft) ?? { x: -1, y: -1 }, pointed),
  );
  return (
    <>
      <div class="tools" onPointerDownCapture={leaveField}>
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
          <Control aria-disabled={!workspace.canUndo} onPress={() => workspace.undo()}>
            Undo
          </Control>
          <Control aria-disabled={!workspace.canRedo} onPress={() => workspace.redo()}>
            Redo
          </Control>
          <Stepper name="zoom" value={`×${Number(zoom.toFixed(1))}`} onStep={stepZoom} />
        </div>
      </div>
      <div class="view" onPointerDownCapture={leaveField}>
        <Board
          label="The map. The arrows move a cursor over it, and Space paints."
          scene={scene}
          pointers={pointed ? [{ ...pointed, tone: "selected", shape: "ring" }] : []}
          camera={(room) => overlooking(room, size, focus, zoom)}
          gestures={{
            onStroke: tile ? paint : undefined,
            onStrokeEnd: (isMeant) => workspace.endPreview(isMeant),
            onExamine: setExamined,
            onPan: setFocus,
            onZoom: (factor) => zoomTo(zoom * factor) / zoom,
          }}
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

/** The tools and the map take no focus, so a field would keep it, and Space would type there. */
function leaveField(): void {
  document.querySelector<HTMLElement>("input:focus")?.blur();
}

function sceneOf(draft: Draft, problems: readonly Problem[]): Scene {
  const marks = problems.flatMap((problem): Mark[] => {
    const at = tileOf(problem, draft);
    return at
      ? [{ ...at, shape: "wash", tone: problem.level === "error" ? "danger" : "warning" }]
      : [];
  });
  return {
    place: "the sheet",
    stone: PLAIN_STONE,
    groundAt: ({ x, y }) => {
      const tile = draft.rows[y]?.[x];
      return tile ? (groundOf(tile) ?? { surface: "floor", glyph: tile, tone: "item" }) : undefined;
    },
    pieces: [],
    marks,
  };
}
