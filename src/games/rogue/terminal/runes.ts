// The rune screens: the three of a runestone, and the player's own.
import { clamp } from "../../../engine/math.js";
import { capitalized, printable } from "../../../engine/text.js";
import type { Key } from "../../../kit/play/keys.js";
import type { Span } from "../../../kit/play/tones.js";
import { type Line, lineWidth } from "../../../kit/terminal/screen/canvas.js";
import {
  PANEL_TEXT_WIDTH,
  scrollStep,
  selectionAfter,
} from "../../../kit/terminal/screen/dialogs.js";
import { drawPanel, menuItem, paragraph, withKeys } from "../../../kit/terminal/screen/parts.js";
import type { Draw, Terminal } from "../../../kit/terminal/screen/terminal.js";
import { clip } from "../../../kit/terminal/screen/text.js";
import type { RogueView, RuneFacts, RuneView } from "../frame/view.js";
import type { RunesDialog, RunestoneDialog } from "../play/dialogs.js";
import { type Bindings, bindingsIn } from "../play/keys.js";
import { chargesOf, isSpent, keyOfRune, movesOf, RUNE_USES, runeForKey } from "../play/runes.js";
import { listKey } from "./inventory.js";
import { moveLines } from "./rune-cards.js";

/** What a panel leaves of the smallest screen. */
const MOST_ROWS = 20;
const PAGE_SIZE = 9;
const NAME_WIDTH = 20;
const INDENT = 5;

/** The choice is for good, so a digit, which may be meant as a step, only selects. */
export async function chooseFromStone(
  terminal: Terminal,
  behind: Draw,
  { runes }: RunestoneDialog,
): Promise<RuneFacts | undefined> {
  const bindings = bindingsIn(terminal.settings);
  const rowsEach = Math.floor((MOST_ROWS - 1) / runes.length) - 1;
  let selected = 0;
  const loss = runes.length > 1 ? " The others are lost." : "";
  let warning = `You keep it for good.${loss}`;
  // Or the key that opened it would close it unread.
  terminal.stopHeldKey();
  for (;;) {
    const offers = runes.flatMap((rune, index) => {
      return [...offerLines(rune, index, index === selected).slice(0, rowsEach), []];
    });
    const key = await terminal.ask((canvas) => {
      behind(canvas);
      drawPanel(canvas, {
        title: ["Learn which rune?", "title"],
        lines: [...offers, [[warning, "warning"]]],
        footer: withKeys("`Arrows` or a `number` choose   `Enter` learn   `Esc` later"),
        textWidth: PANEL_TEXT_WIDTH,
      });
    });
    if (key === "enter" || closes(key, bindings)) {
      return key === "enter" ? runes[selected] : undefined;
    }
    selected = selectionAfter(
      /^\d$/.test(key) ? key : listKey(key, bindings),
      selected,
      runes.length,
    );
    if (key === String(selected + 1)) {
      warning = `Press Enter to learn it for good.${loss}`;
    }
  }
}

function offerLines(rune: RuneFacts, index: number, isSelected: boolean): Line[] {
  const width = PANEL_TEXT_WIDTH - INDENT;
  const title = menuItem(index + 1, clip(nameOf(rune), 2 * NAME_WIDTH), isSelected);
  const text = [...paragraph(rune.rule, width), ...paragraph(rune.description, width, "faint")];
  return [
    [...title, [` ${rune.family}, ${RUNE_USES[rune.use]}`, "rune"]],
    ...text.map((line): Line => [[" ".repeat(INDENT), "plain"], ...line]),
  ];
}

/** Gives the rune to invoke, or nothing if the player backs out. */
export async function chooseRune(
  terminal: Terminal,
  behind: Draw,
  dialog: RunesDialog,
): Promise<RuneView | undefined> {
  const bindings = bindingsIn(terminal.settings);
  const { view, runes } = dialog;
  terminal.stopHeldKey();
  let selected = Math.max(
    0,
    runes.findIndex((rune) => movesOf(view, rune).length > 0),
  );
  for (;;) {
    const key = await terminal.ask((canvas) => {
      behind(canvas);
      const pages = Math.ceil(runes.length / PAGE_SIZE);
      const page = pages > 1 ? ` (page ${Math.floor(selected / PAGE_SIZE) + 1} of ${pages})` : "";
      drawPanel(canvas, {
        title: [`Your runes${page}`, "title"],
        lines: listLines(dialog, selected, bindings),
        footer: withKeys("`Arrows` choose   `Enter` or its `number` invoke   `Esc` close"),
        textWidth: PANEL_TEXT_WIDTH,
      });
    });
    const chosen = key === "enter" ? runes[selected] : runeForKey(view, key);
    if (chosen || closes(key, bindings)) {
      return chosen;
    }
    const step = scrollStep(listKey(key, bindings), PAGE_SIZE) ?? 0;
    selected = clamp(selected + step, 0, runes.length - 1);
  }
}

function listLines({ view, runes }: RunesDialog, selected: number, bindings: Bindings): Line[] {
  const first = selected - (selected % PAGE_SIZE);
  const rows = runes
    .slice(first, first + PAGE_SIZE)
    .map((rune) => rowOf(view, rune, rune === runes[selected]));
  const head: Line = [[`${"".padEnd(NAME_WIDTH + 4)}Family Charges Recharge`, "faint"]];
  const details = runes.map((rune) => [
    ...paragraph(rune.rule, PANEL_TEXT_WIDTH),
    ...moveLines(movesOf(view, rune), bindings, PANEL_TEXT_WIDTH),
  ]);
  // As tall for every rune, so that the list stands still.
  const blank = new Array<Line>(Math.max(...details.map(({ length }) => length))).fill([]);
  const shown = blank.map((line, index) => details[selected]?.[index] ?? line);
  return [head, ...rows, [], ...shown].slice(0, MOST_ROWS);
}

function rowOf(view: RogueView, rune: RuneView, isSelected: boolean): Line {
  return [
    [isSelected ? ">" : " ", "title"],
    [`${keyOfRune(view, rune) ?? " "} `, "key"],
    ...cell([nameOf(rune), isSelected ? "selected" : "strong"], NAME_WIDTH),
    ...cell([rune.family, "plain"], 6),
    ...cell(chargesOf(rune), 7),
    ...cell([rune.maxCharges > 0 ? rune.recharge : "", "plain"], 18),
    stateOf(view, rune),
  ];
}

function stateOf(view: RogueView, rune: RuneView): Span {
  if (isSpent(rune)) {
    return ["no charge", "faint"];
  }
  if (rune.use === "passive") {
    return [RUNE_USES.passive, "plain"];
  }
  return movesOf(view, rune).length > 0 ? ["ready", "good"] : ["no use here", "faint"];
}

function cell([text, tone]: Span, width: number): Line {
  const clipped: Span = [clip(text, width), tone];
  return [clipped, [" ".repeat(width + 1 - lineWidth([clipped])), "plain"]];
}

function nameOf({ name }: RuneFacts): string {
  return capitalized(printable(name));
}

function closes(key: Key, bindings: Bindings): boolean {
  const action = bindings.actionFor(key);
  return key === "escape" || action === "runes" || action === "quit";
}
