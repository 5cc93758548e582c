// The roguelike's screen, put together from its parts.
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Point } from "../../../engine/grid.js";
import { Board } from "../../../kit/web/board/board.js";
import { following } from "../../../kit/web/board/camera.js";
import type { Mark } from "../../../kit/web/board/scene.js";
import type { PlayerControls } from "../../../kit/web/front-end.js";
import { isTouchScreen, useKeys } from "../../../kit/web/page/keyboard.js";
import { settings, ZOOMS } from "../../../kit/web/store/settings.js";
import { LIGHT_RADIUS } from "../frame/terrain.js";
import type { Journal } from "../play/journal.js";
import { threatsIn } from "../play/sightings.js";
import type { Rogue } from "../types.js";
import { Cards, PerilBanner } from "./cards.js";
import { Controls, Offers } from "./controls.js";
import { RogueEnding } from "./ending.js";
import { useExamined } from "./examined.js";
import { bindings } from "./keys.js";
import { SidePanel } from "./panel.js";
import { sceneOf } from "./scene.js";
import { Status } from "./status.js";
import { useController } from "./use-controller.js";

const TILES_IN_VIEW = 2 * LIGHT_RADIUS + 1;

interface ScreenProps {
  readonly journal: Journal;
  readonly player: PlayerControls<Rogue> | undefined;
}

export function RogueScreen({ journal, player }: ScreenProps): VNode {
  const { frame } = journal;
  const { view } = frame;
  const isOn = frame.status === "playing";
  const zoom = ZOOMS[settings.value.tiles];
  const scene = useMemo(() => sceneOf(frame), [frame]);
  const anyController = useController(journal, player);
  const controller = isOn ? anyController : undefined;

  const [examined, examine] = useExamined(frame);
  const pointers: Mark[] = examined ? [{ ...examined, tone: "selected", shape: "ring" }] : [];

  useKeys((key, { repeat }) => {
    if (!controller || key === "tab" || key === "shift") {
      return false;
    }
    if (controller.errand) {
      return repeat || controller.dismiss();
    }
    if (key === "escape") {
      if (controller.dismiss()) {
        return true;
      }
      examine(undefined);
      return examined !== undefined;
    }
    const action = bindings().actionFor(key);
    if (action && action !== "help") {
      controller.press(action);
      return true;
    }
    return false;
  });

  const onTap = (tile: Point): void => {
    // A finger cannot move away, so its next tap only puts the card aside.
    if (examined && isTouchScreen()) {
      examine(undefined);
    } else {
      controller?.pointAt(tile);
    }
  };
  return (
    <div class={`game rogue ${frame.status}`}>
      <Status view={view} />
      <div class="view">
        <Board
          label={`The level at depth ${view.depth}. Look tells what is in sight.`}
          scene={scene}
          pointers={pointers}
          camera={(room) => following(room, view.player, TILES_IN_VIEW, zoom, threatsIn(view))}
          gestures={{ onTap, onExamine: examine }}
        />
        <Cards
          journal={journal}
          examined={examined}
          controller={controller}
          onClose={() => examine(undefined)}
        />
        <div class="prompts">
          {isOn && <PerilBanner moment={journal.frame} />}
          {controller?.isAboutToRun && <p class="card">Run which way?</p>}
          {controller && !controller.errand && (
            <Offers moment={journal.frame} act={(action) => controller.act(action)} />
          )}
        </div>
      </div>
      {isOn ? (
        <SidePanel
          journal={journal}
          onExamine={examine}
          onPoint={(tile) => controller?.pointAt(tile)}
        />
      ) : (
        <RogueEnding journal={journal} afterword={player?.afterword} />
      )}
      {controller && <Controls act={(action) => controller.act(action)} />}
    </div>
  );
}
