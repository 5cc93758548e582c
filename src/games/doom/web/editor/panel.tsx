// Beside the map: what to do with it, and its name and size.
import type { VNode } from "preact";
import { createRecipe } from "../../../../engine/run.js";
import { capitalized, printable } from "../../../../engine/text.js";
import { freshSeed } from "../../../../kit/start.js";
import { Outlets, SizeFields } from "../../../../kit/web/editor/panel.js";
import { sizeOf } from "../../../../kit/web/editor/sheet.js";
import type { Workspace } from "../../../../kit/web/editor/workspace.js";
import { showError } from "../../../../kit/web/page/dialogs.js";
import { NumberField, TextField } from "../../../../kit/web/page/fields.js";
import { linkTo } from "../../../../kit/web/page/links.js";
import { go } from "../../../../kit/web/page/routes.js";
import { mapFileName } from "../../../../kit/web/store/files.js";
import { beginGame } from "../../../../kit/web/store/games.js";
import { generateMap } from "../../content/generate/index.js";
import { type MapStyle, STYLE_NAMES } from "../../content/generate/styles.js";
import type { MapReading } from "../../content/map/read.js";
import { doom } from "../../index.js";
import { badMap } from "../../options.js";
import { type Draft, draftOfMap, LONGEST_SIDE } from "./draft.js";
import { Rating, useRating } from "./rating.js";

const WINS = { low: 0, high: LONGEST_SIDE ** 2 };

export function MapActions({ text, reading }: { text: string; reading: MapReading }): VNode {
  const { map, facts, problems } = reading;
  const file = mapFileName(facts.name ?? "");
  const [count, rate] = useRating(text);
  const play = (): void => go(beginGame(createRecipe(doom, { map: text }), undefined).hash);
  return (
    <>
      <Outlets
        file={file}
        text={() => text}
        refusal={map ? undefined : () => badMap(file, problems)}
        onPlay={play}
        study={["Rate", rate]}
        link={() => linkTo("doom", { map: text })}
      />
      {count && <Rating {...count} />}
    </>
  );
}

export function MapFields({ workspace }: { workspace: Workspace<Draft> }): VNode {
  const { draft } = workspace;
  const { notes = [] } = draft;
  const size = sizeOf(draft);
  const generate = (style: MapStyle): void => {
    try {
      workspace.begin(draftOfMap(generateMap(freshSeed(), { size, style })));
    } catch (error) {
      showError("No map can be made", error);
    }
  };
  return (
    <div class="map-fields">
      <TextField
        label="Name"
        value={draft.name}
        onChange={(name) => workspace.change({ ...draft, name }, "name")}
      />
      <NumberField
        label="Gold to win"
        value={draft.win}
        range={WINS}
        onChange={(win) => workspace.change({ ...draft, win })}
      />
      <SizeFields
        draft={draft}
        most={{ width: LONGEST_SIDE, height: LONGEST_SIDE }}
        onChange={(resized) => workspace.change(resized)}
      />
      {notes.length > 0 && (
        <fieldset class="map-notes">
          <legend>Notes from the file</legend>
          <pre>{notes.map((note) => printable(note)).join("\n")}</pre>
          <button type="button" onClick={() => workspace.change({ ...draft, notes: [] })}>
            Remove the notes
          </button>
        </fieldset>
      )}
      <fieldset>
        <legend>Generate a new map of this size</legend>
        <div class="buttons">
          {STYLE_NAMES.map((style) => (
            <button key={style} type="button" onClick={() => generate(style)}>
              {capitalized(style)}
            </button>
          ))}
        </div>
      </fieldset>
    </div>
  );
}
