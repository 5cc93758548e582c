// Small boxes of text beside the game: under the level if there is room, or else over its dullest corner.

import type { Point } from "../../../engine/grid.js";
import type { Span } from "../../../kit/play/tones.js";
import type { Canvas, Line } from "../../../kit/terminal/screen/canvas.js";
import { type Box, drawFramed } from "../../../kit/terminal/screen/parts.js";
import { tileOf } from "../frame/reading.js";
import { GRID } from "../frame/terrain.js";
import type { RogueView } from "../frame/view.js";
import { CONDITIONS_ROW, type ScreenLayout } from "./layout.js";

/** The narrowest always fits beside the circle of light. */
const WIDTHS = [GRID.width, 46, 38, 31];
const FRAME = { width: 4, height: 2 };
const LEAST_LOG_ROWS = 4;

/** What it costs to cover a tile. */
const COSTS = { unknown: 0, known: 1, notable: 30, lit: 100, topic: 2_000, vital: 100_000 };
/** And what each row of a card costs: long lines read best, and one that is left out is worst. */
const ROW_COSTS = { shown: 4, cut: 3_000 };

export interface Card {
  readonly title: Span;
  readonly footer?: Line;
  /** What it tells of, which no card should cover. */
  readonly about?: readonly Point[];
  /** It is left out if it would cover anything. */
  readonly isOptional?: boolean;
  lines(width: number): readonly Line[];
}

/** Lays the cards of one picture, so that none covers another. */
export class CardTable {
  readonly #canvas: Canvas;
  readonly #map: Box;
  readonly #view: RogueView;
  readonly #vital: readonly Point[];
  readonly #taken: Box[] = [];
  /** What any card so far tells of. */
  readonly #topics: Point[] = [];
  /** What the cards have left of the log's rows. */
  log: Box;

  /** `focus` is never covered. */
  constructor(canvas: Canvas, layout: ScreenLayout, view: RogueView, focus: readonly Point[]) {
    this.#canvas = canvas;
    this.#map = layout.map;
    this.#view = view;
    this.#vital = [view.player, ...focus];
    this.log = layout.log;
  }

  /** Starts at the card's line `from`. Gives the line after the last one shown, if any are left. */
  lay(card: Card, from = 0): number | undefined {
    this.#topics.push(...(card.about ?? []));
    const box = this.#underMap(card) ?? this.#overMap(card);
    if (
      card.isOptional &&
      box.y < this.#map.y + this.#map.height &&
      this.#costOf(box, this.#tileCosts()) > 0
    ) {
      return undefined;
    }
    const all = card.lines(box.width - FRAME.width).slice(from);
    const space = box.height - FRAME.height;
    const isCut = all.length > space;
    const lines: readonly Line[] = isCut
      ? [...all.slice(0, space - 1), [["… more", "faint"]]]
      : all;
    drawFramed(this.#canvas, box, { title: card.title, footer: card.footer, lines }, 0);
    this.#taken.push(box);
    return isCut ? from + space - 1 : undefined;
  }

  #underMap(card: Card): Box | undefined {
    const { log } = this;
    const height = heightOf(card, log.width);
    if (log.height - height < LEAST_LOG_ROWS) {
      return undefined;
    }
    this.log = { ...log, height: log.height - height };
    return { ...log, y: log.y + this.log.height, height };
  }

  #overMap(card: Card): Box {
    const top = CONDITIONS_ROW + 1;
    // The level's last row is left to the messages.
    const bottom = this.#map.y + this.#map.height - 1;
    const costs = this.#tileCosts();
    const choices = WIDTHS.flatMap((width) => {
      const wanted = heightOf(card, width);
      const height = Math.min(wanted, bottom - top);
      return [top, bottom - height].flatMap((y) => {
        return [GRID.width - width, 0].map((x) => {
          const box = { x, y, width, height };
          const rowsCost = height * ROW_COSTS.shown + (wanted - height) * ROW_COSTS.cut;
          return { box, cost: this.#costOf(box, costs) + rowsCost };
        });
      });
    });
    return choices.reduce((best, choice) => (choice.cost < best.cost ? choice : best)).box;
  }

  #tileCosts(): number[] {
    const { map, visible, items } = this.#view;
    const costs = [...map.join("")].map((terrain) => {
      if (terrain === " ") {
        return COSTS.unknown;
      }
      return "<>_&=".includes(terrain) ? COSTS.notable : COSTS.known;
    });
    const mark = (tiles: readonly number[], cost: number): void => {
      for (const tile of tiles) {
        costs[tile] = cost;
      }
    };
    mark(items.map(tileOf), COSTS.notable);
    mark(visible, COSTS.lit);
    mark(this.#topics.map(tileOf), COSTS.topic);
    mark(this.#vital.map(tileOf), COSTS.vital);
    return costs;
  }

  #costOf(box: Box, costs: readonly number[]): number {
    let sum = this.#taken.some((other) => overlap(box, other)) ? COSTS.vital / 2 : 0;
    for (let y = box.y; y < box.y + box.height; y++) {
      const start = GRID.tileAt(box.x, y - this.#map.y);
      sum += costs.slice(start, start + box.width).reduce((a, b) => a + b, 0);
    }
    return sum;
  }
}

function heightOf(card: Card, width: number): number {
  return card.lines(width - FRAME.width).length + FRAME.height;
}

function overlap(a: Box, b: Box): boolean {
  const isApartAcross = a.x + a.width <= b.x || b.x + b.width <= a.x;
  const isApartDown = a.y + a.height <= b.y || b.y + b.height <= a.y;
  return !isApartAcross && !isApartDown;
}
