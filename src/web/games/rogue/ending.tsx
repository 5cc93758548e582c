import type { VNode } from "preact";
import { dailyResult } from "../../../ui/rogue/daily.js";
import type { Journal } from "../../../ui/rogue/journal.js";
import { fateOf, linesOfTale } from "../../../ui/rogue/story.js";
import { copy } from "../../page/sharing.js";
import { Ending } from "../ending.js";

export function RogueEnding({
  journal,
  afterword,
}: {
  journal: Journal;
  afterword: VNode | undefined;
}): VNode {
  const { frame, setup, story } = journal;
  const tale = story.tell(frame);
  const result = afterword ? dailyResult(frame, setup).join("\n") : "";
  return (
    <Ending title={tale.title} frame={frame} afterword={afterword}>
      {fateOf(frame)?.type === "death" && <p class="note">{frame.text.join(" ")}</p>}
      {linesOfTale(tale).map((line) => (
        <p key={line}>{line}</p>
      ))}
      {result && (
        <blockquote>
          <p>{result}</p>
          <button type="button" onClick={() => copy(result, "The result is copied.")}>
            Copy the result
          </button>
        </blockquote>
      )}
    </Ending>
  );
}
