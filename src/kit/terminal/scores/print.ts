// The text of `barrow scores`.

import { counted } from "../../../engine/text.js";
import { recordingsFolder, type StoredScore } from "../../files/scores.js";
import { BEST_SHOWN, boardsOf } from "../../scores/ranking.js";
import { describeMarks, describeTerms } from "../../scores/wording.js";
import { invocation } from "../invocation.js";
import { rankLabel, ScoreTable } from "./table.js";

type Row = (table: ScoreTable, score: StoredScore, index: number) => string;

const RECENT_SHOWN = 10;
const ID_WIDTH = 8;

/** `scores` are newest first, and there is at least one. */
export function describeScores(scores: readonly StoredScore[], width: number): string[] {
  const layOut = (first: string, shown: readonly StoredScore[], rowOf: Row): string[] => {
    const table = new ScoreTable(shown, width - ID_WIDTH - 1);
    const rows = shown.map((score, index) => {
      const name = score.recording ? score.id : "-";
      return name.padEnd(ID_WIDTH) + rowOf(table, score, index);
    });
    return ["Replay".padEnd(ID_WIDTH) + table.head(first), ...rows].map((row) => row.trimEnd());
  };
  const best = boardsOf(scores).flatMap((board) => [
    `${describeTerms(board[0])}, best of ${counted(board.length, "game")}`,
    ...layOut(" #", board.slice(0, BEST_SHOWN), (table, score, index) =>
      table.row(rankLabel(index), score),
    ),
    "",
  ]);
  const recent = layOut("Game  ", scores.slice(0, RECENT_SHOWN), (table, score) => {
    const marks = describeMarks(score);
    return table.row(`${score.game}${marks.length > 0 ? "*" : ""}`.padEnd(6), score, marks);
  });
  const example = scores.find(({ recording }) => recording);
  const advice = [
    "",
    `To watch one: ${invocation()} replay ${example?.id}`,
    `The recordings are in ${recordingsFolder()}`,
  ];
  return [...best, "Recent games (* is ranked apart)", ...recent, ...(example ? advice : [])];
}
