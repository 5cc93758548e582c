// What is asked when a file holds a game that this browser has too.
import type { VNode } from "preact";
import type { Seen } from "../../engine/run.js";
import { counted, printable } from "../../engine/text.js";
import type { Recording } from "../../kit/recordings/recording.js";
import { Timeline } from "../../kit/recordings/timeline.js";
import { describeEnd, describeProgress } from "../../kit/scores/wording.js";
import { closeDialog, confirm, dialog, showDialog } from "../../kit/web/page/dialogs.js";
import { toast } from "../../kit/web/page/notices.js";
import { deleteGame } from "../../kit/web/store/games.js";
import { type Conflict, copiesOf } from "../../kit/web/store/import-save.js";

/** Gives the address of the game that is chosen. Nothing is changed if the dialog is closed. */
export function chooseCopy(inFile: Seen, { here, accept }: Conflict): Promise<string | undefined> {
  return new Promise((resolve) => {
    const button = (label: string, choose: () => string, look = ""): VNode => {
      const answer = (): void => {
        resolve(choose());
        closeDialog();
      };
      return (
        <button type="button" class={look} autofocus={look === "primary"} onClick={answer}>
          {label}
        </button>
      );
    };
    const isOn = "key" in here;
    const state = isOn ? here.progress : `${describeEnd(here)}, in ${counted(here.turns, "turn")}`;
    showDialog(isOn ? "This game is here already" : "This game has ended here", () => (
      <div class="menu">
        <p>In this browser: {printable(state)}.</p>
        <p>In the file: {printable(describeProgress(inFile))}.</p>
        {isOn
          ? button("Go on with the one here", () => `#/play/${here.key}`, "primary")
          : button("See how it ended", () => `#/replay/${here.id}?end`, "primary")}
        {button("Keep both, and play the file's", () => accept().hash)}
        {isOn && button("Replace it with the file's", () => accept(here).hash, "grave")}
        <p class="note">If both are played out, the second ending is ranked apart.</p>
      </div>
    ));
    const asking = dialog.value;
    const unsubscribe = dialog.subscribe((shown) => {
      if (shown !== asking) {
        unsubscribe();
        resolve(undefined);
      }
    });
  });
}

/** For the recording of a game that has ended elsewhere, while its save is still under Continue. */
export async function offerToDeleteSave(recording: Recording): Promise<void> {
  const { id, setup } = recording.header;
  const [copy] = await copiesOf(id, setup);
  if (copy && new Timeline(recording).lastFrame.status !== "playing") {
    const warning = `This recording shows its end, but this browser still has it under Continue: ${printable(copy.progress)}.`;
    confirm({ title: "Delete this game's save?", warning }, async () => {
      await deleteGame(copy.key);
      // The replay that is on screen would show no sign of it.
      toast("The save is deleted.");
    });
  }
}
