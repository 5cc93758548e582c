// The roguelike's screen, put together from its parts.
import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Point } from "../../../engine/grid.js";
import { Board } from "../../../kit/web/board/board.js";
import { following } from "../../../kit/web/board/cameras.js";
import type { Mark } from "../../../kit/web/board/scene.js";
import type { PlayerControls } from "../../../kit/web/front-end.js";
import { dialog } from "../../../kit/web/page/dialogs.js";
import { isTouchScreen, useKeys } from "../../../kit/web/page/keyboard.js";
import { useRedraw, useWatched } from "../../../kit/web/page/watched.js";
import { settings, ZOOMS } from "../../../kit/web/store/settings.js";
import { LIGHT_RADIUS } from "../frame/terrain.js";
import type { Journal } from "../play/journal.js";
import { threatsIn } from "../play/sightings.js";
import { Cards, PerilBanner } from "./cards.js";
import { Controls, Offers } from "./controls.js";
import { RogueEnding } from "./ending.js";
import { useExamined } from "./examined.js";
import { bindings } from "./keys.js";
import { SidePanel } from "./panel.js";
import { sceneOf } from "./scene.js";
import { Sitting } from "./sitting.js";
import { Status } from "./status.js";

const TILES_IN_VIEW = 2 * LIGHT_RADIUS + 1;

interface ScreenProps {
  readonly journal: Journal;
  readonly player: PlayerControls<"rogue"> | undefined;
}

export function RogueScreen({ journal, player }: ScreenProps): VNode {
  const { frame } = journal;
  const { view } = frame;
  const isOn = frame.status === "playing";
  const redraw = useRedraw();
  const zoom = ZOOMS[useWatched(settings).tiles];
  const scene = useMemo(() => sceneOf(frame), [frame]);
  const anySitting = useMemo(() => player && new Sitting(journal, player, redraw), [player]);
  const sitting = isOn ? anySitting : undefined;
  useErrandBrake(anySitting);

  const [examined, examine] = useExamined(frame);
  const pointers: Mark[] = examined ? [{ ...examined, tone: "selected", shape: "ring" }] : [];

  useKeys((key, { repeat }) => {
    if (!sitting || key === "tab" || key === "shift") {
      return false;
    }
    if (sitting.isOnErrand) {
      return repeat || sitting.interrupt();
    }
    if (key === "escape") {
      return dismiss(sitting, examined !== undefined, () => examine(undefined));
    }
    const action = bindings().actionFor(key);
    if (action && action !== "help") {
      sitting.act(action);
      return true;
    }
    return false;
  });

  const onTap = (tile: Point): void => {
    // A finger cannot move away, so its next tap only puts the card aside.
    if (examined && isTouchScreen()) {
      examine(undefined);
    } else {
      sitting?.pointAt(tile);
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
          sitting={sitting}
          onClose={() => examine(undefined)}
        />
        <div class="prompts">
          {isOn && <PerilBanner view={view} />}
          {sitting?.isAboutToRun && <p class="card">Run which way?</p>}
          {sitting && !sitting.isOnErrand && (
            <Offers view={view} act={(action) => sitting.act(action)} />
          )}
        </div>
      </div>
      {isOn ? (
        <SidePanel
          journal={journal}
          onExamine={examine}
          onPoint={(tile) => sitting?.pointAt(tile)}
        />
      ) : (
        <RogueEnding journal={journal} afterword={player?.afterword} />
      )}
      {sitting && <Controls act={(action) => sitting.act(action)} />}
    </div>
  );
}

/** An errand ends with the screen, or once a dialog covers it and takes the keys that would stop it. */
function useErrandBrake(sitting: Sitting | undefined): void {
  useLayoutEffect(() => {
    const stopWatching = dialog.watch(() => {
      if (dialog.value) {
        sitting?.interrupt();
        sitting?.cancelRun();
      }
    });
    return () => {
      stopWatching();
      sitting?.interrupt();
    };
  }, [sitting]);
}

/** Puts away whatever is over the level. False if nothing is. */
function dismiss(sitting: Sitting, isExamining: boolean, stopExamining: () => void): boolean {
  if (sitting.isAboutToRun) {
    sitting.cancelRun();
  } else if (sitting.hint) {
    sitting.closeHint();
  } else if (isExamining) {
    stopExamining();
  } else {
    return false;
  }
  return true;
}
