// Beside any drawing: what to do with it, what is wrong with it, and its size.
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Point, Size } from "../../../engine/grid.js";
import { capitalized } from "../../../engine/text.js";
import { showError } from "../page/dialogs.js";
import { NumberField } from "../page/fields.js";
import { announce } from "../page/notices.js";
import { Control } from "../page/parts.js";
import { copyLink, download } from "../page/sharing.js";
import type { Flaw } from "./kind.js";
import { resized, type Sheet, sizeOf } from "./sheet.js";

const SHORTEST_SIDE = 3;

interface OutletsProps {
  readonly file: string;
  text(): string;
  /** Gives the error of a drawing that cannot be played. */
  readonly refusal: (() => unknown) | undefined;
  readonly study: readonly [label: string, action: () => unknown];
  onPlay(): void;
  link(): string;
}

export function Outlets({ file, text, refusal, study, onPlay, link }: OutletsProps): VNode {
  const ifPlayable = (label: string, action: () => unknown, look = ""): VNode => (
    <button
      type="button"
      class={look}
      onClick={refusal ? () => showError("Mend this first", refusal()) : action}
    >
      {label}
    </button>
  );
  return (
    <div class="outlets">
      {ifPlayable("Play", onPlay, refusal ? "" : "primary")}
      {ifPlayable(...study)}
      <button type="button" onClick={() => download(file, text())}>
        Download
      </button>
      {ifPlayable("Copy a link", () => copyLink(link()))}
    </div>
  );
}

interface ProblemsProps {
  readonly flaws: readonly Flaw[];
  /** The drawing in a few words. */
  readonly facts: string;
  onSeek(tile: Point): void;
}

export function Problems({ flaws, facts, onSeek }: ProblemsProps): VNode {
  const isPlayable = flaws.every(({ level }) => level !== "error");
  const news = flaws.map(({ message }) => message).join(". ");
  useEffect(() => announce(news || "No problems."), [news]);
  return (
    <section class="problems" aria-label="Problems">
      <p class={isPlayable ? "sound" : "broken"}>
        <b>{isPlayable ? "Playable:" : "Not playable yet:"}</b> {facts}.
      </p>
      <ul>
        {flaws.map(({ level, message, at }, index) => (
          <li key={index} class={`is-${level}`}>
            <p>
              <b>{capitalized(level)}</b>
              {at && ` at column ${at.x + 1}, row ${at.y + 1}`}: {message}
            </p>
            {at && (
              <Control class="quiet" onPress={() => onSeek(at)}>
                Show
              </Control>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}

export function SizeFields<Draft extends Sheet>(props: {
  draft: Draft;
  most: Size;
  onChange(draft: Draft): void;
}): VNode[] {
  const { draft, most, onChange } = props;
  const { width, height } = sizeOf(draft);
  // A file's drawing may be thinner than the editor allows.
  const size = { width: Math.max(width, SHORTEST_SIDE), height: Math.max(height, SHORTEST_SIDE) };
  return (["width", "height"] as const).map((side) => (
    <NumberField
      key={side}
      label={capitalized(side)}
      value={{ width, height }[side]}
      range={{ low: SHORTEST_SIDE, high: most[side] }}
      onChange={(length) => onChange(resized(draft, { ...size, [side]: length }))}
    />
  ));
}
