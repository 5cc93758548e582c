// The second row: what lies on the player at the left, and their charges and the wrath's pace at the right.
import { capitalized, counted } from "../../../engine/text.js";
import type { Span } from "../../../kit/play/tones.js";
import { type Line, lineWidth } from "../../../kit/terminal/screen/canvas.js";
import { joined } from "../../../kit/terminal/screen/parts.js";
import { clip } from "../../../kit/terminal/screen/text.js";
import { restedHpIn } from "../frame/rulebook.js";
import type { RogueView } from "../frame/view.js";
import { cursesOn, statesOf, terrainUnderfoot } from "../play/hero.js";
import { chargeStrips } from "./rune-cards.js";

const GAP = 2;
const KING_WIDTH = 20;

type Length = "wordy" | "brief" | "least";

export interface StatesRow {
  readonly left: Line;
  readonly right: Line;
}

/** The fullest form that fits. In a fight the wrath's pace gives way first. The charges never do. */
export function statesRow(view: RogueView, width: number): StatesRow {
  const [full = [], short = [], bare = []] = chargeStrips(view);
  const [pace, briefPace] = [paceOfWrath(view, true), paceOfWrath(view, false)];
  const row = (length: Length, ...right: Line[]): StatesRow => {
    return { left: statesLine(view, length), right: spaced(right) };
  };
  const inFight = [row("wordy", full), row("brief", full)];
  const atPeace = [
    row("brief", full, briefPace),
    row("brief", short, briefPace),
    row("least", bare, briefPace),
  ];
  const forms = [
    row("wordy", full, pace),
    row("wordy", full, briefPace),
    ...(view.hunted ? inFight : atPeace),
    row("least", full),
    row("least", short),
  ];
  const fits = ({ left, right }: StatesRow): boolean => lineWidth(spaced([left, right])) <= width;
  return forms.find(fits) ?? row("least", bare);
}

function statesLine(view: RogueView, length: Length): Line {
  const isWordy = length === "wordy";
  const pursuers = view.pursuers.map(({ name, stepsBehind }): Span => {
    const king = length === "least" ? "King" : capitalized(clip(name, KING_WIDTH));
    return [`${king} ${isWordy ? counted(stepsBehind, "step") : stepsBehind} behind`, "bad"];
  });
  // A state's reason follows its colon.
  const states = statesOf(view).map(([text, tone]): Span => {
    return [isWordy ? text : text.replace(/:.*/, ""), tone];
  });
  const curses = cursesOn(view);
  const cursed =
    length !== "least" ? `Cursed: ${curses.join(", ")}` : counted(curses.length, "curse");
  const underfoot = terrainUnderfoot(view);
  const spans: Span[] = [
    ...pursuers,
    ...states,
    [curses.length > 0 ? cursed : "", "warning"],
    [underfoot ? `[${underfoot}]` : "", "strong"],
  ];
  return spaced(spans.map((span) => [span]));
}

function paceOfWrath(view: RogueView, isWordy: boolean): Line {
  if (view.trial) {
    return [];
  }
  const { turnsToWrath, restWrath, hunted, player } = view;
  const turns = isWordy ? counted(turnsToWrath, "turn") : turnsToWrath;
  const mayRest = player.hp < restedHpIn(view) && !hunted;
  return [
    [`Wrath +1 in ${turns}`, "faint"],
    [mayRest ? `, ${isWordy ? "a rest adds " : "rest +"}${restWrath}` : "", "warning"],
  ];
}

function spaced(parts: readonly Line[]): Line {
  return joined(
    parts.filter((part) => lineWidth(part) > 0),
    GAP,
  );
}
