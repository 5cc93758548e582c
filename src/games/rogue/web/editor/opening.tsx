// Getting a trial into the editor: from a file, from the clipboard, from play, or from the built-in ones.
import type { VNode } from "preact";
import { refusedFile } from "../../../../engine/errors.js";
import { rowOf } from "../../../../engine/game.js";
import { decodeText } from "../../../../kit/text/decode.js";
import { openDrafts } from "../../../../kit/web/editor/opening.js";
import { showDialog } from "../../../../kit/web/page/dialogs.js";
import { FileButton } from "../../../../kit/web/page/fields.js";
import { linkTo } from "../../../../kit/web/page/links.js";
import { ErrorLines } from "../../../../kit/web/page/parts.js";
import { go } from "../../../../kit/web/page/routes.js";
import { bytesOf } from "../../../../kit/web/store/files.js";
import { rogueFormat } from "../../content/format.js";
import { CHAPTERS, TRIALS } from "../../content/trials/index.js";
import { readTrial } from "../../content/trials/read.js";
import { writeTrial } from "../../content/trials/write.js";
import { OPTIONS, type RogueOptions } from "../../options.js";
import { draftOf, looksLikeTrial } from "./draft.js";
import { OWN_TRIALS } from "./kind.js";
import { showText } from "./text-dialog.js";

interface TrialFile {
  readonly file: string;
  readonly text: string;
}

export function playText(trial: string): void {
  go(linkTo("rogue", { trial }));
}

/** One that cannot be read is shown as text, to be mended. */
export function editText(text: string, file = "trial"): void {
  const { refusals } = openDrafts(OWN_TRIALS, [() => ({ draft: draftOf(text, file) })]);
  if (refusals.length > 0) {
    showText("Mend this first", { text, file, action: "Open", onDone: editText });
  }
}

/** The trial of a game. If it was drawn here, that drawing opens. */
export function editPlayed({ trial, trialName = "" }: Partial<RogueOptions>): void {
  editText(trial ?? writeTrial(rowOf(TRIALS, trialName)));
}

export async function editFiles(files: readonly File[]): Promise<void> {
  const readings = await Promise.allSettled(files.map(readFile));
  const [first, second] = readings;
  if (first?.status === "fulfilled" && !second) {
    editText(first.value.text, first.value.file);
    return;
  }
  const sources = readings.map((reading) => () => {
    if (reading.status === "rejected") {
      throw reading.reason;
    }
    return { draft: draftOf(reading.value.text, reading.value.file) };
  });
  const { refusals } = openDrafts(OWN_TRIALS, sources);
  if (refusals.length > 0) {
    showDialog("This cannot be edited", () => (
      <div class="outcomes">
        {refusals.map((error, index) => (
          <ErrorLines key={index} error={error} />
        ))}
      </div>
    ));
  }
}

/** One that is sound is played. Several, or one with a mistake, go to the editor. */
export async function playFiles(files: readonly File[]): Promise<void> {
  const [only] = files.length === 1 ? await Promise.allSettled(files.map(readFile)) : [];
  if (only?.status === "fulfilled" && readTrial(only.value.text, rogueFormat).content) {
    playText(only.value.text);
  } else {
    await editFiles(files);
  }
}

async function readFile(file: File): Promise<TrialFile> {
  const { maxBytes, overLimit } = OPTIONS.trial;
  if (file.size > maxBytes) {
    throw refusedFile("bad-trial", file.name, overLimit);
  }
  const text = decodeText(await bytesOf(file, "bad-trial"));
  if (text.includes("\0")) {
    // Only for its error: a picture is nothing to mend by hand.
    draftOf(text, file.name);
  }
  return { file: file.name, text };
}

export async function isTrialFile(file: File): Promise<boolean> {
  const bytes = await bytesOf(file, "bad-trial", OPTIONS.trial.maxBytes).catch(() => undefined);
  return bytes !== undefined && looksLikeTrial(decodeText(bytes));
}

export function Openers(): VNode {
  const paste = (): void =>
    showText("Paste a trial", { text: "", file: "trial", action: "Open", onDone: editText });
  return (
    <>
      <FileButton onFiles={editFiles}>Open trial files…</FileButton>
      <button type="button" onClick={paste}>
        Paste one…
      </button>
      <button type="button" onClick={() => showDialog("Start from a built-in trial", BuiltIn)}>
        Start from a built-in…
      </button>
    </>
  );
}

function BuiltIn(): VNode {
  return (
    <div class="outcomes">
      {CHAPTERS.map(({ name, trials }) => (
        <section key={name}>
          <h3>{name}</h3>
          <div class="buttons">
            {Object.entries(trials).map(([trialName, trial]) => (
              <button key={trialName} type="button" onClick={() => editPlayed({ trialName })}>
                {trial.name}
              </button>
            ))}
          </div>
        </section>
      ))}
    </div>
  );
}
