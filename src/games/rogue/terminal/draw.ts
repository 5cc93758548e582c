// The roguelike's main screen, put together from its parts.
import type { Point } from "../../../engine/grid.js";
import { printable } from "../../../engine/text.js";
import { type Canvas, type Line, lineWidth } from "../../../kit/terminal/screen/canvas.js";
import { keyHint, paragraph, withKeys } from "../../../kit/terminal/screen/parts.js";
import { clip } from "../../../kit/terminal/screen/text.js";
import type { Moment, RogueView } from "../frame/view.js";
import { summarizeTerms } from "../frame/wording/terms.js";
import { styleLook } from "../play/appearance.js";
import { isWound } from "../play/hero.js";
import type { Journal } from "../play/journal.js";
import type { Bindings } from "../play/keys.js";
import type { Aim } from "../play/runes.js";
import { drawBottomRow } from "./bottom-row.js";
import { type Card, CardTable } from "./cards.js";
import { CONDITIONS_ROW, layOut, type ScreenLayout } from "./layout.js";
import { drawMap, tilesReachedBy } from "./map.js";
import { busyTurnCard, drawMessages } from "./messages.js";
import { drawSidePanel } from "./panel.js";
import { placeCard } from "./place-cards.js";
import { aimCard, aimPrompt } from "./rune-cards.js";
import { statesRow } from "./states.js";
import { statusLine } from "./status.js";
import { trialCard } from "./trials/cards.js";

const SEED_WIDTH = 30;

/** What lies over the game for a moment. */
export interface Overlay {
  readonly hint?: string | undefined;
  readonly aim?: Aim | undefined;
  /** In place of the cards that would be there. */
  readonly cards?: readonly Card[];
  readonly canRewind?: boolean;
  /** In place of the bottom row. */
  readonly prompt?: Line | undefined;
}

/** The status, the level and the side panel. It leaves the log's rows and the bottom row free. */
export function drawLevel(canvas: Canvas, { frame, setup }: Journal, aim?: Aim): ScreenLayout {
  const { view } = frame;
  const layout = layOut(canvas);
  canvas.writeLine(0, 0, statusLine(frame, canvas.width));
  drawMap(canvas, layout.map.y, view, styleLook(setup.content, view), aim?.moves);
  drawStates(canvas, layout, view, setup.seed);
  if (layout.panel) {
    drawSidePanel(canvas, layout.panel, frame, setup.content);
  }
  return layout;
}

/** The row may lie over the level's top wall, of which it leaves no scraps. The seed takes what is left. */
function drawStates(canvas: Canvas, { map }: ScreenLayout, view: RogueView, seed: string): void {
  const { left, right } = statesRow(view, map.width);
  const seedLine: Line = [[`  Seed ${clip(printable(seed), SEED_WIDTH)}`, "faint"]];
  const withSeed = view.trial ? right : [...right, ...seedLine];
  const end = lineWidth([...left, ...withSeed]) + 2 <= map.width ? withSeed : right;
  const start = map.width - lineWidth(end);
  const wall = map.y === CONDITIONS_ROW ? (view.map[0] ?? "") : "";
  if (wall.slice(0, lineWidth(left)).trim() || wall.slice(start - 1).trim()) {
    canvas.write(0, CONDITIONS_ROW, " ".repeat(map.width));
  }
  canvas.writeLine(0, CONDITIONS_ROW, left);
  canvas.writeLine(start - 1, CONDITIONS_ROW, [[" ", "plain"], ...end]);
}

export function drawGame(
  canvas: Canvas,
  journal: Journal,
  bindings: Bindings,
  overlay: Overlay = {},
): void {
  const { frame, log, setup } = journal;
  const { view } = frame;
  const { hint, aim, prompt = aim && aimPrompt(view, aim) } = overlay;
  const layout = drawLevel(canvas, journal, aim);
  const marks = view.creatures.flatMap(({ intent }): readonly Point[] => intent?.tiles ?? []);
  const reached = tilesReachedBy(view, aim?.moves ?? []);
  const table = new CardTable(canvas, layout, view, [...view.creatures, ...marks, ...reached]);
  const card = aim ? aimCard(aim, bindings) : placeCard(view, setup.content);
  const task = openingCard(frame, overlay.canRewind ? bindings : undefined);
  const cards = overlay.cards ?? [
    aim ? undefined : task,
    card,
    hint === undefined ? undefined : hintCard(hint),
  ];
  for (const shown of cards.filter((each) => each !== undefined)) {
    table.lay(shown);
  }
  // What makes a quiet turn long is what the place's card says better.
  const isTold = overlay.cards || aim || (card && !frame.events.some(isWound));
  const busyTurn = !isTold && busyTurnCard(log, table.log);
  if (busyTurn) {
    table.lay(busyTurn);
  }
  drawMessages(canvas, table.log, view, log, moreBy(bindings));
  if (prompt) {
    canvas.writeLine(0, canvas.height - 1, prompt);
  } else {
    drawBottomRow(canvas, frame, bindings);
  }
}

export function moreBy(bindings: Bindings): Line {
  return [["(", "faint"], ...keyHint(bindings.label("log"), "for more) ", "faint")];
}

/** A trial's task, or on the first turn the rules of the hero and the oaths. */
function openingCard(moment: Moment, bindings?: Bindings): Card | undefined {
  const { view, turn } = moment;
  if (view.trial) {
    return trialCard(moment, view.trial, bindings);
  }
  const terms = turn === 0 ? summarizeTerms(view).join(" ") : "";
  return terms
    ? { title: ["This game", "title"], lines: (width) => paragraph(terms, width) }
    : undefined;
}

function hintCard(hint: string): Card {
  return {
    title: ["Hint", "key"],
    footer: withKeys("`Esc` close", "faint"),
    lines: (width) => paragraph(hint, width),
  };
}

/** For a screen where no key opens the log. */
export function drawWatched(canvas: Canvas, journal: Journal): void {
  const { frame } = journal;
  const { view } = frame;
  const table = new CardTable(canvas, drawLevel(canvas, journal), view, view.creatures);
  const opening = openingCard(frame);
  if (opening) {
    table.lay(opening);
  }
  drawMessages(canvas, table.log, view, journal.log, [["… ", "faint"]]);
}
