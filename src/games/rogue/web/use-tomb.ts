// Which tomb has its card shown: the one that was tapped, or else the one at hand.

import { useState } from "preact/hooks";
import type { Frame } from "../../../engine/game.js";
import { stepsApart } from "../../../engine/grid.js";
import { tileOf } from "../frame/reading.js";
import type { TombView } from "../frame/view.js";
import { tombAtHand } from "../play/tombs.js";
import type { Rogue } from "../types.js";

/** The card covers much of a small board, so it does not come up for one who only crosses the room. */
const NEAR_STEPS = 2;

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
  const faced = tombAtHand(frame.view);
  const isFar = faced?.sealed && stepsApart(faced, frame.view.player) > NEAR_STEPS;
  const atHand = isFar ? undefined : faced;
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
