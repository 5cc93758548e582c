// "One more level, or turn back now?", as a table for whoever stands on the stairs down.
import type { RogueView } from "../../../games/rogue/frame.js";
import type { Content } from "../../../games/rogue/types.js";
import { terrainIn } from "../../../games/rogue/wording/places.js";
import { describeClimb, prospectAt } from "../../../games/rogue/wording/stakes.js";
import type { Line } from "../../screen/canvas.js";
import { paragraph } from "../../screen/parts.js";
import type { Card } from "./cards.js";

const LABEL_WIDTH = 15;
const FIGURE_WIDTH = 6;

/** Nothing, unless the player stands on stairs to a new depth. */
export function descentCard(view: RogueView, content: Content): Card | undefined {
  const depth = view.depth + 1;
  if (terrainIn(view, view.player) !== ">" || depth <= view.deepest) {
    return undefined;
  }
  const here = prospectAt(view, content, view.depth);
  const below = prospectAt(view, content, depth);
  return {
    title: [`Down to depth ${depth}?`, "title"],
    lines: (width) => [
      row("A typical foe", "here", "below"),
      row(" hits you for", here.damage, below.damage),
      row(" blows to slay", here.blowsToSlay, below.blowsToSlay),
      row(" experience", here.xp, below.xp),
      row("Wrath", view.wrath, view.wrath + 1),
      ...paragraph(describeClimb(content, view.wrath + 1), width),
    ],
  };
}

function row(label: string, here: string | number, below: string | number): Line {
  return [
    [label.padEnd(LABEL_WIDTH), "plain"],
    [String(here).padStart(FIGURE_WIDTH), "plain"],
    [String(below).padStart(FIGURE_WIDTH), "strong"],
  ];
}
