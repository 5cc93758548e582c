import type { VNode } from "preact";
import { Ending } from "../../../kit/web/page/ending.js";
import type { Journal } from "../play/journal.js";
import { finalEventOf, linesOfSummary } from "../play/summary.js";

export function RogueEnding({
  journal,
  afterword,
}: {
  journal: Journal;
  afterword: VNode | undefined;
}): VNode {
  const { frame, highlights } = journal;
  const summary = highlights.summarize(frame);
  return (
    <Ending title={summary.title} frame={frame} afterword={afterword}>
      {finalEventOf(frame)?.type === "death" && <p class="note">{frame.text.join(" ")}</p>}
      {linesOfSummary(summary).map((line) => (
        <p key={line}>{line}</p>
      ))}
    </Ending>
  );
}
