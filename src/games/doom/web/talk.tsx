// The commands so far, with their replies.
import type { VNode } from "preact";
import { counted, printable } from "../../../engine/text.js";
import { Scroll } from "../../../kit/web/page/parts.js";
import { describeHunters } from "../play/advice.js";
import { describeProblem } from "../play/map-menu.js";
import type { Expedition } from "./expedition.js";

export function Talk({ expedition: { game, exchanges } }: { expedition: Expedition }): VNode {
  const { options, content } = game.setup;
  return (
    <Scroll label="Commands and replies">
      <p>Pick up enough gold, then QUIT on an exit. HELLO tells how much is enough.</p>
      <p>{describeHunters(options)}</p>
      {content.warnings.length > 0 && (
        <details>
          <summary>This map has {counted(content.warnings.length, "warning")}</summary>
          {content.warnings.map((warning, index) => (
            <p key={index}>{describeProblem(warning)}</p>
          ))}
        </details>
      )}
      {exchanges.map(({ turn, command, replies, hint }) => (
        <div key={turn} class="exchange">
          <b>{printable(command)}</b>
          <samp>{replies.join("\n")}</samp>
          {hint && <small>{hint}</small>}
        </div>
      ))}
    </Scroll>
  );
}
