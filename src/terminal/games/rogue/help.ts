import { TERRAIN } from "../../../games/rogue/wording/terrain.js";
import type { Action, Bindings } from "../../../ui/rogue/keys.js";
import { type Line, lineWidth, type Span } from "../../screen/canvas.js";
import { listOf, PANEL_TEXT_WIDTH } from "../../screen/dialogs.js";
import { joined, paragraph } from "../../screen/parts.js";
import { litTerrain, OMEN } from "./map.js";

type Entry = readonly [keys: string, meaning: string];

const GOAL =
  "Slay creatures for experience; the deeper, the more. It becomes your score only if you climb back out by the stairs on depth 1. Die, and you get 0.";

const STATUS =
  "Stake is the score that you would escape with, and Exit is the steps to daylight. " +
  "Wrath grows with each new depth and with time: the greater it is, the more hunters rise on your climb out, and the stronger.";

const FIGHTS =
  "A blow deals attack minus defense, and at least 1. There are no dice. " +
  "Wounds heal slowly, but not while you are hunted, and fully with each new level (Lv). Looking and the inventory take no turn.";

const THINGS: readonly (readonly [Span, string])[][] = [
  [
    [["@", "player"], "you"],
    [litTerrain("#"), "wall"],
    [["> <", "exit"], "stairs"],
    [[")", "item"], "weapon"],
    [["[", "item"], "armor"],
    [["! ?", "item"], "consumable"],
    [["*", "item"], "trinket"],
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

export function helpFor(bindings: Bindings): Line[] {
  const legend = THINGS.map((row) => {
    const entries = row.map(([sample, meaning]): Line => [sample, [` ${meaning}`, "plain"]]);
    return joined(entries, 2);
  });
  const terrain = Object.entries(TERRAIN).map(([glyph, { name, rule }]): Line => {
    return [litTerrain(glyph), [` ${name}: `, "strong"], [rule, "plain"]];
  });
  const prose = (text: string): Line[] => [...paragraph(text, PANEL_TEXT_WIDTH), []];
  return [
    ...prose(GOAL),
    ...keyLines(bindings),
    [],
    ...prose(STATUS),
    ...prose(FIGHTS),
    ...legend,
    [],
    ...listOf(terrain),
  ];
}

function keyLines(bindings: Bindings): Line[] {
  const entry = (action: Action, meaning: string): Entry => [bindings.label(action), meaning];
  const left = column([
    [bindings.walkingLabel, "move, or attack"],
    ["Arrows", "the same"],
    entry("wait", "wait a turn"),
    entry("down", "stairs down"),
    entry("up", "stairs up"),
    entry("explore", "explore"),
    entry("run", "run, then a direction"),
    entry("rest", "rest until healed"),
    entry("travel-down", "walk to the stairs down"),
    entry("travel-up", "walk to the stairs up"),
  ]);
  const right = column([
    entry("look", "examine what is in sight"),
    entry("pickup", "pick up what lies here"),
    entry("inventory", "inventory"),
    entry("equip", "equip a weapon or armor"),
    entry("use", "use a consumable"),
    entry("drop", "drop"),
    entry("pray", "pray at a shrine"),
    entry("log", "past messages"),
    entry("help", "this page"),
    entry("quit", "save and leave, or give up"),
  ]);
  return left.map((line, index) => [...line, ...(right[index] ?? [])]);
}

/** Lines of one width, with the meanings in line whatever the keys are. */
function column(entries: readonly Entry[]): Line[] {
  const keys = padded(entries.map(([label]) => [[label, "key"]]));
  return padded(entries.map(([, meaning], index) => [...(keys[index] ?? []), [meaning, "plain"]]));
}

function padded(lines: readonly Line[]): Line[] {
  const width = Math.max(...lines.map(lineWidth)) + 2;
  return lines.map((line) => [...line, [" ".repeat(width - lineWidth(line)), "plain"]]);
}
