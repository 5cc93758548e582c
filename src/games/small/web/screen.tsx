// Small Dungeon's screen: the rooms, the scene in this one, the story, and whatever there is to press.
import type { VNode } from "preact";
import { printable } from "../../../engine/text.js";
import type { PlayerControls } from "../../../kit/web/front-end.js";
import { Ending } from "../../../kit/web/page/ending.js";
import { Scroll } from "../../../kit/web/page/parts.js";
import { Choices, Telling } from "./controls.js";
import { Fortunes } from "./fortunes.js";
import { Rooms } from "./rooms.js";
import { Tableau } from "./tableau.js";
import type { Tale } from "./tale.js";

export function SmallScreen({
  tale,
  player,
}: {
  tale: Tale;
  player: PlayerControls<"small"> | undefined;
}): VNode {
  const { frame, setup } = tale.game;
  const { view } = frame;
  const isOn = frame.status === "playing";
  const isTold = setup.options.rules === "classic" || setup.options.auto;
  const firstKept = tale.length - tale.beats.length;
  return (
    <div class={`game small ${frame.status}`}>
      <Rooms view={view} />
      <Tableau tale={tale} />
      <Fortunes tale={tale} />
      <Scroll label="The story">
        {tale.beats.map((beat, index) => (
          <p key={firstKept + index} class={beat === tale.beats.at(-1) ? "news" : "past"}>
            {printable(beat.text.join(" "))}
          </p>
        ))}
      </Scroll>
      {isOn &&
        player &&
        (!isTold && "floor" in view ? (
          <Choices view={view} run={player.run} />
        ) : (
          <Telling run={player.run} />
        ))}
      {!isOn && (
        <Ending
          title={frame.status === "won" ? "Victory!" : "The story ends"}
          frame={frame}
          afterword={player?.afterword}
        />
      )}
    </div>
  );
}
