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
  | "player"
  | "passive"
  | "hostile"
  | "hunting"
  | "item"
  | "gold"
  | "exit";

export function healthTone(hp: number, maxHp: number): Tone {
  if (hp * 4 <= maxHp) {
    return "bad";
  }
  return hp * 2 <= maxHp ? "warning" : "good";
}
