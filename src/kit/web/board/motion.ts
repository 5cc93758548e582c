// Where everything is, a given time after a scene took the place of the last.
import { type Point, stepsApart } from "../../../engine/grid.js";
import type { HitEffect, Piece, PieceId, Scene } from "./scene.js";

const GLIDE_MILLISECONDS = 110;
const LUNGE_MILLISECONDS = 160;
const RISE_MILLISECONDS = 650;
/** The first picture already shows a move, so that a key is seen to work at once. */
const HEAD_START_MILLISECONDS = 16;
/** Anything farther is a jump. */
const LONGEST_GLIDE = 3;
const LUNGE_REACH = 0.35;

export interface RisingWords extends Point, Pick<HitEffect, "text" | "tone"> {
  /** From 0 to 1. */
  readonly age: number;
}

/** One picture's worth. */
export interface Pose {
  readonly focus: Point;
  readonly pieces: readonly Piece[];
  readonly words: readonly RisingWords[];
}

export class Motion {
  #scene: Scene | undefined;
  #focus: Point = { x: 0, y: 0 };
  #start = Number.NEGATIVE_INFINITY;
  /** Where the camera and each piece set out from. */
  #focusOrigin: Point | undefined;
  #origins = new Map<PieceId | undefined, Point>();
  #lunges = new Map<PieceId | undefined, Point>();
  #words: (Omit<RisingWords, "age"> & { start: number })[] = [];

  /** Without `isAnimated`, all is in place at once. */
  show(scene: Scene, focus: Point, now: number, isAnimated: boolean): void {
    if (!isAnimated || scene.place !== this.#scene?.place) {
      this.#start = Number.NEGATIVE_INFINITY;
      this.#words = [];
    } else if (scene !== this.#scene) {
      const before = this.#gliding(now);
      this.#focusOrigin = before.focus;
      this.#origins = new Map(before.pieces.map((piece) => [piece.id, piece]));
      this.#start = now - HEAD_START_MILLISECONDS;
      this.#strike(scene, now);
    }
    this.#scene = scene;
    this.#focus = focus;
  }

  isStill(now: number): boolean {
    return now - this.#start >= LUNGE_MILLISECONDS && this.#words.length === 0;
  }

  poseAt(now: number): Pose {
    const { focus, pieces } = this.#gliding(now);
    const progress = (now - this.#start) / LUNGE_MILLISECONDS;
    const thrust = progress < 1 ? Math.sin(Math.PI * progress) * LUNGE_REACH : 0;
    this.#words = this.#words.filter(({ start }) => now - start < RISE_MILLISECONDS);
    return {
      focus,
      pieces: pieces.map((piece) => {
        const { x = 0, y = 0 } = this.#lunges.get(piece.id) ?? {};
        return { ...piece, x: piece.x + x * thrust, y: piece.y + y * thrust };
      }),
      words: this.#words.map((words) => ({
        ...words,
        age: (now - words.start) / RISE_MILLISECONDS,
      })),
    };
  }

  #gliding(now: number): Omit<Pose, "words"> {
    const left = (1 - Math.min(1, (now - this.#start) / GLIDE_MILLISECONDS)) ** 2;
    const toward = (end: Point, origin: Point | undefined): Point => {
      const from = origin && stepsApart(origin, end) <= LONGEST_GLIDE ? origin : end;
      return { x: end.x + (from.x - end.x) * left, y: end.y + (from.y - end.y) * left };
    };
    return {
      focus: toward(this.#focus, this.#focusOrigin),
      pieces: (this.#scene?.pieces ?? []).map((piece) => {
        return piece.id === undefined
          ? piece
          : { ...piece, ...toward(piece, this.#origins.get(piece.id)) };
      }),
    };
  }

  #strike({ blows = [], pieces }: Scene, now: number): void {
    // One that was slain is only in the last scene.
    const placeOf = (id: PieceId): Point | undefined => {
      return pieces.find((piece) => piece.id === id) ?? this.#origins.get(id);
    };
    this.#lunges.clear();
    blows.forEach(({ attacker, target, text, tone }, index) => {
      const to = placeOf(target);
      const from = attacker === undefined ? undefined : placeOf(attacker);
      if (to && from) {
        const x = Math.sign(Math.round(to.x - from.x));
        this.#lunges.set(attacker, { x, y: Math.sign(Math.round(to.y - from.y)) });
      }
      if (to) {
        const earlier = blows.slice(0, index).filter((blow) => blow.target === target).length;
        this.#words.push({ x: to.x, y: to.y - earlier / 2, text, tone, start: now });
      }
    });
  }
}
