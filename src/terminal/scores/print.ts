// The text of `barrow scores`.
import { counted } from "../../engine/text.js";
import { boardsOf } from "../../records/ranking.js";
import { describeTerms } from "../../records/wording.js";
import { recordingsFolder, type StoredScore } from "../../storage/scores.js";
import { BEST_SHOWN, headRow, scoreRow } from "./table.js";

const RECENT_SHOWN = 10;
const ID_WIDTH = 8;

/** `scores` are newest first. */
export function describeScores(scores: readonly StoredScore[], width: number): string[] {
  if (scores.length === 0) {
    return ["There is no finished game yet. Games played at a terminal are kept here."];
  }
  const rest = width - ID_WIDTH - 1;
  const head = (first: string): string => `${"Replay".padEnd(ID_WIDTH)}${headRow(first, rest)}`;
  const row = (first: string, score: StoredScore): string => {
    return (score.recording ? score.id : "-").padEnd(ID_WIDTH) + scoreRow(first, score, rest);
  };
  const best = boardsOf(scores).flatMap((board) => [
    `${describeTerms(board[0])}, best of ${counted(board.length, "game")}`,
    head(" #"),
    ...board.slice(0, BEST_SHOWN).map((score, index) => row(String(index + 1).padStart(2), score)),
    "",
  ]);
  const recent = scores.slice(0, RECENT_SHOWN).map((score) => {
    return row(`${score.game}${score.marks.length > 0 ? "*" : ""}`.padEnd(6), score);
  });
  const example = scores.find(({ recording }) => recording);
  return [
    ...best,
    "Recent games (* is ranked apart)",
    head("Game  "),
    ...recent,
    ...(example ? ["", `To watch one: barrow replay ${example.id}`] : []),
    ...(example ? [`The recordings are in ${recordingsFolder()}`] : []),
  ].map((line) => line.trimEnd());
}
