// The level as the player knows it.

import { type Point, samePoint } from "../../../engine/grid.js";
import { healthTone, type Span, type Tone } from "../../../kit/play/tones.js";
import type { Canvas } from "../../../kit/terminal/screen/canvas.js";
import { isAttack, tileOf } from "../frame/reading.js";
import { GRID } from "../frame/terrain.js";
import type { RogueView } from "../frame/view.js";
import { itemsToDraw } from "../frame/wording/sights.js";
import { creatureTone, litTerrain } from "../play/appearance.js";

/** What a fleeing player looks for keeps its color in memory. The rest is dim. */
const REMEMBERED_TONES: Readonly<Partial<Record<Tone, Tone>>> = { exit: "good", shrine: "warning" };

export const OMEN: Span = ["%", "omen"];

export function drawMap(canvas: Canvas, top: number, view: RogueView): void {
  const visible = new Set(view.visible);
  const attacked = new Set<number>();
  const put = ({ x, y }: Point, [glyph, tone]: Span): void => {
    canvas.write(x, top + y, glyph, attacked.has(GRID.tileAt(x, y)) ? "danger" : tone);
  };
  const intents = view.creatures.flatMap(({ intent }) => intent ?? []);
  for (const { x, y } of intents.filter(isAttack).flatMap(({ tiles }) => tiles)) {
    attacked.add(GRID.tileAt(x, y));
  }

  view.map.forEach((row, y) => {
    [...row].forEach((terrain, x) => {
      const [glyph, tone] = litTerrain(terrain);
      const isLit = visible.has(GRID.tileAt(x, y));
      put({ x, y }, [glyph, isLit ? tone : (REMEMBERED_TONES[tone] ?? "faint")]);
    });
  });
  for (const item of itemsToDraw(view)) {
    put(item, [item.glyph, visible.has(tileOf(item)) ? "item" : "plain"]);
  }
  for (const at of intents.filter((intent) => !isAttack(intent)).flatMap(({ tiles }) => tiles)) {
    put(at, OMEN);
  }
  for (const creature of view.creatures) {
    put(creature, [creature.glyph, creatureTone(creature)]);
  }
  const { hp, maxHp } = view.player;
  put(view.player, ["@", healthTone(hp, maxHp) === "bad" ? "bad" : "player"]);
}

/** Arrows tell it from a marked tile where there is no color. They cover no one. */
export function pointAt(
  canvas: Canvas,
  top: number,
  view: RogueView,
  at: Point,
  glyph: string,
): void {
  canvas.write(at.x, top + at.y, glyph, "selected");
  const sides = [
    { x: at.x - 1, y: at.y, arrow: "→" },
    { x: at.x + 1, y: at.y, arrow: "←" },
  ];
  for (const side of sides) {
    if (![view.player, ...view.creatures].some((someone) => samePoint(someone, side))) {
      canvas.write(side.x, top + side.y, side.arrow, "title");
    }
  }
}
