// "One more level, or turn back now?", as a table for whoever stands on the stairs down.
import type { RogueView } from "../frame/view.js";
import { terrainIn } from "../frame/wording/places.js";
import { describeKingBelow } from "../frame/wording/pursuit.js";
import { describeClimb, prospectAt } from "../frame/wording/stakes.js";
import type { Content } from "../types.js";

export type DescentRow = readonly [label: string, here: string | number, below: string | number];

export interface Descent {
  readonly title: string;
  readonly head: DescentRow;
  readonly rows: readonly DescentRow[];
  /** What the way out would hold from the level below, and if the player turned back now. */
  readonly climb: string;
  readonly climbFromHere: string;
  /** The king below, his rule and his prize. Empty if there is none. */
  readonly king: readonly string[];
}

/** Nothing, unless the player stands on stairs to a new depth. */
export function descentFrom(view: RogueView, content: Content): Descent | undefined {
  const depth = view.depth + 1;
  if (terrainIn(view, view.player) !== ">" || depth <= view.deepest) {
    return undefined;
  }
  const here = prospectAt(view, content, view.depth);
  const below = prospectAt(view, content, depth);
  return {
    title: `Down to depth ${depth}?`,
    head: ["A typical foe", "here", "below"],
    rows: [
      [" hits you for", here.damage, below.damage],
      [" blows to slay", here.blowsToSlay, below.blowsToSlay],
      [" experience", here.xp, below.xp],
      ["Wrath", view.wrath, view.wrath + 1],
    ],
    climb: describeClimb(view, content, view.wrath + 1, depth),
    climbFromHere: describeClimb(view, content),
    king: view.kingBelow ? describeKingBelow(view.kingBelow) : [],
  };
}
