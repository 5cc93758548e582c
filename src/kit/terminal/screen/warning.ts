// Says that the game cannot be stored, over whatever screen is up, without stopping play.
import type { Key } from "../../play/keys.js";
import type { Canvas } from "./canvas.js";
import { drawFramed, paragraph, withKeys } from "./parts.js";

/** So that a key pressed for the game does not sweep it away unread. */
const READING_MILLISECONDS = 5000;
const MOST_LINES = 8;
const COMFORT = "Barrow goes on, and keeps trying. No earlier save is harmed.";

export class Warning {
  #lines: readonly string[] = [];
  /** When it was first shown in full. Nothing, once it has shrunk to a label. */
  #openedAt: number | undefined;

  /** With no lines, it goes away. */
  set(lines: readonly string[], now: number): void {
    const isNews = lines.some((line) => !this.#lines.includes(line));
    this.#lines = lines;
    this.#openedAt = isNews ? now : this.#openedAt;
  }

  notice(key: Key, now: number): void {
    if (key === "escape" || now - (this.#openedAt ?? 0) > READING_MILLISECONDS) {
      this.#openedAt = undefined;
    }
  }

  draw(canvas: Canvas): void {
    if (this.#lines.length === 0) {
      return;
    }
    if (this.#openedAt === undefined) {
      canvas.writeRight(1, [[" NOT SAVED ", "danger"]]);
      return;
    }
    const width = canvas.width - 4;
    const causes = this.#lines.flatMap((line) => paragraph(line, width)).slice(-MOST_LINES);
    const lines = [...causes, ...paragraph(COMFORT, width, "strong")];
    const box = { x: 0, y: 1, width: canvas.width, height: lines.length + 2 };
    drawFramed(
      canvas,
      box,
      { title: ["Warning", "bad"], lines, footer: withKeys("`Esc` close") },
      0,
    );
  }
}
