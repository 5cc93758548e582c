import type { Action, Bindings } from "../../../ui/rogue/keys.js";
import { type Line, lineWidth } from "../../screen/canvas.js";

type Entry = readonly [keys: string, meaning: string];

const GOAL = `Slay creatures for experience; the deeper, the more. It becomes your score
only if you climb back out by the stairs on depth 1. Die, and you get 0.`;

const RULES = `@ you   # wall   > < stairs   ) weapon   [ armor   ! healing   * trinket
Letters are creatures: the bottom line names those in sight.

A blow deals attack minus defense, and at least 1. Nothing ever misses.
Wounds heal slowly with time, and fully with each new level (Lv).
Looking and the inventory take no turn. Trinkets are of no use.`;

export function helpFor(bindings: Bindings): Line[] {
  const entry = (action: Action, meaning: string): Entry => [bindings.label(action), meaning];
  const left = column([
    [bindings.walkingLabel, "move, or attack"],
    ["Arrows", "the same"],
    entry("wait", "wait a turn"),
    entry("down", "stairs down"),
    entry("up", "stairs up"),
    entry("look", "look at what is near"),
    entry("log", "past messages"),
  ]);
  const right = column([
    entry("pickup", "pick up what lies here"),
    entry("inventory", "inventory"),
    entry("equip", "equip a weapon or armor"),
    entry("use", "use a consumable"),
    entry("drop", "drop"),
    entry("quit", "give up"),
  ]);
  const keys = left.map((line, index) => [...line, ...(right[index] ?? [])]);
  return [...prose(GOAL), [], ...keys, [], ...prose(RULES)];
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

function prose(text: string): Line[] {
  return text.split("\n").map((line) => [[line, "plain"]]);
}
