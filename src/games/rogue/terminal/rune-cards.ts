// Runes on the main screen: their charges, the steps that would set one off, and one that is being aimed.
import { capitalized } from "../../../engine/text.js";
import type { Line } from "../../../kit/terminal/screen/canvas.js";
import { flow, joined, keyHint, paragraph } from "../../../kit/terminal/screen/parts.js";
import { clip } from "../../../kit/terminal/screen/text.js";
import type { RogueView, RuneView } from "../frame/view.js";
import { type Bindings, STEPS } from "../play/keys.js";
import {
  type Aim,
  chargesOf,
  isSpent,
  keyOfRune,
  labelOf,
  type RuneMove,
  runeNamesIn,
  runesInOrder,
  stepsWithRunes,
} from "../play/runes.js";
import type { Card } from "./cards.js";

const MOST_PIPS = 4;
const NAME_WIDTH = 16;

export function chargePips(rune: RuneView): Line {
  const { charges, maxCharges } = rune;
  if (maxCharges > MOST_PIPS) {
    return [chargesOf(rune)];
  }
  return [
    ["■".repeat(charges), "rune"],
    ["·".repeat(maxCharges - charges), "faint"],
  ];
}

/** Each rune that has a key or charges, from the fullest form to the shortest. */
export function chargeStrips(view: RogueView): Line[] {
  const runes = runesInOrder(view).filter((it) => it.use !== "passive" || it.maxCharges > 0);
  const strip = (nameWidth: number, gap: number): Line => {
    const tags = runes.map((rune): Line => {
      const key = keyOfRune(view, rune) ?? "";
      const name = [...rune.name].slice(0, Math.max(nameWidth, key ? 0 : 1)).join("");
      const space = nameWidth > 0 ? " " : "";
      return [
        [key && key + space, "key"],
        [capitalized(name) + (rune.maxCharges > 0 ? space : ""), isSpent(rune) ? "faint" : "plain"],
        ...chargePips(rune),
      ];
    });
    return joined(tags, gap);
  };
  return [strip(NAME_WIDTH, 2), strip(5, 2), strip(0, 1)];
}

/** As in "W/S Flank 7": the keys, the rune, and the damage. */
export function runeStepHints(view: RogueView, bindings: Bindings): Line[] {
  const keysByEffect = new Map<string, string[]>();
  for (const move of stepsWithRunes(view)) {
    const damage = move.hits.reduce((sum, hit) => sum + hit.damage, 0);
    const names = capitalized(clip(runeNamesIn(view, move), NAME_WIDTH * 2));
    const effect = damage > 0 ? `${names} ${damage}` : names;
    keysByEffect.set(effect, [...(keysByEffect.get(effect) ?? []), keyFor(move, bindings)]);
  }
  return [...keysByEffect].map(([effect, keys]) => keyHint(keys.join("/"), effect, "rune"));
}

export function moveLines(moves: readonly RuneMove[], bindings: Bindings, width: number): Line[] {
  return moves.flatMap((move) => {
    const way = move.direction && keyHint(keyFor(move, bindings), `${labelOf(move)}: `, "strong");
    const line: Line = way
      ? [...way, [`${move.outcome}.`, "plain"]]
      : [[`${capitalized(move.outcome)}.`, "plain"]];
    return flow(line, width - 2).map((row, index): Line => {
      return index > 0 && way ? [["  ", "plain"], ...row] : row;
    });
  });
}

export function aimCard({ rune, moves }: Aim, bindings: Bindings): Card {
  return {
    title: [`${capitalized(rune.name)} ${chargesOf(rune)[0]}`.trimEnd(), "rune"],
    lines: (width) => [
      ...moveLines(moves, bindings, width),
      ...paragraph(rune.rule, width, "faint"),
    ],
  };
}

export function aimPrompt(view: RogueView, { rune }: Aim): Line {
  const name = capitalized(clip(rune.name, NAME_WIDTH * 2));
  const ask: Line =
    rune.use === "aimed"
      ? [[`${name}: which way?`, "strong"]]
      : keyHint(`${keyOfRune(view, rune)} again or Enter`, `invokes ${name}`, "strong");
  return joined([ask, keyHint("Esc", "cancel", "strong")], 3);
}

function keyFor({ direction }: RuneMove, bindings: Bindings): string {
  return direction ? bindings.label(STEPS[direction]) : "";
}
