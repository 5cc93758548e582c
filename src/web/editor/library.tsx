// The maps that have been drawn in this browser, and the ways to begin another.
import type { VNode } from "preact";
import { printable } from "../../engine/text.js";
import { describeFacts } from "../../ui/doom/map-menu.js";
import { confirm, showDialog } from "../page/dialogs.js";
import { FileButton } from "../page/fields.js";
import { go, redirect } from "../page/routes.js";
import { deleteDrawn, drawnMaps } from "../store/maps.js";
import { editFile } from "./opening.js";

export function showLibrary(): void {
  showDialog("Your maps", Library);
}

function remove(id: string, name: string): void {
  confirm({ title: "Delete this map?", warning: `${name} will be gone for good.` }, () => {
    deleteDrawn(id);
    if (location.hash === `#/editor/${id}`) {
      redirect("#/editor");
    }
    showLibrary();
  });
}

function Library(): VNode {
  return (
    <div class="saves">
      <div class="buttons">
        <button type="button" onClick={() => go("#/editor")}>
          New map
        </button>
        <FileButton takesOne onFiles={([file]) => file && editFile(file)}>
          Open a map file…
        </FileButton>
      </div>
      <ul>
        {drawnMaps().map(({ id = "", facts }) => {
          const name = printable(facts.name ?? "");
          return (
            <li key={id}>
              <button type="button" class="primary" onClick={() => go(`#/editor/${id}`)}>
                Edit<span class="unseen"> {name}</span>
              </button>
              <p>
                <b>{name}</b> <small>{describeFacts(facts)}</small>
              </p>
              <button type="button" class="quiet" onClick={() => remove(id, name)}>
                Delete
              </button>
            </li>
          );
        })}
      </ul>
      <p class="note">A map is kept in this browser from its first stroke.</p>
    </div>
  );
}
