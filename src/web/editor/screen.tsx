// The map editor, put together from its parts.
import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { refusedFile } from "../../engine/errors.js";
import { readMap } from "../../games/doom/map/read.js";
import { shortcutOf } from "../page/keyboard.js";
import { Page } from "../page/page.js";
import { type Route, rename } from "../page/routes.js";
import { useRedraw } from "../page/watched.js";
import { DrawingPlace, readDrawn } from "../store/maps.js";
import { type Draft, FIRST_DRAFT, textOf } from "./draft.js";
import { History } from "./history.js";
import { showLibrary } from "./library.js";
import { readDraft } from "./opening.js";
import { MapFields, Outlets, Problems } from "./panel.js";
import { Sheet } from "./sheet.js";

function firstDraft(id: string): Draft {
  const text = readDrawn(id);
  if (id !== "" && text === undefined) {
    throw refusedFile(
      "bad-map",
      "this link",
      'its map is not in this browser. The editor\'s "Copy a link" makes one that holds the map.',
    );
  }
  return text === undefined ? FIRST_DRAFT : readDraft(text, "Untitled").draft;
}

export function EditorScreen({ subject: id }: Route): VNode {
  const history = useMemo(() => new History(firstDraft(id)), []);
  const place = useMemo(() => new DrawingPlace(id || undefined), []);
  const redraw = useRedraw();
  const draft = history.present;
  const text = useMemo(() => textOf(draft), [draft]);
  const reading = useMemo(() => readMap(text), [text]);

  const edit = (change: () => void): void => {
    const before = history.present;
    change();
    if (history.present !== before) {
      const oldId = place.id;
      place.write(textOf(history.present));
      // Browsers limit how often a page may change its address.
      if (place.id !== oldId || before === FIRST_DRAFT) {
        rename(`#/editor/${place.id}`);
      }
      redraw();
    }
  };
  const change = (next: Draft, gesture?: unknown): void =>
    edit(() => history.change(next, gesture));

  useEffect(() => {
    const hear = (event: KeyboardEvent): void => {
      const key = shortcutOf(event);
      const isTyping =
        event.target instanceof Element && event.target.closest("dialog, [type=text]");
      if ((key === "z" || key === "y") && !isTyping) {
        event.preventDefault();
        edit(() => (key === "y" || event.shiftKey ? history.redo() : history.undo()));
      }
    };
    addEventListener("keydown", hear);
    return () => removeEventListener("keydown", hear);
  }, []);

  const tools = (
    <button type="button" class="quiet" onClick={showLibrary}>
      Your maps
    </button>
  );
  return (
    <Page kind="stage" title="Map editor" tools={tools}>
      <div class="editor">
        <Sheet history={history} problems={reading.problems} edit={edit} />
        <div class="side">
          {place.trouble && (
            <p class="error" role="alert">
              Not saved: {place.trouble}. Download the map to keep it.
            </p>
          )}
          <Outlets text={text} reading={reading} />
          <Problems reading={reading} />
          <MapFields draft={draft} onChange={change} />
        </div>
      </div>
    </Page>
  );
}
