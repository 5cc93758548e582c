// The frame of the editor, for any kind of drawing.
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { useRedraw } from "../page/hooks.js";
import { shortcutOf } from "../page/keyboard.js";
import { Page } from "../page/page.js";
import type { Route } from "../page/routes.js";
import { type Collection, type DrawingKind, editorHash } from "./kind.js";
import { showDrawings } from "./list.js";
import type { Sheet } from "./sheet.js";
import { Workspace } from "./workspace.js";

export interface EditorRoute extends Route {
  /** Every kind that the page can draw, so that each leads to the others. */
  readonly kinds: readonly Collection[];
}

/** Opens the drawing that the address names, and gives undo and redo their keys. */
export function useWorkspace<Draft extends Sheet>(
  kind: DrawingKind<Draft>,
  subject: string,
): Workspace<Draft> {
  const redraw = useRedraw();
  const workspace = useMemo(() => new Workspace(kind, subject, redraw), []);
  useLayoutEffect(() => workspace.remember(), []);
  useEffect(() => {
    const hear = (event: KeyboardEvent): void => {
      const key = shortcutOf(event);
      if ((key === "z" || key === "y") && !isTyping(event)) {
        event.preventDefault();
        workspace[key === "y" || event.shiftKey ? "redo" : "undo"]();
      }
    };
    addEventListener("keydown", hear);
    return () => removeEventListener("keydown", hear);
  }, []);
  return workspace;
}

export function isTyping({ target }: Event): boolean {
  return target instanceof Element && target.closest("dialog, textarea, [type=text]") !== null;
}

interface EditorPageProps {
  readonly workspace: { readonly kind: Collection; readonly writeError: string | undefined };
  readonly kinds: readonly Collection[];
  readonly canvas: VNode;
  /** Buttons that begin a drawing from something, for the list of drawings. */
  readonly openers: VNode;
  /** The panel beside the canvas. */
  readonly children: ComponentChildren;
}

export function EditorPage(props: EditorPageProps): VNode {
  const { kind, writeError } = props.workspace;
  const { noun } = kind.shelf;
  const tools = (
    <>
      {props.kinds
        .filter((other) => other !== kind)
        .map((other) => (
          <a key={other.screen} class="button quiet" href={editorHash(other)}>
            {other.title}
          </a>
        ))}
      <button type="button" class="quiet" onClick={() => showDrawings(kind, props.openers)}>
        Your {noun}s
      </button>
    </>
  );
  return (
    <Page kind="stage" title={kind.title} tools={tools}>
      <div class={`editor of-${noun}s`}>
        {props.canvas}
        <div class="side">
          {writeError && (
            <p class="error" role="alert">
              Not saved: {writeError}. Download the {noun} to keep it.
            </p>
          )}
          {props.children}
        </div>
      </div>
    </Page>
  );
}
