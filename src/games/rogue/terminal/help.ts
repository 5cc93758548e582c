import type { Span } from "../../../kit/play/tones.js";
import { type Line, lineWidth } from "../../../kit/terminal/screen/canvas.js";
import { listOf, PANEL_TEXT_WIDTH } from "../../../kit/terminal/screen/dialogs.js";
import { joined, paragraph } from "../../../kit/terminal/screen/parts.js";
import type { RogueView } from "../frame/view.js";
import { termsOf } from "../frame/wording/terms.js";
import { TERRAIN } from "../frame/wording/terrain.js";
import { litTerrain } from "../play/appearance.js";
import { helpOn } from "../play/help.js";
import type { Action, Bindings } from "../play/keys.js";
import { RUNE_KEYS } from "../play/runes.js";
import type { Content } from "../types.js";
import { OMEN } from "./map.js";

type KeyMeaning = readonly [keys: string, meaning: string];

const THINGS: readonly (readonly [Span, string])[][] = [
  [
    [["@", "player"], "you"],
    [litTerrain("#"), "wall"],
    [["> <", "exit"], "stairs"],
    [[")", "item"], "weapon"],
    [["[", "item"], "armor"],
    [["! ?", "item"], "consumable"],
  ],
  [
    [["*", "item"], "trinket"],
    [["$", "gold"], "treasure"],
    [["r", "buried"], "a guard in its grave"],
    [["·", "aim"], "a step sets off a rune"],
  ],
  [
    [["c", "passive"], "harmless"],
    [["r", "hostile"], "hostile"],
    [["r", "hunting"], "hunting you"],
    [["r", "elite"], "elite"],
  ],
  [
    [["·", "danger"], "an attack lands here next"],
    [OMEN, "a creature appears here next"],
  ],
];

export function helpFor(bindings: Bindings, { trial }: Content, view: RogueView): Line[] {
  const { goal, meanings, rules } = helpOn(trial);
  const legend = THINGS.map((row) => {
    const entries = row.map(([sample, meaning]): Line => [sample, [` ${meaning}`, "plain"]]);
    return joined(entries, 2);
  });
  const terrain = Object.entries(TERRAIN).map(([glyph, { name, rule }]): Line => {
    return [litTerrain(glyph), [` ${name}: `, "strong"], [rule, "plain"]];
  });
  const prose = (text: string): Line[] => [...paragraph(text, PANEL_TEXT_WIDTH), []];
  const terms = listOf(termsOf(view).map(titled));
  return [
    ...(terms.length > 0 ? [...terms, []] : []),
    ...prose(goal),
    ...keyLines(bindings, meanings),
    [],
    ...rules.flatMap(prose),
    ...legend,
    [],
    ...listOf(terrain),
  ];
}

export function titled([title, text]: readonly [string, string]): Line {
  return [
    [title, "strong"],
    [` ${text}`, "plain"],
  ];
}

function keyLines(bindings: Bindings, meanings: readonly (readonly [Action, string])[]): Line[] {
  const entries: KeyMeaning[] = [
    [bindings.walkingLabel, "move, or attack"],
    ["Arrows", "or the number pad"],
    [RUNE_KEYS.join(""), "ready a rune, then aim"],
    ...meanings.map(([action, meaning]): KeyMeaning => [bindings.label(action), meaning]),
  ];
  const rows = Math.ceil(entries.length / 2);
  const left = column(entries.slice(0, rows));
  const right = column(entries.slice(rows));
  return left.map((line, index) => [...line, ...(right[index] ?? [])]);
}

/** Lines of one width, with the meanings in line whatever the keys are. */
function column(entries: readonly KeyMeaning[]): Line[] {
  const keys = padded(entries.map(([label]) => [[label, "key"]]));
  return padded(entries.map(([, meaning], index) => [...(keys[index] ?? []), [meaning, "plain"]]));
}

function padded(lines: readonly Line[]): Line[] {
  const width = Math.max(...lines.map(lineWidth)) + 2;
  return lines.map((line) => [...line, [" ".repeat(width - lineWidth(line)), "plain"]]);
}
