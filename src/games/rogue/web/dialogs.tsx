// What there is to read, and to answer. None of it takes a turn.

import type { VNode } from "preact";
import { DIRECTIONS, type Point } from "../../../engine/grid.js";
import { counted } from "../../../engine/text.js";
import type { Confirmation } from "../../../kit/games.js";
import { closeDialog, confirm, showDialog } from "../../../kit/web/page/dialogs.js";
import { Scroll, Toned } from "../../../kit/web/page/parts.js";
import { MOVES } from "../frame/commands.js";
import { CONDITIONS } from "../frame/conditions.js";
import type { RogueView } from "../frame/view.js";
import { examineItem } from "../frame/wording/examine.js";
import { describePursuer } from "../frame/wording/pursuit.js";
import { describeClimb, describeStake } from "../frame/wording/stakes.js";
import { termsOf } from "../frame/wording/terms.js";
import { describeTrial } from "../frame/wording/trials.js";
import type { Controller } from "../play/controller.js";
import { examinablesIn } from "../play/examine.js";
import { conditionsOn } from "../play/hero.js";
import type { Journal } from "../play/journal.js";
import type { Passage } from "../play/log.js";
import { tombCard, tombSealedBy } from "../play/tombs.js";
import type { Content } from "../types.js";
import { Minimap } from "./minimap.js";
import { TombFacts } from "./tomb-card.js";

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

/** The question at a seal shows what lies behind it, since the dialog covers the tomb's card. */
export function askBefore(command: string, question: Confirmation, controller: Controller): void {
  const { view } = controller.journal.frame;
  const direction = DIRECTIONS.find((each) => MOVES[each] === command);
  const tomb = direction && tombSealedBy(view, direction);
  confirm(
    question,
    () => controller.send(command),
    tomb && <TombFacts card={tombCard(view, tomb)} />,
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
  const own = [
    ...conditionsOn(view).map(({ condition, turns }) => {
      return [`You are ${condition} for ${counted(turns, "turn")}.`, CONDITIONS[condition].rule];
    }),
    ...view.pursuers.map((pursuer) => [describePursuer(pursuer)]),
    ...view.inventory.filter(({ curse }) => curse).map((stack) => examineItem(view, stack)),
    ...(view.trial ? [describeTrial(view.trial)] : describeDelve(view, content)),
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

function describeDelve(view: RogueView, content: Content): string[][] {
  const { player, wrath, turnsToWrath } = view;
  return [
    ...termsOf(view),
    [describeStake(view)],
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
        White is you, the arrows are stairs, wine-red rooms are tombs, and blue is a runestone.
        Click or tap a place to walk there.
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
