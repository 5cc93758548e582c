import type { Frozen } from "../../../engine/freeze.js";
import type { Frame } from "../../../engine/game.js";
import type { SmallContent } from "../content/schema.js";
import { chanceFrom } from "../frame/classic/odds.js";
import type { Classic } from "../types.js";

/** Little enough not to hold up a beat. */
const MOST_STEPS = 50_000_000;

/** Nothing, if the content is too large to work it out. */
export function chanceOfWinning(
  { status, view }: Frame<Classic>,
  content: Frozen<SmallContent>,
): number | undefined {
  if (status === "playing") {
    return chanceFrom(view, content, MOST_STEPS);
  }
  return status === "won" ? 1 : 0;
}

/** Only what is certain is shown as 0% or 100%. */
export function describeChance(chance: number): string {
  const ROUNDING_ERROR = 1e-12;
  if (chance < 0.001) {
    return chance === 0 ? "0%" : "under 0.1%";
  }
  if (chance > 0.999) {
    return chance > 1 - ROUNDING_ERROR ? "100%" : "over 99.9%";
  }
  return `${(chance * 100).toFixed(1)}%`;
}

/** Such as "up from 12.5%". Nothing, if the two read the same. */
export function describeShift(before: number, chance: number): string | undefined {
  const was = describeChance(before);
  return was === describeChance(chance)
    ? undefined
    : `${chance > before ? "up" : "down"} from ${was}`;
}
