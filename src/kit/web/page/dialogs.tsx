// One dialog at a time. The browser traps the focus in it, and gives it back afterward.

import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Confirmation } from "../../games.js";
import { stopHeldKey } from "./held-key.js";
import { keyOf } from "./keyboard.js";
import { ErrorLines } from "./parts.js";
import { route } from "./routes.js";

interface Shown {
  readonly id: number;
  readonly title: string;
  readonly Body: () => VNode;
}

export const dialog = signal<Shown | undefined>(undefined);
let lastId = 0;

route.subscribe(closeDialog);
// A key that is still held must not act on the screen or the dialog that it has brought up.
dialog.subscribe(() => stopHeldKey());
route.subscribe(() => stopHeldKey());

export function showDialog(title: string, Body: () => VNode): void {
  lastId++;
  dialog.value = { id: lastId, title, Body };
}

export function closeDialog(): void {
  dialog.value = undefined;
}

/** For a button that closes its dialog. */
export function closing(action: () => unknown): () => void {
  return () => {
    closeDialog();
    action();
  };
}

export function showError(title: string, error: unknown): void {
  showDialog(title, () => <ErrorLines error={error} />);
}

/** For a file that cannot be used. */
export function showRefusal(error: unknown): void {
  showError("This cannot be opened", error);
}

/** The focus starts on No, so that a key pressed once too often does no harm. */
export function confirm(
  { title, warning }: Confirmation,
  onYes: () => unknown,
  details?: VNode,
): void {
  const yes = closing(onYes);
  const answer = (event: KeyboardEvent): void => {
    const key = /^[yn]$/i.test(event.key) ? event.key.toLowerCase() : keyOf(event);
    if (key === "y" || key === "n") {
      // Or the game behind the dialog would hear it too.
      event.preventDefault();
      (key === "y" ? yes : closeDialog)();
    }
  };
  showDialog(title, () => (
    <>
      {details}
      <p>{warning}</p>
      <div class="buttons">
        <button type="button" class="grave" onClick={yes} onKeyDown={answer}>
          <kbd>Y</kbd> Yes
        </button>
        <button type="button" autofocus onClick={closeDialog} onKeyDown={answer}>
          <kbd>N</kbd> No
        </button>
      </div>
    </>
  ));
}

export function Dialogs(): VNode | null {
  const shown = dialog.value;
  return shown ? <Dialog key={shown.id} {...shown} /> : null;
}

function Dialog({ id, title, Body }: Shown): VNode {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const box = element.current;
    box?.showModal();
    return () => box?.close();
  }, []);
  const close = (): void => {
    if (dialog.value?.id === id) {
      closeDialog();
    }
  };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, and Esc does the same
    <dialog
      ref={element}
      aria-labelledby="dialog-title"
      onCancel={close}
      onClose={close}
      onClick={({ target }) => target === element.current && close()}
    >
      <div class="dialog-head">
        <h2 id="dialog-title">{title}</h2>
        <button type="button" class="quiet" onClick={close}>
          <kbd>Esc</kbd> Close
        </button>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and a keyboard must reach it to do so */}
      <div class="dialog-body" tabIndex={0}>
        <Body />
      </div>
    </dialog>
  );
}
