import type { VNode } from "preact";
import { counted, printable, withCommas } from "../../engine/text.js";
import { gameOf } from "../../kit/games.js";
import { BEST_SHOWN, boardsOf } from "../../kit/scores/ranking.js";
import type { Score } from "../../kit/scores/score.js";
import { describeEnd, describeMarks, describeTerms } from "../../kit/scores/wording.js";
import { useLoaded } from "../../kit/web/page/hooks.js";
import { Page, Waiting } from "../../kit/web/page/page.js";
import { localTime } from "../../kit/web/page/parts.js";
import { listScores } from "../../kit/web/store/games.js";

export function ScoresScreen(): VNode {
  const stored = useLoaded(listScores);
  if (!stored) {
    return <Waiting title="Scores" />;
  }
  const { scores, warnings } = stored;
  return (
    <Page title="Scores">
      {warnings.map((warning, index) => (
        <p key={index} class="error">
          One game is left out: {warning}
        </p>
      ))}
      {scores.length === 0 && <p class="waiting">No game has been finished in this browser yet.</p>}
      {boardsOf(scores).map((board) => (
        <Table
          key={board[0].id}
          title={describeTerms(board[0])}
          scores={board.slice(0, BEST_SHOWN)}
          isRanked
        />
      ))}
      {scores.length > 0 && (
        <details>
          <summary>Every game, newest first</summary>
          <Table title="Recent games" scores={scores} isRanked={false} />
        </details>
      )}
    </Page>
  );
}

function Table({
  title,
  scores,
  isRanked,
}: {
  title: string;
  scores: Score[];
  isRanked: boolean;
}): VNode {
  return (
    <table class="scores">
      <caption>{printable(title)}</caption>
      <thead>
        <tr>
          <th scope="col">{isRanked ? "#" : "Game"}</th>
          <th scope="col">Score</th>
          <th scope="col">End</th>
          <th scope="col">
            <span class="unseen">Recording</span>
          </th>
        </tr>
      </thead>
      <tbody>
        {scores.map((score, index) => (
          <tr key={score.id}>
            <td>{isRanked ? index + 1 : gameOf(score.game).title}</td>
            <td class="score">{withCommas(score.score)}</td>
            <td>
              {printable(describeEnd(score))}
              {!isRanked && <small>{printable(termsOf(score))}</small>}
              <small>{detailsOf(score)}</small>
            </td>
            <td>
              <a class="button" href={`#/replay/${score.id}`}>
                Watch
              </a>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** What a board's caption would say, but for the game's title. */
function termsOf(score: Score): string {
  return [score.variant, ...describeMarks(score)].filter(Boolean).join(" · ");
}

function detailsOf({ depth, turns, seed, date }: Score): string {
  const reach = depth === null ? [] : [`depth ${withCommas(depth)}`];
  return [counted(turns, "turn"), ...reach, `seed ${printable(seed)}`, localTime(date)].join(" · ");
}
