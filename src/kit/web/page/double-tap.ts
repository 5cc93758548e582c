// The second half of a double tap must not press what the first half has just brought up.
import { DOUBLE_TAP_MILLISECONDS } from "../../play/keys.js";

/** How far apart, in CSS pixels, the two may land. */
const SLACK = 30;

interface Tap {
  readonly x: number;
  readonly y: number;
  readonly target: Element | undefined;
  /** A button or a board that stays in place as its use changes tells so by `data-meaning`. */
  readonly meaning: string | null | undefined;
  liftedAt: number;
}

function tapAt(x: number, y: number): Tap {
  const hit = document.elementFromPoint(x, y);
  const target = hit?.closest("button, a, label, summary, canvas, dialog") ?? undefined;
  return { x, y, target, meaning: target?.getAttribute("data-meaning"), liftedAt: Infinity };
}

function isSlip(first: Tap, { clientX, clientY, timeStamp }: PointerEvent): boolean {
  const delay = timeStamp - first.liftedAt;
  if (delay < 0 || delay > DOUBLE_TAP_MILLISECONDS) {
    return false;
  }
  const { target, meaning } = tapAt(first.x, first.y);
  const isNear = Math.hypot(clientX - first.x, clientY - first.y) <= SLACK;
  return isNear && (target !== first.target || meaning !== first.meaning);
}

export function ignoreDoubleTaps(): void {
  let last: Tap | undefined;
  let isIgnoring = false;
  const hear = <Type extends "pointerdown" | "pointerup" | "click">(
    type: Type,
    listener: (event: WindowEventMap[Type]) => void,
  ): void => addEventListener(type, listener, { capture: true });
  const ignore = (event: Event): void => {
    event.preventDefault();
    event.stopPropagation();
  };

  hear("pointerdown", (event) => {
    isIgnoring = last !== undefined && isSlip(last, event);
    if (isIgnoring) {
      ignore(event);
    } else {
      last = tapAt(event.clientX, event.clientY);
    }
  });
  hear("pointerup", ({ timeStamp }) => {
    if (last && !isIgnoring) {
      last.liftedAt = timeStamp;
    }
  });
  // A click that a key makes has no count.
  hear("click", (event) => isIgnoring && event.detail > 0 && ignore(event));
}
