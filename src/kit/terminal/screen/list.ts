// A list with a selection, which scrolls to keep that in view.
import { clamp } from "../../../engine/math.js";
import type { Key } from "../../play/keys.js";
import type { Canvas, Line } from "./canvas.js";
import { scrollStep } from "./dialogs.js";
import { drawLines } from "./parts.js";

/** A row without an item is a heading, and cannot be selected. */
export interface ListRow<Item> {
  readonly item?: Item;
  line(isSelected: boolean): Line;
}

export class List<Item> {
  readonly #rows: readonly ListRow<Item>[];
  readonly #choices: readonly ListRow<Item>[];
  #index = 0;
  #top = 0;
  #height = 1;

  constructor(rows: readonly ListRow<Item>[], first?: Item) {
    this.#rows = rows;
    this.#choices = rows.filter(({ item }) => item !== undefined);
    this.#index = Math.max(
      0,
      this.#choices.findIndex(({ item }) => item === first),
    );
  }

  get selected(): Item | undefined {
    return this.#choices[this.#index]?.item;
  }

  onKey(key: Key): void {
    const ends = new Map([
      ["home", -this.#choices.length],
      ["end", this.#choices.length],
    ]);
    const step = ends.get(key) ?? scrollStep(key, this.#height) ?? 0;
    this.#index = clamp(this.#index + step, 0, Math.max(0, this.#choices.length - 1));
  }

  draw(canvas: Canvas, y: number, height: number): void {
    const selected = this.#choices[this.#index];
    const at = selected ? this.#rows.indexOf(selected) : 0;
    // The row above stays in view too, since it may be the heading.
    this.#top = clamp(this.#top, Math.max(0, at - height + 1), Math.max(0, at - 1));
    this.#height = height;
    const shown = this.#rows.slice(this.#top, this.#top + height);
    const lines = shown.map((row): Line => {
      const isSelected = row === selected;
      const pointer = row.item === undefined ? "" : `${isSelected ? ">" : " "} `;
      return [[pointer, "title"], ...row.line(isSelected)];
    });
    drawLines(canvas, 1, y, lines);
    const more = this.#rows.length - this.#top - shown.length;
    canvas.write(3, y + height, more > 0 ? "… more below" : "", "faint");
  }
}
