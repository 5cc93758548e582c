// A trial as the text of its file: to paste one, to mend one that cannot be read, or to write its own content.
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { formatProblem } from "../../../../engine/errors.js";
import { closing, showDialog } from "../../../../kit/web/page/dialogs.js";
import { ErrorLines } from "../../../../kit/web/page/parts.js";
import { rogueFormat } from "../../content/format.js";
import { readTrial } from "../../content/trials/read.js";
import { draftOf } from "./draft.js";

interface TextProps {
  readonly text: string;
  /** For the places of its problems. */
  readonly file: string;
  /** The label of the button that takes it. */
  readonly action: string;
  /** It is given only a text that `draftOf` accepts. */
  onDone(text: string): void;
}

/** What was typed over each text and not taken, so that closing the dialog loses nothing. */
const unsent = new Map<string, string>();

export function showText(title: string, props: TextProps): void {
  showDialog(title, () => <TrialText {...props} />);
}

function TrialText({ text: first, file, action, onDone }: TextProps): VNode {
  const [text, setShown] = useState(unsent.get(first) ?? first);
  const setText = (typed: string): void => {
    unsent.set(first, typed);
    setShown(typed);
  };
  const send = (): void => {
    unsent.delete(first);
    onDone(text);
  };
  const [place, setPlace] = useState("");
  const { lines, refusal } = useMemo(() => findingsIn(text, file), [text]);
  const notePlace = ({ currentTarget }: { currentTarget: HTMLTextAreaElement }): void => {
    const before = currentTarget.value.slice(0, currentTarget.selectionStart).split("\n");
    setPlace(`Line ${before.length}, column ${(before.at(-1)?.length ?? 0) + 1}`);
  };
  return (
    <div class="trial-text">
      {text.trim() !== "" && Boolean(refusal ?? lines) && <ErrorLines error={refusal ?? lines} />}
      <textarea
        aria-label="The trial, in YAML"
        autofocus
        autocapitalize="off"
        spellcheck={false}
        wrap="off"
        rows={14}
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
        onKeyUp={notePlace}
        onClick={notePlace}
      />
      <div class="buttons">
        <button
          type="button"
          class="primary"
          aria-disabled={refusal !== undefined}
          onClick={refusal ? undefined : closing(send)}
        >
          {action}
        </button>
        {text !== first && (
          <button type="button" onClick={() => setText(first)}>
            Discard changes
          </button>
        )}
        <small>{place}</small>
      </div>
    </div>
  );
}

function findingsIn(text: string, file: string): { lines?: string; refusal?: unknown } {
  try {
    draftOf(text, file);
  } catch (refusal) {
    return { refusal };
  }
  const { problems } = readTrial(text, rogueFormat);
  return { lines: problems.map((problem) => formatProblem(file, problem)).join("\n") };
}
