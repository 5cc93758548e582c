// The player's own trials, for the list of all trials.
import type { VNode } from "preact";
import { drawingsOf, editorHash, NEW_DRAWING } from "../../../../kit/web/editor/kind.js";
import { Row, RowButton } from "../../../../kit/web/editor/list.js";
import { FileButton } from "../../../../kit/web/page/fields.js";
import { go } from "../../../../kit/web/page/routes.js";
import { OWN_TRIALS } from "./kind.js";
import { playFiles, playText } from "./opening.js";

export function OwnTrials(): VNode {
  return (
    <section class="saves own-trials">
      <h2>Your own</h2>
      <ul>
        {drawingsOf(OWN_TRIALS).map(({ id, text, ...of }) => (
          <Row key={id} of={of}>
            {text && <RowButton of={of} label="Play" onPress={() => playText(text)} />}
            <RowButton of={of} label="Edit" onPress={() => go(editorHash(OWN_TRIALS, id))} />
          </Row>
        ))}
      </ul>
      <div class="buttons">
        <a class="button" href={editorHash(OWN_TRIALS, NEW_DRAWING)}>
          Draw a trial
        </a>
        <FileButton onFiles={playFiles}>Open a trial file…</FileButton>
      </div>
    </section>
  );
}
