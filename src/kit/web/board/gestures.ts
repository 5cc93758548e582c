// Turns the mouse and fingers on a board into taps, long presses, strokes, drags and pinches.
import { type Point, samePoint } from "../../../engine/grid.js";
import type { BoardRenderer } from "./renderer.js";

export interface Gestures {
  onTap?(tile: Point): void;
  /** By hovering, or by a long press. No tile, once the mouse has left. */
  onExamine?(tile: Point | undefined): void;
  onStroke?: ((from: Point, to: Point) => void) | undefined;
  /** A stroke is not meant if it turns out to begin a pinch, or the system takes it over. */
  onStrokeEnd?(isMeant: boolean): void;
  /** Where a drag, a pinch or the wheel would have the camera look. Where strokes are taken, a drag is one. */
  onPan?(focus: Point): void;
  /** Tiles are to grow by this factor. Gives the factor by which they will. */
  onZoom?(factor: number): number;
}

const LONG_PRESS_MILLISECONDS = 400;
/** A finger that moves less than this, in CSS pixels, has stayed where it was. */
const WOBBLE = 10;
/** How far the wheel turns, with Ctrl, to double the zoom. */
const WHEEL_PER_DOUBLING = 100;

/** One pointer alone. A second finger ends it for good, even if that lifts first. */
interface PointerPress {
  readonly start: PointerEvent;
  /** Where its stroke has got to. */
  reached: PointerEvent;
  isTap: boolean;
  timer?: number;
}

export function listen(
  canvas: HTMLCanvasElement,
  renderer: BoardRenderer,
  current: () => Gestures,
): void {
  /** The latest event of each pointer that is down. */
  const pointers = new Map<number, PointerEvent>();
  let press: PointerPress | undefined;
  /** The ratio of a tile's side to the fingers' spread, which a pinch keeps. */
  let grip = 1;
  let hovered: Point | undefined;

  /** What lay under one point of the window comes to lie under another. */
  const moveView = (from: Point, to: Point, zoom = 1): void => {
    if (renderer.camera) {
      const { focus, tile } = renderer.camera;
      const grown = tile * (current().onZoom?.(zoom) ?? 1);
      const box = canvas.getBoundingClientRect();
      const along = (axis: keyof Point, middle: number): number =>
        focus[axis] + (from[axis] - middle) / tile - (to[axis] - middle) / grown;
      current().onPan?.({
        x: along("x", box.x + box.width / 2),
        y: along("y", box.y + box.height / 2),
      });
    }
  };
  const tileSide = (): number => renderer.camera?.tile ?? 1;
  const takeGrip = (): void => {
    grip = tileSide() / handOf(pointers).spread;
  };
  const hover = (tile: Point | undefined): void => {
    if (!tile || !hovered || !samePoint(tile, hovered)) {
      hovered = tile;
      current().onExamine?.(tile);
    }
  };
  const stroke = (drawing: PointerPress, to: PointerEvent): void => {
    current().onStroke?.(renderer.tileUnder(drawing.reached), renderer.tileUnder(to));
    drawing.reached = to;
  };
  const endPress = (isMeant: boolean): void => {
    if (press) {
      clearTimeout(press.timer);
      press = undefined;
      current().onStrokeEnd?.(isMeant);
    }
  };
  const follow = (event: PointerEvent): void => {
    pointers.set(event.pointerId, event);
    canvas.setPointerCapture(event.pointerId);
    takeGrip();
  };
  const addFinger = (event: PointerEvent): void => {
    if (!event.isPrimary && [...pointers.values(), event].every(isFinger) && pointers.size > 0) {
      endPress(false);
      follow(event);
    }
  };

  canvas.addEventListener("pointerdown", (event) => {
    const isPalm = press && !isFinger(press.start) && isFinger(event);
    if (event.button !== 0 || !event.isPrimary || isPalm) {
      return;
    }
    endPress(false);
    pointers.clear();
    follow(event);
    // The second finger of a pinch may land beside the board, or on a card over it.
    addEventListener("pointerdown", addFinger);
    const fresh: PointerPress = { start: event, reached: event, isTap: true };
    press = fresh;
    if (event.pointerType === "mouse") {
      stroke(fresh, event);
    } else {
      fresh.timer = setTimeout(() => {
        fresh.isTap = false;
        current().onExamine?.(renderer.tileUnder(event));
      }, LONG_PRESS_MILLISECONDS);
    }
  });

  canvas.addEventListener("pointermove", (event) => {
    if (event.pointerType === "mouse") {
      hover(renderer.tileUnder(event));
    }
    if (!pointers.has(event.pointerId)) {
      return;
    }
    const before = handOf(pointers);
    pointers.set(event.pointerId, event);
    if (press && Math.hypot(event.x - press.start.x, event.y - press.start.y) > WOBBLE) {
      press.isTap = false;
      clearTimeout(press.timer);
    }
    if (!press || !current().onStroke) {
      const { middle, spread } = handOf(pointers);
      moveView(before.middle, middle, pointers.size > 1 ? (grip * spread) / tileSide() : 1);
    } else if (!press.isTap || event.pointerType === "mouse") {
      stroke(press, event);
    }
  });

  for (const type of ["pointerup", "pointercancel"] as const) {
    canvas.addEventListener(type, (event) => {
      if (!pointers.delete(event.pointerId)) {
        return;
      }
      takeGrip();
      if (pointers.size === 0) {
        removeEventListener("pointerdown", addFinger);
      }
      const lifted = type === "pointerup" ? press : undefined;
      if (lifted && lifted.reached === lifted.start) {
        stroke(lifted, lifted.start);
      }
      endPress(lifted !== undefined);
      if (lifted?.isTap) {
        current().onTap?.(renderer.tileUnder(event));
      }
    });
  }

  canvas.addEventListener(
    "pointerleave",
    ({ pointerType }) => pointerType === "mouse" && hover(undefined),
  );
  canvas.addEventListener(
    "wheel",
    (event) => {
      if (!event.ctrlKey) {
        moveView(event, { x: event.x - event.deltaX, y: event.y - event.deltaY });
      } else if (current().onZoom) {
        // A pinch on a touchpad comes as this, and would zoom the whole page.
        event.preventDefault();
        moveView(event, event, 2 ** (-event.deltaY / WHEEL_PER_DOUBLING));
      }
    },
    { passive: false },
  );
  // Or the click that follows a tap would land on whatever dialog the tap has opened.
  canvas.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
  // A long press would bring up the browser's own menu.
  canvas.addEventListener("contextmenu", (event) => pointers.size > 0 && event.preventDefault());
}

function isFinger({ pointerType }: PointerEvent): boolean {
  return pointerType === "touch";
}

/** The middle of the first two pointers, and how far apart they are. */
function handOf(pointers: ReadonlyMap<number, Point>): { middle: Point; spread: number } {
  const [first = { x: 0, y: 0 }, second = first] = pointers.values();
  return {
    middle: { x: (first.x + second.x) / 2, y: (first.y + second.y) / 2 },
    spread: Math.max(WOBBLE, Math.hypot(first.x - second.x, first.y - second.y)),
  };
}
