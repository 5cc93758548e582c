// The trial editor, put together from its parts.
import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { badFile } from "../../../../engine/errors.js";
import { Outlets, Problems } from "../../../../kit/web/editor/panel.js";
import {
  EditorPage,
  type EditorRoute,
  isTyping,
  useWorkspace,
} from "../../../../kit/web/editor/screen.js";
import { linkTo } from "../../../../kit/web/page/links.js";
import { toast } from "../../../../kit/web/page/notices.js";
import { trialFileName } from "../../../../kit/web/store/files.js";
import { rogueFormat } from "../../content/format.js";
import { readTrial } from "../../content/trials/read.js";
import { TrialCanvas } from "./canvas.js";
import { contentOf, describeDraft, flawsOf, looksLikeTrial, retyped, textOf } from "./draft.js";
import { TrialFields } from "./fields.js";
import { OWN_TRIALS } from "./kind.js";
import { editText, Openers, playText } from "./opening.js";
import { Findings, useSearch } from "./solving.js";
import { thingsOf } from "./swatches.js";
import { showText } from "./text-dialog.js";

export function TrialEditorScreen({ subject, kinds }: EditorRoute): VNode {
  const workspace = useWorkspace(OWN_TRIALS, subject);
  const { draft } = workspace;
  const { depth, name } = draft.keys;
  const content = contentOf(draft);
  const things = useMemo(() => thingsOf(content, depth), [content, depth]);
  const flaws = useMemo(() => flawsOf(draft), [draft]);
  const search = useSearch(workspace);
  useEffect(() => {
    addEventListener("paste", openPasted);
    return () => removeEventListener("paste", openPasted);
  }, []);

  const file = trialFileName(name);
  const text = (): string => textOf(workspace.draft);
  const refusal = (): unknown =>
    badFile("bad-trial", file, readTrial(text(), rogueFormat).problems);
  const editAsText = (): void =>
    showText("The trial's file", {
      text: text(),
      file,
      action: "Apply",
      onDone: (typed) => workspace.change(retyped(workspace.draft, typed)),
    });
  return (
    <EditorPage
      workspace={workspace}
      kinds={kinds}
      openers={<Openers />}
      canvas={<TrialCanvas {...{ workspace, things, flaws }} />}
    >
      <Outlets
        file={file}
        text={text}
        refusal={flaws.some(({ level }) => level === "error") ? refusal : undefined}
        onPlay={() => playText(text())}
        study={["Solve", search.start]}
        link={() => linkTo("rogue", { trial: text() })}
      />
      <Findings search={search} draft={draft} />
      <Problems flaws={flaws} facts={describeDraft(draft)} onSeek={workspace.seek} />
      <TrialFields workspace={workspace} things={things} />
      <button type="button" onClick={editAsText}>
        Edit as text…
      </button>
    </EditorPage>
  );
}

function openPasted(event: ClipboardEvent): void {
  const text = event.clipboardData?.getData("text") ?? "";
  if (isTyping(event) || event.target instanceof HTMLInputElement) {
    return;
  }
  if (looksLikeTrial(text)) {
    editText(text);
  } else {
    toast("That is not a trial's text, which has a goal and a map.");
  }
}
