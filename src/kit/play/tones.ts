/** What a piece of text means. Each front end decides how that looks. */
export type Tone =
  | "plain"
  | "faint"
  | "strong"
  | "title"
  | "key"
  | "selected"
  | "good"
  | "warning"
  | "bad"
  | "wall"
  | "stone"
  | "floor"
  | "water"
  | "grass"
  | "door"
  | "chasm"
  /** A trap. */
  | "hazard"
  | "shrine"
  /** A tile that an announced attack will hit. It shows without color, and on a blank tile. */
  | "danger"
  /** A tile where a creature is about to appear. */
  | "omen"
  /** A tile that the player's own move would reach. */
  | "aim"
  /** A guard in its grave. */
  | "buried"
  | "rune"
  | "player"
  | "passive"
  | "hostile"
  | "hunting"
  | "elite"
  | "huntingElite"
  | "item"
  | "gold"
  | "exit";

export function healthTone(hp: number, maxHp: number): Tone {
  if (hp * 4 <= maxHp) {
    return "bad";
  }
  return hp * 2 <= maxHp ? "warning" : "good";
}

/** A piece of text in one tone. A color from a content file takes the place of the tone's own. */
export type Span = readonly [text: string, tone: Tone, color?: string | undefined];
