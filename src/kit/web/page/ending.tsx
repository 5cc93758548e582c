import { type ComponentChildren, createContext, type VNode } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import type { Frame } from "../../../engine/game.js";
import { withCommas } from "../../../engine/text.js";
import { ICONS, type Outline } from "../art/icons.js";
import { Icon } from "./parts.js";
import { copyResult } from "./sharing.js";

/** The screen around the game gives it, since only that knows whether a bot played. */
export const ResultToShare = createContext<string | undefined>(undefined);

interface EndingProps {
  readonly title: string;
  /** For a victory greater than the usual, in place of the usual icon. */
  readonly emblem?: Outline | undefined;
  /** Without a score, if that means nothing. */
  readonly frame: Pick<Frame, "status"> & Partial<Pick<Frame, "score">>;
  /** A spectator has none. */
  readonly endButtons: VNode | undefined;
  readonly children?: ComponentChildren;
}

/** The focus goes to its title and not to a button, which the key of the last blow might press. */
export function Ending({ title, emblem, frame, endButtons, children }: EndingProps): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  const result = useContext(ResultToShare);
  const kind = emblem ? `${frame.status} triumph` : frame.status;
  useLayoutEffect(() => {
    if (endButtons) {
      heading.current?.focus();
    }
  }, []);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and a keyboard must reach it to do so
    <section class={`ending ${kind}`} aria-label="The end" tabIndex={0}>
      <header>
        <Icon of={emblem ?? (frame.status === "won" ? ICONS.daylight : ICONS.grave)} />
        <h2 ref={heading} tabIndex={-1}>
          {title}
        </h2>
        {frame.score !== undefined && (
          <p class="score">
            Score <b>{withCommas(frame.score)}</b>
          </p>
        )}
      </header>
      {children}
      {result && (
        <blockquote>
          <p>{result}</p>
          <button type="button" onClick={() => copyResult(result)}>
            Copy the result
          </button>
        </blockquote>
      )}
      {endButtons}
    </section>
  );
}
