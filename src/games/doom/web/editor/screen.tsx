// The map editor, put together from its parts.
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { useRedraw } from "../../../../kit/web/page/hooks.js";
import { shortcutOf } from "../../../../kit/web/page/keyboard.js";
import { Page } from "../../../../kit/web/page/page.js";
import type { Route } from "../../../../kit/web/page/routes.js";
import { readMap } from "../../content/map/read.js";
import { MapCanvas } from "./canvas.js";
import { textOf } from "./draft.js";
import { showMapList } from "./map-list.js";
import { MapActions, MapFields, Problems } from "./panel.js";
import { Workspace } from "./workspace.js";

export function EditorScreen({ subject }: Route): VNode {
  const redraw = useRedraw();
  const workspace = useMemo(() => new Workspace(subject, redraw), []);
  useLayoutEffect(() => workspace.remember(), []);
  const { draft, slot } = workspace;
  const text = useMemo(() => textOf(draft), [draft]);
  const reading = useMemo(() => readMap(text), [text]);

  useEffect(() => {
    const hear = (event: KeyboardEvent): void => {
      const key = shortcutOf(event);
      const isTyping =
        event.target instanceof Element && event.target.closest("dialog, [type=text]");
      if ((key === "z" || key === "y") && !isTyping) {
        event.preventDefault();
        workspace[key === "y" || event.shiftKey ? "redo" : "undo"]();
      }
    };
    addEventListener("keydown", hear);
    return () => removeEventListener("keydown", hear);
  }, []);

  const tools = (
    <button type="button" class="quiet" onClick={showMapList}>
      Your maps
    </button>
  );
  return (
    <Page kind="stage" title="Map editor" tools={tools}>
      <div class="editor">
        <MapCanvas workspace={workspace} problems={reading.problems} />
        <div class="side">
          {slot.writeError && (
            <p class="error" role="alert">
              Not saved: {slot.writeError}. Download the map to keep it.
            </p>
          )}
          <MapActions text={text} reading={reading} />
          <Problems draft={draft} reading={reading} />
          <MapFields workspace={workspace} />
        </div>
      </div>
    </Page>
  );
}
