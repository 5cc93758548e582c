// After the game: the whole map, and the paths that were taken across it.
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Point } from "../../../engine/grid.js";
import type { Seen } from "../../../kit/start.js";
import { Board } from "../../../kit/web/board/board.js";
import { overlooking } from "../../../kit/web/board/cameras.js";
import { Ending } from "../../../kit/web/page/ending.js";
import { Toned } from "../../../kit/web/page/parts.js";
import type { Reveal } from "../types.js";
import { editMap } from "./editor/opening.js";
import { revealedScene } from "./scene.js";

export function Aftermath(props: {
  game: Seen<"doom">;
  reveal: Reveal;
  afterword: VNode | undefined;
}): VNode {
  const { game, reveal, afterword } = props;
  const { frame, setup } = game;
  const scene = useMemo(() => revealedScene(game, reveal), [frame]);
  const [focus, setFocus] = useState<Point>(scene.pieces[0] ?? reveal.origin);
  return (
    <>
      <div class="view">
        <Board
          label="The whole map, with the paths that were taken"
          scene={scene}
          camera={(room) => overlooking(room, setup.content, focus)}
          gestures={{ onPan: setFocus }}
        />
      </div>
      <Ending
        title={frame.status === "won" ? "You escaped!" : "You lost"}
        frame={frame}
        afterword={afterword}
      >
        <p>{frame.text.join(" ")}</p>
        <p class="note">
          <Toned text={["Your path is blue.", "item"]} />{" "}
          {reveal.hunters.length > 0 && <Toned text={["A hunter's is red.", "bad"]} />}
        </p>
        <button type="button" onClick={() => editMap(setup.content)}>
          Edit this map
        </button>
      </Ending>
    </>
  );
}
