// The level as the player knows it.

import { type Point, samePoint, stepFrom } from "../../../engine/grid.js";
import { healthTone, type Span, type Tone } from "../../../kit/play/tones.js";
import type { Canvas } from "../../../kit/terminal/screen/canvas.js";
import { isAttack, tileOf } from "../frame/reading.js";
import { GRID } from "../frame/terrain.js";
import type { OwnLook, RogueView } from "../frame/view.js";
import { itemsToDraw } from "../frame/wording/sights.js";
import { guardsInGraves } from "../frame/wording/tombs.js";
import { creatureGlyph, itemGlyph, litTerrain } from "../play/appearance.js";
import { type RuneMove, stepsWithRunes } from "../play/runes.js";

/** What a fleeing player looks for keeps its color in memory. The rest is dim. */
const REMEMBERED_TONES: Readonly<Partial<Record<Tone, Tone>>> = {
  exit: "good",
  shrine: "warning",
  rune: "rune",
};

export const OMEN: Span = ["%", "omen"];

/** `aimed` are the moves of a rune that is being aimed. Otherwise the steps that would set one off are marked. */
export function drawMap(
  canvas: Canvas,
  top: number,
  view: RogueView,
  style: OwnLook,
  aimed?: readonly RuneMove[],
): void {
  const visible = new Set(view.visible);
  const attacked = new Set<number>();
  const reached = new Set((aimed ? tilesReachedBy(view, aimed) : runeSteps(view)).map(tileOf));
  const put = (at: Point, [glyph, tone, color]: Span): void => {
    const aim = reached.has(tileOf(at)) ? "aim" : undefined;
    const mark = attacked.has(tileOf(at)) ? "danger" : aim;
    canvas.write(at.x, top + at.y, glyph, mark ?? tone, mark ? undefined : color);
  };
  const intents = view.creatures.flatMap(({ intent }) => intent ?? []);
  for (const { x, y } of intents.filter(isAttack).flatMap(({ tiles }) => tiles)) {
    attacked.add(GRID.tileAt(x, y));
  }

  view.map.forEach((row, y) => {
    [...row].forEach((terrain, x) => {
      const [glyph, tone] = litTerrain(terrain);
      const isLit = visible.has(GRID.tileAt(x, y)) || terrain === "=";
      const color = tone === "wall" || tone === "floor" ? style.color : undefined;
      put({ x, y }, isLit ? [glyph, tone, color] : [glyph, REMEMBERED_TONES[tone] ?? "faint"]);
    });
  });
  for (const guard of guardsInGraves(view)) {
    put(guard, [guard.glyph, "buried", guard.color]);
  }
  for (const item of itemsToDraw(view)) {
    // A prize shows through its seal.
    const isBright = visible.has(tileOf(item)) || item.price === "seal";
    put(item, isBright ? itemGlyph(item) : [item.glyph, "plain"]);
  }
  for (const { to } of aimed ?? []) {
    put(to, ["@", "aim"]);
  }
  for (const at of intents.filter((intent) => !isAttack(intent)).flatMap(({ tiles }) => tiles)) {
    put(at, OMEN);
  }
  for (const creature of view.creatures) {
    put(creature, creatureGlyph(creature));
  }
  const { hp, maxHp } = view.player;
  put(view.player, ["@", healthTone(hp, maxHp) === "bad" ? "bad" : "player"]);
}

/** Where the moves would leave the player, and whom they would touch. */
export function tilesReachedBy(view: RogueView, moves: readonly RuneMove[]): Point[] {
  return moves.flatMap(({ to, hits }) => [
    ...(samePoint(to, view.player) ? [] : [to]),
    ...view.creatures.filter(({ id }) => hits.some((hit) => hit.id === id)),
  ]);
}

function runeSteps(view: RogueView): Point[] {
  return stepsWithRunes(view).flatMap(({ direction }) => {
    return direction ? [stepFrom(view.player, direction)] : [];
  });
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
