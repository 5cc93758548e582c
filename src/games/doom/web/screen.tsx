// Dungeon of Doom's screen: the map so far, and beside it the commands with their replies.
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { directionToward, type Point } from "../../../engine/grid.js";
import { printable } from "../../../engine/text.js";
import { ICONS } from "../../../kit/web/art/icons.js";
import { Board } from "../../../kit/web/board/board.js";
import { following } from "../../../kit/web/board/cameras.js";
import type { PlayerControls } from "../../../kit/web/front-end.js";
import { confirm } from "../../../kit/web/page/dialogs.js";
import { stopHeldKey } from "../../../kit/web/page/held-key.js";
import { Figures, Toned } from "../../../kit/web/page/parts.js";
import { useWatched } from "../../../kit/web/page/watched.js";
import { settings, ZOOMS } from "../../../kit/web/store/settings.js";
import { moveCommand } from "../frame/commands.js";
import { doubtAbout, stopsHeldKey } from "../play/advice.js";
import { captionOf } from "../play/caption.js";
import { Aftermath } from "./aftermath.js";
import { CommandLine, Controls } from "./controls.js";
import type { Expedition } from "./expedition.js";
import { sceneOf } from "./scene.js";
import { Talk } from "./talk.js";

const TILES_IN_VIEW = 9;

interface ScreenProps {
  readonly expedition: Expedition;
  readonly player: PlayerControls<"doom"> | undefined;
}

export function DoomScreen({ expedition, player }: ScreenProps): VNode {
  const { game } = expedition;
  const { frame, setup } = game;
  const { gold, goldToWin, reveal } = frame.view;
  const send = (command: string): void => {
    const warning = doubtAbout(game, command);
    if (warning) {
      confirm({ title: "Really quit?", warning }, () => player?.run.send(command));
    } else if (player && stopsHeldKey(player.run.send(command))) {
      stopHeldKey();
    }
  };
  const goal = reveal ? setup.content.win : (goldToWin ?? "?");
  return (
    <div class={`game doom ${frame.status}`}>
      <div class="status">
        <p class="place">{printable(setup.content.name)}</p>
        <Figures
          figures={[
            { name: "Gold", value: `${gold} of ${goal}`, icon: ICONS.gold, tone: "gold" },
            { name: "Turn", value: frame.turn, icon: ICONS.wait },
          ]}
        />
      </div>
      {reveal ? (
        <Aftermath game={game} reveal={reveal} afterword={player?.afterword} />
      ) : (
        <>
          <Darkness expedition={expedition} send={send} />
          <div class="side">
            <Talk expedition={expedition} />
            {player && <CommandLine send={send} />}
          </div>
          {player && <Controls send={send} />}
        </>
      )}
    </div>
  );
}

function Darkness({
  expedition,
  send,
}: {
  expedition: Expedition;
  send(command: string): void;
}): VNode {
  const { frame } = expedition.game;
  const { player, known } = frame.view;
  const zoom = ZOOMS[useWatched(settings).tiles];
  const scene = useMemo(() => sceneOf(expedition), [frame]);
  const onTap = (tile: Point): void => {
    const direction = directionToward(player, tile);
    send(direction ? moveCommand(direction) : "LOOK");
  };
  return (
    <div class="view">
      <Board
        label="The map, as far as you have seen it"
        scene={scene}
        camera={(room) => following(room, player, TILES_IN_VIEW, zoom)}
        gestures={{ onTap }}
      />
      <div class="prompts">
        {known.rows.length === 0 && (
          <p class="card">It is dark. LOOK shows the tiles around you.</p>
        )}
        <p class="states">
          {captionOf(expedition.game).map((note) => (
            <Toned key={note[0]} text={note} />
          ))}
        </p>
      </div>
    </div>
  );
}
