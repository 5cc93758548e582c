// The drawing itself, and the tools that draw on it.
import { useSignalEffect } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Point, samePoint, stepFrom } from "../../../engine/grid.js";
import { clamp } from "../../../engine/math.js";
import { capitalized } from "../../../engine/text.js";
import { ARROWS, countStep } from "../../play/keys.js";
import { ICONS } from "../art/icons.js";
import { Board } from "../board/board.js";
import { overlooking } from "../board/camera.js";
import type { Appearance, Mark, Scene } from "../board/scene.js";
import { Token } from "../board/token.js";
import { useKeys } from "../page/keyboard.js";
import { announce } from "../page/notices.js";
import { Control, Stepper } from "../page/parts.js";
import type { Flaw } from "./kind.js";
import { type Sheet, sizeOf, strokeBetween, tileAt } from "./sheet.js";
import type { Workspace } from "./workspace.js";

/** A kind of tile, as the editor shows it. */
export interface Swatch {
  readonly name: string;
  readonly look: Appearance;
  /** Its figures and rules. */
  readonly about?: readonly string[];
}

export interface Brush<Draft> extends Swatch {
  readonly id: string;
  /** The one without this moves the view. */
  paint?(draft: Draft, at: Point): Draft;
}

const PAN = {
  id: "pan",
  name: "Pan",
  look: { glyph: "+", tone: "plain", icon: ICONS.take },
} as const;

const ZOOM_RANGE = { low: 1, high: 6 };
const NUMBER_KEYS = 9;

interface CanvasProps<Draft extends Sheet> {
  readonly workspace: Workspace<Draft>;
  readonly scene: Scene;
  readonly flaws: readonly Flaw[];
  readonly brushes: readonly Brush<Draft>[];
  /** The id of the brush in hand. Without it, that is the first. */
  readonly chosen: string | undefined;
  onChoose(id: string): void;
  swatchOf(tile: string): Omit<Swatch, "look">;
  /** Further buttons, before Undo. */
  readonly children?: ComponentChildren;
}

export function Canvas<Draft extends Sheet>(props: CanvasProps<Draft>): VNode {
  const { workspace, flaws, onChoose } = props;
  const size = sizeOf(workspace.draft);
  const brushes: readonly Brush<Draft>[] = [...props.brushes, PAN];
  const brush = brushes.find(({ id }) => id === props.chosen) ?? brushes[0];
  const dab = brush?.paint;
  const [cursor, setCursor] = useState<Point>();
  const [examined, setExamined] = useState<Point>();
  const [focus, setFocus] = useState<Point>({ x: size.width / 2, y: size.height / 2 });
  const [zoom, setZoom] = useState(1);
  const scene = useMemo(() => ({ ...props.scene, marks: marksOf(flaws) }), [props.scene, flaws]);

  const paint = (from: Point, to: Point): void => {
    const stroke = strokeBetween(from, to);
    workspace.preview(stroke.reduce((draft, at) => dab?.(draft, at) ?? draft, workspace.draft));
    setCursor(to);
    setExamined(undefined);
  };
  const swatchAt = (at: Point) => props.swatchOf(tileAt(workspace.draft, at) ?? "");
  const describe = (at: Point): string =>
    `${swatchAt(at).name}: column ${at.x + 1}, row ${at.y + 1}.`;
  const goTo = (at: Point): void => {
    setCursor(at);
    setExamined(undefined);
    setFocus(at);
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
    const numbered = brushes[Number(key) - 1];
    const at = within(pointed ?? { x: 1, y: 1 });
    if (direction || key === " " || key === "enter") {
      const next = direction && pointed ? within(stepFrom(at, direction)) : at;
      if (dab && (shiftKey || !direction)) {
        workspace.change(dab(workspace.draft, next));
      }
      goTo(next);
      announce(describe(next));
    } else if (numbered) {
      onChoose(numbered.id);
      announce(numbered.name);
    } else if (countStep(key) !== 0) {
      stepZoom(countStep(key));
    } else {
      return false;
    }
    return true;
  });

  useSignalEffect(() => {
    const sought = workspace.sought.value;
    if (sought) {
      goTo(sought);
    }
  });

  const flawsHere = flaws.filter(({ at }) => at && pointed && samePoint(at, pointed));
  const studied = examined && examined === pointed ? swatchAt(examined) : undefined;
  return (
    <>
      <div class="tools" onPointerDownCapture={leaveField}>
        <Brushes brushes={brushes} chosen={brush?.id} onChoose={onChoose} />
        <div class="buttons">
          {props.children}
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
            onStroke: dab ? paint : undefined,
            onStrokeEnd: (isMeant) => workspace.endPreview(isMeant),
            onExamine: setExamined,
            onPan: setFocus,
            onZoom: (factor) => zoomTo(zoom * factor) / zoom,
          }}
        />
        <div class="prompts">
          {studied?.about && (
            <p class="card">
              <b class="lead">{studied.name}.</b> {studied.about.join(" ")}
            </p>
          )}
          {flawsHere.map(({ message }) => (
            <p key={message} class="card">
              {capitalized(message).replace(/(?<![.?])$/, ".")}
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

function Brushes(props: {
  brushes: readonly (Swatch & { id: string })[];
  chosen: string | undefined;
  onChoose(id: string): void;
}): VNode {
  const { brushes, chosen, onChoose } = props;
  const strip = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const button = strip.current?.querySelector('[aria-pressed="true"]');
    button?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [chosen]);
  return (
    <div class="brushes" ref={strip}>
      {brushes.map(({ id, name, look, about = [] }, index) => (
        <Control
          key={id}
          aria-pressed={id === chosen}
          title={about.join(" ")}
          cap={index < NUMBER_KEYS ? String(index + 1) : undefined}
          onPress={() => onChoose(id)}
        >
          <Token look={look} /> {name}
        </Control>
      ))}
    </div>
  );
}

/** The tools and the map take no focus, so a field would keep it, and Space would type there. */
function leaveField(): void {
  document.querySelector<HTMLElement>(":is(input, select, textarea):focus")?.blur();
}

function marksOf(flaws: readonly Flaw[]): Mark[] {
  return flaws.flatMap(({ at, level }): Mark[] => {
    return at ? [{ ...at, shape: "wash", tone: level === "error" ? "danger" : "warning" }] : [];
  });
}
