// Small Dungeon's screen: the rooms, the scene in this one, the story, and whatever there is to press.
import type { VNode } from "preact";
import { printable } from "../../../engine/text.js";
import type { PlayerControls } from "../../../kit/web/front-end.js";
import { Ending } from "../../../kit/web/page/ending.js";
import { Scroll } from "../../../kit/web/page/parts.js";
import type { StoryLog } from "../play/story.js";
import type { Small } from "../types.js";
import { ProgressChart } from "./chart.js";
import { Choices, PaceControls } from "./controls.js";
import { CurrentRoom } from "./room.js";
import { RoomList } from "./room-list.js";

export function SmallScreen({
  story,
  player,
}: {
  story: StoryLog;
  player: PlayerControls<Small> | undefined;
}): VNode {
  const { frame, setup } = story.game;
  const { view } = frame;
  const isOn = frame.status === "playing";
  const isTold = setup.options.rules === "classic" || setup.options.auto;
  const firstKept = story.length - story.beats.length;
  return (
    <div class={`game small ${frame.status}`}>
      <RoomList view={view} />
      <CurrentRoom story={story} />
      <ProgressChart story={story} />
      <Scroll label="The story">
        {story.beats.map((beat, index) => (
          <p key={firstKept + index} class={beat === story.beats.at(-1) ? "news" : "past"}>
            {printable(beat.text.join(" "))}
          </p>
        ))}
      </Scroll>
      {isOn &&
        player &&
        (!isTold && "floor" in view ? (
          <Choices view={view} run={player.run} />
        ) : (
          <PaceControls run={player.run} />
        ))}
      {!isOn && (
        <Ending
          title={frame.status === "won" ? "Victory!" : "The story ends"}
          frame={frame}
          endButtons={player?.endButtons}
        />
      )}
    </div>
  );
}
