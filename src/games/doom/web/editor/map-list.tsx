// The maps that have been drawn in this browser, and the ways to begin another or get one back.
import type { ComponentChildren, VNode } from "preact";
import { capitalized, printable } from "../../../../engine/text.js";
import { confirm, showDialog } from "../../../../kit/web/page/dialogs.js";
import { FileButton } from "../../../../kit/web/page/fields.js";
import { announce } from "../../../../kit/web/page/notices.js";
import { go, redirect } from "../../../../kit/web/page/routes.js";
import { type MapFacts, readMap } from "../../content/map/read.js";
import { describeFacts } from "../../play/map-menu.js";
import {
  type Discarded,
  deleteDrawn,
  discard,
  discardedMaps,
  drawnMaps,
  emptyDiscards,
  KEPT_DISCARDS,
  restore,
} from "../own-maps.js";
import { editFiles } from "./opening.js";
import { NEW_MAP } from "./workspace.js";

export function showMapList(): void {
  showDialog("Your maps", MapList);
}

function isOpen(id: string): boolean {
  return location.hash === `#/editor/${id}`;
}

/** It asks only if there would be no way back. */
function remove(id: string, name: string): void {
  const finish = (): void => {
    deleteDrawn(id);
    if (isOpen(id)) {
      redirect("#/editor");
    }
    showMapList();
    announce(`${name} is deleted.`);
  };
  const writeError = discard(id, "deleted");
  if (writeError) {
    const warning = `${capitalized(writeError)}, so ${name} will be gone for good.`;
    confirm({ title: "Delete this map?", warning }, finish);
  } else {
    finish();
  }
}

function askToEmpty(): void {
  const warning = "The deleted maps, and those kept from before a cut, will be gone for good.";
  confirm({ title: "Empty the list?", warning }, () => {
    emptyDiscards();
    showMapList();
  });
}

function MapList(): VNode {
  const discarded = discardedMaps();
  return (
    <div class="saves library">
      <div class="buttons">
        <button type="button" onClick={() => go(`#/editor/${NEW_MAP}`)}>
          New map
        </button>
        <FileButton onFiles={editFiles}>Open map files…</FileButton>
      </div>
      <ul aria-label="Maps">
        {drawnMaps().map(({ id = "", facts }) => (
          <Row key={id} facts={facts} remark={isOpen(id) ? "Open" : undefined}>
            <button type="button" class="primary" onClick={() => go(`#/editor/${id}`)}>
              Edit<span class="unseen"> {nameOf(facts)}</span>
            </button>
            <button type="button" class="quiet" onClick={() => remove(id, nameOf(facts))}>
              Delete<span class="unseen"> {nameOf(facts)}</span>
            </button>
          </Row>
        ))}
      </ul>
      <p class="note">A map is kept in this browser from its first stroke.</p>
      {discarded.length > 0 && (
        <section>
          <h3>Deleted or cut</h3>
          <ul aria-label="Deleted or cut">
            {discarded.map((entry) => (
              <DiscardedRow key={entry.text} entry={entry} />
            ))}
          </ul>
          <div class="buttons">
            <small>The last {KEPT_DISCARDS} are kept.</small>
            <button type="button" class="quiet" onClick={askToEmpty}>
              Empty the list
            </button>
          </div>
        </section>
      )}
    </div>
  );
}

function DiscardedRow({ entry }: { entry: Discarded }): VNode {
  const { facts } = readMap(entry.text);
  return (
    <Row facts={facts} remark={entry.cause === "cut" ? "Before it was cut" : "Deleted"}>
      <button type="button" onClick={() => go(`#/editor/${restore(entry)}`)}>
        Restore<span class="unseen"> {nameOf(facts)}</span>
      </button>
    </Row>
  );
}

function Row(props: {
  facts: MapFacts;
  remark: string | undefined;
  children: ComponentChildren;
}): VNode {
  const { facts, remark, children } = props;
  return (
    <li>
      <p>
        <b>{nameOf(facts)}</b>{" "}
        <small>
          {remark && `${remark}: `}
          {describeFacts(facts)}
        </small>
      </p>
      {children}
    </li>
  );
}

function nameOf({ name }: MapFacts): string {
  return printable(name ?? "");
}
