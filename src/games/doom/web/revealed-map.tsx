// After the game: the whole map with the paths across it, in tiles that are large enough to read.
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { type Point, type Size, stepFrom } from "../../../engine/grid.js";
import { clamp } from "../../../engine/math.js";
import type { Seen } from "../../../engine/run.js";
import { countStep } from "../../../kit/play/keys.js";
import { Board } from "../../../kit/web/board/board.js";
import { fittingTile, keptOver } from "../../../kit/web/board/camera.js";
import type { Camera } from "../../../kit/web/board/scene.js";
import { stopHeldKey } from "../../../kit/web/page/held-key.js";
import { isTouchScreen, useKeys } from "../../../kit/web/page/keyboard.js";
import { Stepper } from "../../../kit/web/page/parts.js";
import { settings, ZOOMS } from "../../../kit/web/store/settings.js";
import type { Reveal } from "../frame/view.js";
import { directionOf } from "../play/keys.js";
import type { Doom } from "../types.js";
import { revealedScene } from "./scene.js";

/** In CSS pixels. A map is shown whole if its tiles can be `legible`, and otherwise in part. */
const TILE = { legible: 16, inPart: 24, most: 52 };
/** With more, a drag is slow to paint. */
const MOST_TILES_IN_VIEW = 15_000;
const UNMEASURED: Size = { width: 1, height: 1 };
const ZOOM_STEP = 1.5;
/** A key scrolls by this share of the board. */
const SCROLL_SHARE = 0.2;

interface RevealedMapProps {
  readonly game: Seen<Doom>;
  readonly reveal: Reveal;
  /** In a replay, + and - are for its speed. */
  readonly isReplay: boolean;
}

export function RevealedMap({ game, reveal, isReplay }: RevealedMapProps): VNode {
  const map = game.setup.content;
  const scene = useMemo(() => revealedScene(game, reveal), [game.frame]);
  const [room, setRoom] = useState<Size>(UNMEASURED);
  // It opens on the player, where the game was decided.
  const [focus, setFocus] = useState<Point>(scene.pieces[0] ?? reveal.origin);
  const [zoom, setZoom] = useState(1);
  // Or the key that walked into a hunter would scroll away from him.
  useLayoutEffect(() => (isReplay ? undefined : stopHeldKey()), []);

  const cameraIn = (board: Size): Camera => {
    const { least, usual, most } = tileSizes(board, map);
    return keptOver(board, map, { focus, tile: clamp(usual * zoom, least, most) });
  };
  const camera = cameraIn(room);
  const { least, usual, most } = tileSizes(room, map);
  const isCut = (side: keyof Size): boolean => map[side] * camera.tile > room[side];
  const hasTools = room !== UNMEASURED && (zoom !== 1 || usual > fittingTile(room, map));
  const zoomBy = (factor: number): number => {
    const tile = clamp(camera.tile * factor, least, most);
    setZoom(tile / usual);
    return tile / camera.tile;
  };
  const stepZoom = (steps: number): unknown => zoomBy(ZOOM_STEP ** steps);

  // Ahead of a replay, which keeps Left and Right only if the map has no use for them.
  useKeys(
    (key, { target }) => {
      if (!isReplay && countStep(key) !== 0) {
        stepZoom(countStep(key));
        return true;
      }
      const direction = directionOf(key);
      const side = direction === "e" || direction === "w" ? "width" : "height";
      if (!direction || !isCut(side) || (side === "height" && scrollsItself(target))) {
        return false;
      }
      const way = stepFrom({ x: 0, y: 0 }, direction);
      const tiles = Math.ceil((SCROLL_SHARE * room[side]) / camera.tile);
      setFocus({ x: camera.focus.x + way.x * tiles, y: camera.focus.y + way.y * tiles });
      return true;
    },
    { isFirst: true },
  );

  return (
    <div class="revealed">
      <div class="view">
        <Board
          label="The whole map, with the paths that were taken"
          scene={scene}
          camera={cameraIn}
          onResize={setRoom}
          gestures={{ onPan: setFocus, onZoom: zoomBy }}
        />
      </div>
      {hasTools && (
        <div class="map-tools">
          <p class="note">{isTouchScreen() ? "Drag to see more." : "Arrows scroll the map."}</p>
          <Stepper
            name="zoom"
            value={`${Math.round((100 * camera.tile) / usual)}%`}
            onStep={stepZoom}
          />
        </div>
      )}
    </div>
  );
}

function tileSizes(room: Size, map: Size): { least: number; usual: number; most: number } {
  const setting = ZOOMS[settings.value.tiles];
  const whole = Math.min(fittingTile(room, map), TILE.most);
  const usual = whole >= TILE.legible * setting ? whole : TILE.inPart * setting;
  const isVast = map.width * map.height > MOST_TILES_IN_VIEW;
  const affordable = isVast ? Math.sqrt((room.width * room.height) / MOST_TILES_IN_VIEW) : 0;
  return { least: Math.min(usual, Math.max(whole, affordable)), usual, most: TILE.most };
}

/** As the panel of the ending does, when it has the focus and is too long. */
function scrollsItself(target: EventTarget | null): boolean {
  return (
    target instanceof Element &&
    target.matches(".ending") &&
    target.scrollHeight > target.clientHeight
  );
}
