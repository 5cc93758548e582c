// What is drawn over whatever screen is up.
import { ARROWS, type Key, noteOnUnused } from "../../play/keys.js";
import type { Canvas } from "./canvas.js";
import { drawFramed, paragraph, withKeys } from "./parts.js";

/** It lies over the screen's own text, so it does not stay. */
const NOTE_MILLISECONDS = 2500;

/** These come to the end of a list or a line, or have nothing to close, and that needs no word. */
const QUIET_KEYS: readonly Key[] = [...ARROWS.keys(), "pageup", "pagedown", "backspace", "escape"];

/** Tells of a key that did nothing: the picture after it is the one before. So no screen lists its keys. */
export class KeyNote {
  readonly #repaint: () => void;
  #picture: Canvas["cells"] = [];
  #pending: Key | undefined;
  #text = "";
  #timer: NodeJS.Timeout | undefined;

  constructor(repaint: () => void) {
    this.#repaint = repaint;
  }

  /** A screen has been given this key. With none, the next picture says nothing of the last. */
  expectAnswerTo(key: Key | undefined): void {
    this.#pending = key === undefined || QUIET_KEYS.includes(key) ? undefined : key;
    this.#text = key === undefined ? this.#text : "";
  }

  /** Over the screen's finished picture. */
  draw(canvas: Canvas): void {
    if (this.#pending !== undefined && this.#isSameAs(canvas)) {
      this.#show(noteOnUnused(this.#pending));
    }
    this.#pending = undefined;
    this.#picture = [...canvas.cells];
    canvas.writeRight(1, [[this.#text && ` ${this.#text} `, "selected"]]);
  }

  #isSameAs({ cells }: Canvas): boolean {
    return cells.every(({ text, tone }, index) => {
      const old = this.#picture[index];
      return text === old?.text && tone === old.tone;
    });
  }

  #show(text: string): void {
    this.#text = text;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#text = "";
      this.#repaint();
    }, NOTE_MILLISECONDS).unref();
  }
}

/** So that a key pressed for the game does not sweep it away unread. */
const WARNING_MILLISECONDS = 5000;
const MOST_LINES = 8;
const COMFORT = "Barrow goes on, and keeps trying. No earlier save is harmed.";

/** Says that the game cannot be stored, without stopping play. */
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
    if (key === "escape" || now - (this.#openedAt ?? 0) > WARNING_MILLISECONDS) {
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
