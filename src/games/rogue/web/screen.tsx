// The roguelike's screen, put together from its parts.
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Point } from "../../../engine/grid.js";
import { ICONS } from "../../../kit/web/art/icons.js";
import { Board } from "../../../kit/web/board/board.js";
import { following } from "../../../kit/web/board/camera.js";
import type { Mark } from "../../../kit/web/board/scene.js";
import type { PlayerControls } from "../../../kit/web/front-end.js";
import { Ending } from "../../../kit/web/page/ending.js";
import { isTouchScreen, useKeys } from "../../../kit/web/page/keyboard.js";
import { Figures, HealthBar } from "../../../kit/web/page/parts.js";
import { settings, ZOOMS } from "../../../kit/web/store/settings.js";
import { LIGHT_RADIUS } from "../frame/terrain.js";
import type { RogueView } from "../frame/view.js";
import { describeWayOut } from "../play/hero.js";
import type { Journal } from "../play/journal.js";
import { threatsIn } from "../play/sightings.js";
import { finalEventOf, linesOfSummary } from "../play/summary.js";
import type { Rogue } from "../types.js";
import { Cards, PerilBanner } from "./cards.js";
import { bindings, Controls, Offers } from "./controls.js";
import { SidePanel } from "./panel.js";
import { sceneOf } from "./scene.js";
import { useController } from "./use-controller.js";
import { useExamined } from "./use-examined.js";

const TILES_IN_VIEW = 2 * LIGHT_RADIUS + 1;

interface RogueScreenProps {
  readonly journal: Journal;
  readonly player: PlayerControls<Rogue> | undefined;
}

export function RogueScreen({ journal, player }: RogueScreenProps): VNode {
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
        <RogueEnding journal={journal} endButtons={player?.endButtons} />
      )}
      {controller && <Controls act={(action) => controller.act(action)} />}
    </div>
  );
}

function Status({ view }: { view: RogueView }): VNode {
  const { player } = view;
  return (
    <div class="status">
      <p class="place">Depth {view.depth}</p>
      <HealthBar hp={player.hp} maxHp={player.maxHp} />
      <Figures
        figures={[
          { name: "Attack", value: player.attack, icon: ICONS.attack },
          { name: "Defense", value: player.defense, icon: ICONS.defense },
          { name: "Level", value: player.level, icon: ICONS.trophy },
          { name: "Stake", value: player.xp, icon: ICONS.gold, tone: "gold" },
          { name: "Exit", value: describeWayOut(view, false), icon: ICONS.daylight },
          { name: "Wrath", value: view.wrath, icon: ICONS.death, tone: "bad" },
        ]}
      />
    </div>
  );
}

function RogueEnding({
  journal,
  endButtons,
}: {
  journal: Journal;
  endButtons: VNode | undefined;
}): VNode {
  const { frame, highlights } = journal;
  const summary = highlights.summarize(frame);
  return (
    <Ending title={summary.title} frame={frame} endButtons={endButtons}>
      {finalEventOf(frame)?.type === "death" && <p class="note">{frame.text.join(" ")}</p>}
      {linesOfSummary(summary).map((line) => (
        <p key={line}>{line}</p>
      ))}
    </Ending>
  );
}
