// What there is to read. None of it takes a turn.
import type { VNode } from "preact";
import type { Point } from "../../../engine/grid.js";
import { counted } from "../../../engine/text.js";
import { closeDialog, showDialog } from "../../../kit/web/page/dialogs.js";
import { Scroll, Toned } from "../../../kit/web/page/parts.js";
import { CONDITIONS } from "../frame/conditions.js";
import type { RogueView } from "../frame/view.js";
import { describeClimb } from "../frame/wording/stakes.js";
import { examinablesIn } from "../play/examine.js";
import { conditionsOn } from "../play/hero.js";
import type { Journal } from "../play/journal.js";
import type { Passage } from "../play/log.js";
import { Minimap } from "./minimap.js";

export function Passages({
  passages,
  hasNews,
}: {
  passages: readonly Passage[];
  hasNews: boolean;
}): VNode {
  return (
    <>
      {passages.map((passage, index) => (
        <p key={index} class={hasNews && index === passages.length - 1 ? "news" : "past"}>
          {passage.map((message, place) => (
            <Toned key={place} text={message} />
          ))}
        </p>
      ))}
    </>
  );
}

export function showLog({ log }: Journal): void {
  showDialog("Messages", () => (
    <Scroll label="All messages" autofocus>
      <Passages passages={log.passages} hasNews />
    </Scroll>
  ));
}

export function showSights({ frame, setup: { content } }: Journal): void {
  const { view } = frame;
  const { player, wrath, turnsToWrath } = view;
  const own = [
    ...conditionsOn(view).map(({ condition, turns }) => {
      return [`You are ${condition} for ${counted(turns, "turn")}.`, CONDITIONS[condition].rule];
    }),
    [
      `Level ${player.level}.`,
      `You have ${player.xp} experience, and the next level is at ${player.nextLevelXp}.`,
    ],
    [
      `Wrath ${wrath}.`,
      `It grows in ${counted(turnsToWrath, "turn")}.`,
      describeClimb(view, content),
    ],
  ];
  const texts = [...examinablesIn(frame, content).map(({ text }) => text), ...own];
  showDialog("Look", () => (
    <div class="sights">
      {texts.map((text, index) => (
        <Examined key={index} text={text} />
      ))}
    </div>
  ));
}

export function showMap(view: RogueView, onPoint: (tile: Point) => void): void {
  const point = (tile: Point): void => {
    closeDialog();
    onPoint(tile);
  };
  showDialog(`Depth ${view.depth}`, () => (
    <>
      <Minimap view={view} onPoint={point} />
      <p class="note">
        White is you, and the arrows are stairs. Click or tap a place to walk there.
      </p>
    </>
  ));
}

export function Examined({ text: [title, ...facts] }: { text: readonly string[] }): VNode {
  return (
    <p>
      <b class="lead">{title}</b> {facts.join(" ")}
    </p>
  );
}
