// Beside the map: what to do with it, what is wrong with it, and its name and size.
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { createRecipe } from "../../../../engine/run.js";
import { capitalized, printable } from "../../../../engine/text.js";
import { freshSeed } from "../../../../kit/start.js";
import { showError } from "../../../../kit/web/page/dialogs.js";
import { NumberField, TextField } from "../../../../kit/web/page/fields.js";
import { linkTo } from "../../../../kit/web/page/links.js";
import { announce } from "../../../../kit/web/page/notices.js";
import { go } from "../../../../kit/web/page/routes.js";
import { copyLink, download } from "../../../../kit/web/page/sharing.js";
import { mapFileName } from "../../../../kit/web/store/files.js";
import { beginGame } from "../../../../kit/web/store/games.js";
import { generateMap } from "../../content/generate/index.js";
import { type MapStyle, STYLE_NAMES } from "../../content/generate/styles.js";
import type { MapReading } from "../../content/map/read.js";
import { doom } from "../../index.js";
import { badMap } from "../../options.js";
import { describeFacts } from "../../play/map-menu.js";
import { type Draft, draftOfMap, resized, SIDES, sizeOf, tileOf } from "./draft.js";
import { Rating, useRating } from "./rating.js";
import type { Workspace } from "./workspace.js";

const WINS = { low: 0, high: SIDES.high ** 2 };

export function MapActions({ text, reading }: { text: string; reading: MapReading }): VNode {
  const { map, facts, problems } = reading;
  const file = mapFileName(facts.name ?? "");
  const [count, rate] = useRating(text);
  const ifPlayable = (label: string, action: () => unknown, look = ""): VNode => (
    <button
      type="button"
      class={look}
      onClick={map ? action : () => showError("Mend this first", badMap(file, problems))}
    >
      {label}
    </button>
  );
  const play = (): void => go(beginGame(createRecipe(doom, { map: text }), undefined).hash);
  return (
    <>
      <div class="outlets">
        {ifPlayable("Play", play, map ? "primary" : "")}
        {ifPlayable("Rate", rate)}
        <button type="button" onClick={() => download(file, text)}>
          Download
        </button>
        {ifPlayable("Copy a link", () => copyLink(linkTo("doom", { map: text })))}
      </div>
      {count && <Rating {...count} />}
    </>
  );
}

export function Problems({ draft, reading }: { draft: Draft; reading: MapReading }): VNode {
  const { map, facts, problems } = reading;
  const news = problems.map(({ message }) => message).join(". ");
  useEffect(() => announce(news || "No problems."), [news]);
  return (
    <section class="problems" aria-label="Problems">
      <p class={map ? "sound" : "broken"}>
        <b>{map ? "Playable:" : "Not playable yet:"}</b> {describeFacts(facts)}.
      </p>
      <ul>
        {problems.map((problem, index) => {
          const at = tileOf(problem, draft);
          return (
            <li key={index} class={`is-${problem.level}`}>
              <b>{capitalized(problem.level)}</b>
              {at && ` at column ${at.x + 1}, row ${at.y + 1}`}: {problem.message}
            </li>
          );
        })}
      </ul>
    </section>
  );
}

export function MapFields({ workspace }: { workspace: Workspace }): VNode {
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
  const resize = (change: Partial<typeof size>): void => {
    const { width, height } = { ...size, ...change };
    // A file's map may be thinner than the editor allows.
    workspace.change(
      resized(draft, { width: Math.max(width, SIDES.low), height: Math.max(height, SIDES.low) }),
    );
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
      <NumberField
        label="Width"
        value={size.width}
        range={SIDES}
        onChange={(width) => resize({ width })}
      />
      <NumberField
        label="Height"
        value={size.height}
        range={SIDES}
        onChange={(height) => resize({ height })}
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
