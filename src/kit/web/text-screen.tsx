import type { Seen, Step } from "../../engine/run.js";
import { printable } from "../../engine/text.js";
import { linesOfStep } from "../scores/wording.js";
import type { GameScreen } from "./front-end.js";
import { Scroll } from "./page/parts.js";

const KEPT_LINES = 200;

/** For frames of other rules, which may be more than today's screen can draw. */
export function textScreen(game: Seen, past: Iterable<Step>): GameScreen {
  let lines = [...past].flatMap(linesOfStep);
  return {
    show(step) {
      lines = [...lines, ...linesOfStep(step)].slice(-KEPT_LINES);
    },
    narrate: () => game.frame.text.join(" "),
    render: () => (
      <Scroll label="The recording's text">
        <pre>{lines.map(printable).join("\n")}</pre>
        <p class="note">This version can show this recording only as text.</p>
      </Scroll>
    ),
  };
}
