// Paints one picture of a scene, layer on layer.
import { type Direction, type Point, pointKey, stepFrom } from "../../../engine/grid.js";
import { healthTone } from "../../play/tones.js";
import { COLORS, NIGHT, ownColor } from "../art/colors.js";
import { surfaceSprite, VARIANTS } from "../art/masonry.js";
import { glyphSprite, iconSprite, ringSprite, writeOutlined } from "../art/sprites.js";
import type { Viewport } from "./camera.js";
import { castLight } from "./light.js";
import type { Pose, RisingWords } from "./motion.js";
import {
  type Appearance,
  type Ground,
  type Mark,
  type Piece,
  ringOf,
  type Scene,
} from "./scene.js";

const OPACITIES = {
  remembered: 0.42,
  landmark: 0.9,
  dimmest: 0.6,
  covered: 0.35,
  stale: 0.55,
  ghost: 0.7,
  wash: 0.42,
};

/** The share of a tile that a picture leaves to its ring, on each side. */
const RING_INSET = 0.12;

export class Painter {
  readonly #pen: CanvasRenderingContext2D;
  readonly #view: Viewport;
  readonly #isAscii: boolean;

  constructor(pen: CanvasRenderingContext2D, view: Viewport, isAscii: boolean) {
    this.#pen = pen;
    this.#view = view;
    this.#isAscii = isAscii;
  }

  paint(scene: Scene, pose: Pose, pointers: readonly Mark[]): void {
    const pen = this.#pen;
    const known = [...this.#view.tiles()].flatMap((point) => {
      const ground = scene.groundAt(point);
      return ground ? [{ point, ground, light: scene.lightAt?.(point) ?? 1 }] : [];
    });
    pen.fillStyle = NIGHT;
    pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
    if (!this.#isAscii) {
      for (const { point, ground } of known) {
        this.#paintSurface(scene, point, ground);
      }
      if (scene.lightAt) {
        castLight(pen, this.#view, known);
      }
    }
    this.#paintTrails(scene);
    const occupied = new Set(scene.pieces.map(pointKey));
    for (const { point, ground, light } of known) {
      const isCovered = occupied.has(pointKey(point));
      if (this.#isAscii ? !isCovered : ground.icon) {
        this.#paintAppearance(
          ground,
          point,
          isCovered ? OPACITIES.covered : opacityOf(ground, light),
        );
      }
    }
    const marks = [...(scene.marks ?? []), ...pointers];
    for (const mark of marks) {
      this.#paintMark(mark);
    }
    for (const piece of pose.pieces) {
      this.#paintPiece(piece);
    }
    for (const mark of marks) {
      this.#paintLabel(mark);
    }
    for (const words of pose.words) {
      this.#paintWords(words);
    }
  }

  #paintSurface(scene: Scene, point: Point, { surface }: Ground): void {
    const inFront = scene.groundAt(stepFrom(point, "s"))?.surface ?? "wall";
    const shown = surface === "wall" && inFront !== "wall" ? "face" : surface;
    const variant = (Math.imul(point.x * 73 + point.y * 1009, 2654435761) >>> 13) % VARIANTS;
    const { x, y } = this.#view.pixelOf(point);
    this.#pen.drawImage(surfaceSprite(shown, variant, scene.stone, this.#view.tile), x, y);
  }

  /** `scale` sizes it from the tile's top right corner. */
  #paintAppearance(look: Appearance, point: Point, opacity: number, scale = 1): void {
    const size = Math.ceil(this.#view.tile * scale);
    const { icon, glyph, tone } = look;
    const color = ownColor(look.color) ?? COLORS[tone];
    const ring = ringOf(look);
    const inset = ring ? Math.round(size * RING_INSET) : 0;
    const inner = size - 2 * inset;
    const picture =
      icon && !this.#isAscii ? iconSprite(icon, color, inner) : glyphSprite(glyph, color, inner);
    const { x, y } = this.#view.pixelOf(point);
    this.#pen.globalAlpha = opacity;
    const left = x + this.#view.tile - size;
    if (ring) {
      this.#pen.drawImage(ringSprite(COLORS[ring], size), left, y);
    }
    this.#pen.drawImage(picture, left + inset, y + inset);
    this.#pen.globalAlpha = 1;
  }

  #paintTrails({ trails = [] }: Scene): void {
    const pen = this.#pen;
    pen.lineWidth = Math.max(1, this.#view.tile / 8);
    pen.lineJoin = "round";
    trails.forEach(({ path, tone }, index) => {
      // The last runs a little apart from the others, so that it does not hide them.
      const shift = ((index === trails.length - 1 ? -1 : 1) * this.#view.tile) / 10;
      let at: Point = path;
      const lineToHere = (): void => {
        const { x, y } = this.#view.middleOf(at);
        pen.lineTo(x + shift, y + shift);
      };
      pen.beginPath();
      lineToHere();
      for (const direction of path.steps as Iterable<Direction>) {
        at = stepFrom(at, direction);
        lineToHere();
      }
      pen.strokeStyle = COLORS[tone];
      pen.stroke();
    });
  }

  #paintMark(mark: Mark): void {
    const pen = this.#pen;
    const { tile } = this.#view;
    const { x, y } = this.#view.pixelOf(mark);
    const edge = Math.max(1, Math.round(tile / 16));
    if (mark.shape === "wash") {
      pen.globalAlpha = OPACITIES.wash;
      pen.fillStyle = COLORS[mark.tone];
      pen.fillRect(x, y, tile, tile);
      pen.globalAlpha = 1;
    }
    pen.lineWidth = edge;
    pen.strokeStyle = COLORS[mark.tone];
    pen.strokeRect(x + edge / 2, y + edge / 2, tile - edge, tile - edge);
    if (mark.ghost) {
      this.#paintAppearance(
        mark.ghost,
        { x: mark.x - 0.12, y: mark.y + 0.12 },
        OPACITIES.ghost,
        0.76,
      );
    }
  }

  #paintLabel({ x, y, label, tone }: Mark): void {
    if (label) {
      const { tile } = this.#view;
      // A longer one shrinks to stay within its tile.
      const size = tile * Math.min(0.5, 1.5 / label.length);
      this.#pen.font = `bold ${size}px system-ui, sans-serif`;
      writeOutlined(
        this.#pen,
        label,
        COLORS[tone],
        this.#view.middleOf({ x, y: y + 0.3 }),
        tile / 6,
      );
    }
  }

  #paintPiece(piece: Piece): void {
    const { health = 1, scale = 1, badge } = piece;
    const corner = { x: piece.x + (scale - 1) / 2, y: piece.y - (scale - 1) };
    this.#paintAppearance(piece, corner, piece.isStale ? OPACITIES.stale : 1, scale);
    if (badge) {
      this.#paintAppearance(badge, { x: corner.x + 0.15, y: corner.y - 0.2 }, 1, 0.55);
    }
    if (health < 1) {
      const pen = this.#pen;
      const { tile } = this.#view;
      const { x, y } = this.#view.pixelOf({ x: piece.x + 0.1, y: piece.y + 0.92 });
      const [width, height] = [Math.round(tile * 0.8), Math.ceil(tile / 12)];
      pen.fillStyle = NIGHT;
      pen.fillRect(x - 1, y - 1, width + 2, height + 2);
      pen.fillStyle = COLORS[healthTone(health, 1)];
      pen.fillRect(x, y, Math.ceil(width * health), height);
    }
  }

  #paintWords({ x, y, text, tone, age }: RisingWords): void {
    const { tile } = this.#view;
    const middle = this.#view.middleOf({ x, y: y - 0.5 - age * 0.6 });
    this.#pen.font = `bold ${tile * 0.55}px system-ui, sans-serif`;
    this.#pen.globalAlpha = Math.min(1, 3 * (1 - age));
    writeOutlined(this.#pen, text, COLORS[tone], middle, tile / 7);
    this.#pen.globalAlpha = 1;
  }
}

function opacityOf({ isLandmark }: Ground, light: number): number {
  const { landmark, remembered, dimmest } = OPACITIES;
  const usual = light === 0 ? remembered : dimmest + (1 - dimmest) * light;
  return Math.max(usual, isLandmark ? landmark : 0);
}
