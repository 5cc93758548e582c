// The player's runes at hand: their bar, and the prompt for one that is readied.
import type { VNode } from "preact";
import { capitalized } from "../../../engine/text.js";
import { Token } from "../../../kit/web/board/token.js";
import { isTouchScreen } from "../../../kit/web/page/keyboard.js";
import { Control } from "../../../kit/web/page/parts.js";
import type { RogueView, RuneView } from "../frame/view.js";
import { describeCharges } from "../frame/wording/runestones.js";
import type { Controller } from "../play/controller.js";
import {
  type Aim,
  isSpent,
  keyOfRune,
  labelOf,
  movesOf,
  runesInOrder,
  stepsWithRunes,
} from "../play/runes.js";
import { capFor } from "./controls.js";
import { showRunes } from "./rune-dialogs.js";
import { runeAppearance } from "./scene.js";

/** More are told by a number. */
const MOST_PIPS = 4;

interface RuneBarProps {
  readonly view: RogueView;
  /** A spectator has none, and can only read. */
  readonly controller: Controller | undefined;
}

export function RuneBar({ view, controller }: RuneBarProps): VNode | null {
  if (view.runes.length === 0) {
    return null;
  }
  const stepRunes = stepsWithRunes(view).flatMap(({ runes }) => runes);
  const chip = (rune: RuneView): VNode => {
    const isActive = controller && rune.use !== "passive";
    const isLive = stepRunes.includes(rune.type) || movesOf(view, rune).length > 0;
    return (
      <Control
        key={rune.type}
        class={`rune ${rune.use} ${isLive ? "live" : ""} ${isSpent(rune) ? "spent" : ""}`}
        title={rune.rule}
        cap={isActive ? keyOfRune(view, rune) : undefined}
        {...(isActive && { "aria-pressed": controller.aim?.rune.type === rune.type })}
        onPress={() => (isActive ? controller.ready(rune) : showRunes(view, controller, rune))}
      >
        <Token look={runeAppearance(rune)} />
        <span class="name">{capitalized(rune.name)}</span>
        <Charges rune={rune} />
      </Control>
    );
  };
  return (
    <section class="rune-bar" aria-label="Your runes">
      <div>{runesInOrder(view).map(chip)}</div>
      <Control
        class="quiet"
        cap={controller && capFor("runes")}
        onPress={() => showRunes(view, controller)}
      >
        Runes
      </Control>
    </section>
  );
}

function Charges({ rune }: { rune: RuneView }): VNode {
  const { charges, maxCharges } = rune;
  return (
    <span class="charges">
      <span aria-hidden="true">
        {maxCharges > MOST_PIPS
          ? `${charges}/${maxCharges}`
          : Array.from({ length: maxCharges }, (_, index) => (
              <i key={index} class={index < charges ? "full" : ""} />
            ))}
      </span>
      <span class="unseen">{describeCharges(rune)}</span>
    </span>
  );
}

export function AimPrompt({ aim, controller }: { aim: Aim; controller: Controller }): VNode {
  const { rune, moves } = aim;
  const isAimed = rune.use === "aimed";
  const how = isTouchScreen() ? "Tap a mark, or an arrow." : "Click a mark, or press a direction.";
  return (
    <div class="card aim">
      <div aria-live="polite">
        <p>
          <b class="lead">{capitalized(rune.name)}.</b> {rune.rule} {isAimed && <b>{how}</b>}
        </p>
        <ul>
          {moves.map((move) => (
            <li key={move.command}>
              <b>{labelOf(move)}:</b> {move.outcome}.
            </li>
          ))}
        </ul>
      </div>
      <div class="buttons">
        {!isAimed && (
          <Control
            class="primary"
            cap={keyOfRune(controller.journal.frame.view, rune)}
            onPress={() => controller.ready(rune)}
          >
            Invoke
          </Control>
        )}
        <Control cap="Esc" onPress={() => controller.cancel()}>
          Cancel
        </Control>
      </div>
    </div>
  );
}
