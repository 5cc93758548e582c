import type { VNode } from "preact";
import { Ending } from "../../../kit/web/page/ending.js";
import type { Journal } from "../play/journal.js";
import { fateOf, linesOfTale } from "../play/story.js";

export function RogueEnding({
  journal,
  afterword,
}: {
  journal: Journal;
  afterword: VNode | undefined;
}): VNode {
  const { frame, story } = journal;
  const tale = story.tell(frame);
  return (
    <Ending title={tale.title} frame={frame} afterword={afterword}>
      {fateOf(frame)?.type === "death" && <p class="note">{frame.text.join(" ")}</p>}
      {linesOfTale(tale).map((line) => (
        <p key={line}>{line}</p>
      ))}
    </Ending>
  );
}
