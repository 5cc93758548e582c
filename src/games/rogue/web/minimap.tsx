import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Point } from "../../../engine/grid.js";
import type { Tone } from "../../../kit/play/tones.js";
import { COLORS } from "../../../kit/web/art/colors.js";
import { GRID } from "../frame/terrain.js";
import type { RogueView } from "../frame/view.js";
import { knownStairs, terrainIn } from "../frame/wording/places.js";
import { creatureTone, itemTone } from "../play/appearance.js";
import { floorOfTomb } from "./tomb-floors.js";

/** Each paints over those before it. */
const LAYERS: readonly (readonly [terrain: RegExp, color: string])[] = [
  [/#+/g, "#2b2735"],
  [/[^# :]+/g, "#6f6a80"],
  [/~+/g, "#3f78a3"],
  [/[\^=]+/g, COLORS.hazard],
  [/_+/g, COLORS.shrine],
  [/;+/g, COLORS.key],
];

const TOMB_FLOOR = "#8a3f58";

export function Minimap({
  view,
  onPoint,
}: {
  view: RogueView;
  onPoint?(tile: Point): void;
}): VNode {
  const terrain = useMemo(() => {
    return LAYERS.map(([kind, color]) => (
      <path key={color} d={outlineOf(view.map, kind)} fill={color} />
    ));
  }, [view.map]);
  const tombs = useMemo(() => {
    const tiles = view.tombs.flatMap((tomb) => [...floorOfTomb(view, tomb)]);
    return tiles.map((tile) => `M${GRID.x(tile)} ${GRID.y(tile)}h1v1h-1z`).join("");
  }, [view.tombs]);
  const dot = ({ x, y }: Point, radius: number, tone: Tone): VNode => (
    <circle cx={x + 0.5} cy={y + 0.5} r={radius} fill={COLORS[tone]} />
  );
  const arrow = (stairs: Point): VNode => {
    const down = terrainIn(view, stairs) === ">" ? 1 : -1;
    return (
      <path
        d={`M${stairs.x - 0.7} ${stairs.y + 0.5 - down}h2.4l-1.2 ${2 * down}z`}
        fill={COLORS.exit}
      />
    );
  };
  const point = (event: MouseEvent & { currentTarget: SVGSVGElement }): void => {
    const toTiles = event.currentTarget.getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toTiles);
    onPoint?.({ x: Math.floor(x), y: Math.floor(y) });
  };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: a keyboard walks by its own keys
    <svg
      class="minimap"
      viewBox={boxAround(view.map)}
      role="img"
      aria-label="Map of the level"
      onClick={point}
    >
      <g shape-rendering="crispEdges">
        {terrain}
        <path d={tombs} fill={TOMB_FLOOR} />
      </g>
      {view.items.map((item) => dot(item, 0.5, itemTone(item)))}
      {view.runestone && dot(view.runestone, 0.8, "rune")}
      {knownStairs(view).map(arrow)}
      {view.creatures.map((creature) =>
        dot(creature, creature.king ? 1.1 : 0.7, creatureTone(creature)),
      )}
      {dot(view.player, 0.9, "player")}
    </svg>
  );
}

/** What is known, so that the map is as large as it can be. */
function boxAround(rows: readonly string[]): string {
  const known = rows.filter((row) => row.trim() !== "");
  const left = Math.min(...known.map((row) => row.search(/\S/)));
  const right = Math.max(...known.map((row) => row.trimEnd().length));
  const top = rows.findIndex((row) => row.trim() !== "");
  const bottom = rows.findLastIndex((row) => row.trim() !== "") + 1;
  return `${left - 1} ${top - 1} ${right - left + 2} ${bottom - top + 2}`;
}

function outlineOf(rows: readonly string[], terrain: RegExp): string {
  const strips = rows.flatMap((row, y) => {
    return [...row.matchAll(terrain)].map(
      ({ index, 0: { length } }) => `M${index} ${y}h${length}v1h-${length}z`,
    );
  });
  return strips.join("");
}
