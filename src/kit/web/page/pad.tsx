import type { ComponentChildren, VNode } from "preact";
import { DIRECTION_NAMES, DIRECTIONS, type Direction } from "../../../engine/grid.js";
import { Control } from "./parts.js";

interface PadProps {
  onStep(direction: Direction): void;
  /** The button in its middle. */
  readonly children?: ComponentChildren;
}

export function Pad({ onStep, children }: PadProps): VNode {
  return (
    <div class="pad">
      {DIRECTIONS.map((direction) => (
        <Control key={direction} class={`arrow ${direction}`} onPress={() => onStep(direction)}>
          <span class="unseen">Move {DIRECTION_NAMES[direction]}</span>
        </Control>
      ))}
      {children}
    </div>
  );
}
