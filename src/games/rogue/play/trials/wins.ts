import { TRIALS } from "../../content/trials/index.js";

/** The fewest turns in which each has been won, by id. */
export type Wins = Readonly<Record<string, number>>;

export type Standing = "new" | "won" | "par";

export function standingIn(wins: Wins, id: string): Standing {
  const turns = wins[id];
  if (turns === undefined) {
    return "new";
  }
  return turns <= (TRIALS[id]?.par ?? 0) ? "par" : "won";
}
