// Getting maps into the editor, with a report of what had to change.
import type { VNode } from "preact";
import { formatProblem } from "../../../../engine/errors.js";
import { editorHash } from "../../../../kit/web/editor/kind.js";
import { openDrafts } from "../../../../kit/web/editor/opening.js";
import { showDialog } from "../../../../kit/web/page/dialogs.js";
import { ErrorLines } from "../../../../kit/web/page/parts.js";
import { go } from "../../../../kit/web/page/routes.js";
import type { DoomMap } from "../../content/map/map.js";
import { readMap } from "../../content/map/read.js";
import { badMap } from "../../options.js";
import { drawnMaps, readMapFile } from "../own-maps.js";
import { draftOfMap, textOf } from "./draft.js";
import { type ImportedMap, importMap, importText } from "./importing.js";
import { MAPS } from "./kind.js";

export function editText(text: string, file: string): void {
  edit([() => importText(text, file)]);
}

/** A game's map. If it was drawn here, that drawing opens, with its notes. */
export function editMap(map: DoomMap): void {
  const played = textOf(draftOfMap(map));
  const drawing = drawnMaps().find(({ text }) => {
    const drawn = readMap(text).map;
    return drawn && textOf(draftOfMap(drawn)) === played;
  });
  if (drawing) {
    go(editorHash(MAPS, drawing.id));
  } else {
    edit([() => importMap(map)]);
  }
}

export async function editFiles(files: readonly File[]): Promise<void> {
  const maps = await Promise.all(files.map(readMapFile));
  edit(
    maps.map(({ text, file, facts, problems }) => () => {
      if (facts.width === null) {
        throw badMap(file, problems);
      }
      return importText(text, file);
    }),
  );
}

function edit(sources: readonly (() => ImportedMap)[]): void {
  const { imports, refusals } = openDrafts(MAPS, sources);
  if (refusals.length > 0 || imports.some(({ outcomes }) => outcomes.size > 0)) {
    showDialog(imports.length > 0 ? "Changed on the way in" : "This cannot be edited", () => (
      <Report imports={imports} refusals={refusals} />
    ));
  }
}

function Report(props: { imports: readonly ImportedMap[]; refusals: readonly unknown[] }): VNode {
  const { imports, refusals } = props;
  return (
    <div class="outcomes">
      {refusals.map((error, index) => (
        <ErrorLines key={index} error={error} />
      ))}
      {imports.flatMap(({ file, outcomes }) =>
        [...outcomes].map(([outcome, problems]) => (
          <section key={file + outcome}>
            <h3>{outcome}</h3>
            <ul>
              {problems.map((problem, index) => (
                <li key={index}>{formatProblem(file, problem)}</li>
              ))}
            </ul>
          </section>
        )),
      )}
      {imports.length > 0 && (
        <p class="note">Places are by line and column in the file, which is as it was.</p>
      )}
    </div>
  );
}
