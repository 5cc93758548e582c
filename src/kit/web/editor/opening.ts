// Getting drawings into the editor. None replaces another: unless one is the very same, each is a new one.
import { freshId } from "../../start.js";
import { go } from "../page/routes.js";
import { type DrawingKind, editorHash } from "./kind.js";
import type { Sheet } from "./sheet.js";

/** Stores each that can be read, and opens the first. `refusals` are what the others threw. */
export function openDrafts<Draft extends Sheet, Import extends { readonly draft: Draft }>(
  kind: DrawingKind<Draft>,
  sources: readonly (() => Import)[],
): { imports: Import[]; refusals: unknown[] } {
  const imports: Import[] = [];
  const refusals: unknown[] = [];
  for (const source of sources) {
    try {
      imports.push(source());
    } catch (error) {
      refusals.push(error);
    }
  }
  const { shelf } = kind;
  const [first] = imports.map(({ draft }) => {
    const text = kind.textOf(draft);
    const ids = [shelf.lastId(), ...shelf.all().map(({ id }) => id)];
    const id = ids.find((it) => it && shelf.read(it) === text) ?? freshId();
    shelf.write(id, text);
    return id;
  });
  if (first) {
    go(editorHash(kind, first));
  }
  return { imports, refusals };
}
