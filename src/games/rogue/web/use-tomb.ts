// Which tomb has its card shown: the one that was tapped, or else the one at hand.
import { useState } from "preact/hooks";
import type { Frame } from "../../../engine/game.js";
import { tileOf } from "../frame/reading.js";
import type { TombView } from "../frame/view.js";
import { tombAtHand } from "../play/tombs.js";
import type { Rogue } from "../types.js";

export interface ShownTomb {
  readonly tomb: TombView | undefined;
  /** The player has asked for it, and so it comes before any other card. */
  readonly isAsked: boolean;
  /** Until the next command. */
  show(tomb: TombView): void;
  /** Until the player has left it and come back. */
  hide(): void;
}

/** `isIdle` is false for a spectator and during a walk, when cards would flash by. */
export function useTomb(frame: Frame<Rogue>, isIdle: boolean): ShownTomb {
  const [asked, ask] = useState<{ tomb: TombView; frame: Frame<Rogue> }>();
  const [hidden, setHidden] = useState<number>();
  const atHand = tombAtHand(frame.view);
  const seal = atHand && tileOf(atHand);
  if (hidden !== undefined && hidden !== seal) {
    setHidden(undefined);
  }
  const isAsked = asked?.frame === frame;
  const unasked = isIdle && hidden !== seal ? atHand : undefined;
  return {
    tomb: isAsked ? asked.tomb : unasked,
    isAsked,
    show: (tomb) => ask({ tomb, frame }),
    hide() {
      ask(undefined);
      setHidden(seal);
    },
  };
}
