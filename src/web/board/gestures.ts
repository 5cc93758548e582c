// Turns the mouse and fingers on a board into taps, long presses, strokes and drags.
import { type Point, samePoint } from "../../engine/grid.js";
import type { Easel } from "./easel.js";

export interface Gestures {
  onTap?(tile: Point): void;
  /** By hovering, or by a long press. No tile, once the mouse has left. */
  onExamine?(tile: Point | undefined): void;
  /** The pointer is down on a tile. It came from `from`, unless the stroke begins here. */
  onStroke?: ((tile: Point, from: Point | undefined) => void) | undefined;
  /** Where a drag or the wheel would have the camera look. A board that takes strokes gets only the wheel. */
  onPan?(focus: Point): void;
}

const LONG_PRESS_MILLISECONDS = 400;
/** A finger that moves less than this, in CSS pixels, has stayed where it was. */
const WOBBLE = 10;

interface Press {
  readonly start: PointerEvent;
  last: PointerEvent;
  isTap: boolean;
  timer?: number;
}

export function listen(canvas: HTMLCanvasElement, easel: Easel, current: () => Gestures): void {
  let press: Press | undefined;
  let hovered: Point | undefined;

  const pan = (right: number, down: number): void => {
    if (easel.camera) {
      const { focus, tile } = easel.camera;
      current().onPan?.({ x: focus.x + right / tile, y: focus.y + down / tile });
    }
  };
  const hover = (tile: Point | undefined): void => {
    if (!tile || !hovered || !samePoint(tile, hovered)) {
      hovered = tile;
      current().onExamine?.(tile);
    }
  };

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || !event.isPrimary) {
      return;
    }
    const fresh: Press = { start: event, last: event, isTap: true };
    press = fresh;
    canvas.setPointerCapture(event.pointerId);
    current().onStroke?.(easel.tileUnder(event), undefined);
    if (event.pointerType !== "mouse") {
      fresh.timer = setTimeout(() => {
        fresh.isTap = false;
        current().onExamine?.(easel.tileUnder(event));
      }, LONG_PRESS_MILLISECONDS);
    }
  });

  canvas.addEventListener("pointermove", (event) => {
    if (event.pointerType === "mouse") {
      hover(easel.tileUnder(event));
    }
    if (press?.start.pointerId !== event.pointerId) {
      return;
    }
    const { start, last } = press;
    press.last = event;
    if (Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) > WOBBLE) {
      press.isTap = false;
      clearTimeout(press.timer);
    }
    const { onStroke } = current();
    if (onStroke) {
      onStroke(easel.tileUnder(event), easel.tileUnder(last));
    } else {
      pan(last.clientX - event.clientX, last.clientY - event.clientY);
    }
  });

  for (const type of ["pointerup", "pointercancel"] as const) {
    canvas.addEventListener(type, (event) => {
      if (press?.start.pointerId !== event.pointerId) {
        return;
      }
      clearTimeout(press.timer);
      if (press.isTap && type === "pointerup") {
        current().onTap?.(easel.tileUnder(event));
      }
      press = undefined;
    });
  }

  canvas.addEventListener(
    "pointerleave",
    ({ pointerType }) => pointerType === "mouse" && hover(undefined),
  );
  canvas.addEventListener("wheel", ({ deltaX, deltaY }) => pan(deltaX, deltaY), { passive: true });
  // Or the click that follows a tap would land on whatever dialog the tap has opened.
  canvas.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
  // A long press would bring up the browser's own menu.
  canvas.addEventListener("contextmenu", (event) => press && event.preventDefault());
}
