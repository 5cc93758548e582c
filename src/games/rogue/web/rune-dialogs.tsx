// Runes to read and to choose from: the player's own, and those of a runestone.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { capitalized } from "../../../engine/text.js";
import { Token } from "../../../kit/web/board/token.js";
import { closeDialog, closing, showDialog } from "../../../kit/web/page/dialogs.js";
import { keyOf } from "../../../kit/web/page/keyboard.js";
import type { RogueView, RuneFacts, RuneView } from "../frame/view.js";
import { describeCharges } from "../frame/wording/runestones.js";
import type { Controller } from "../play/controller.js";
import { learnCommand, type RunestoneDialog } from "../play/dialogs.js";
import { keyOfRune, movesOf, RUNE_USES, runeForKey, runesInOrder } from "../play/runes.js";
import { bindings } from "./controls.js";
import { runeAppearance } from "./scene.js";

export function showRunes(view: RogueView, controller?: Controller, first?: RuneView): void {
  const runes = runesInOrder(view);
  const invoke = (rune: RuneView): (() => void) => closing(() => controller?.invoke(rune));
  const onKey = (event: KeyboardEvent): void => {
    const rune = runeForKey(view, keyOf(event) ?? "");
    if (rune && controller && !event.repeat) {
      event.preventDefault();
      closing(() => controller.ready(rune))();
    } else {
      closeByKey(event);
    }
  };
  const row = (rune: RuneView): VNode => (
    <li key={rune.type} tabIndex={-1} autofocus={rune === (first ?? runes[0])} onKeyDown={onKey}>
      <RuneText rune={rune} />
      {controller && movesOf(view, rune).length > 0 && (
        <button type="button" onClick={invoke(rune)}>
          Invoke<span class="unseen"> {rune.name}</span> <kbd>{keyOfRune(view, rune)}</kbd>
        </button>
      )}
    </li>
  );
  showDialog("Your runes", () => <ul class="rune-list">{runes.map(row)}</ul>);
}

export function showRunestone(stone: RunestoneDialog, send: (command: string) => void): void {
  showDialog("Learn one rune, for good", () => <Runestone stone={stone} send={send} />);
}

/** A card is first chosen and then learned, since a slip could not be undone. */
function Runestone(props: { stone: RunestoneDialog; send(command: string): void }): VNode {
  const { view, runes } = props.stone;
  const [chosen, choose] = useState(runes.length === 1 ? runes[0] : undefined);
  const learn = (): void => chosen && closing(() => props.send(learnCommand(chosen)))();
  const onKey = (event: KeyboardEvent & { currentTarget: HTMLInputElement }): void => {
    const key = keyOf(event) ?? "";
    const input = event.currentTarget;
    const numbered = input.closest("ul")?.querySelectorAll("input")[Number(key) - 1];
    if (key === "enter" && !event.repeat) {
      event.preventDefault();
      if (chosen) {
        learn();
      } else {
        input.click();
      }
    } else if (numbered) {
      numbered.focus();
      numbered.click();
    } else {
      closeByKey(event);
    }
  };
  const known = view.runes.map(({ name, family }) => `${name} (${family})`).join(", ");
  return (
    <>
      <ul class="rune-cards">
        {runes.map((rune, index) => (
          <li key={rune.type}>
            <label class="pick">
              <input
                type="radio"
                name="rune"
                autofocus={index === 0}
                checked={rune === chosen}
                onChange={() => choose(rune)}
                onKeyDown={onKey}
              />
              <RuneText rune={rune} />
              <kbd class="for-keys">{index + 1}</kbd>
            </label>
          </li>
        ))}
      </ul>
      <div class="learn">
        <p class="note">
          {known ? `You know ${known}.` : runes.length > 1 && "The others are lost."}
        </p>
        <button type="button" class="primary" aria-disabled={!chosen} onClick={learn}>
          {chosen ? `Learn ${chosen.name}` : "Choose a rune"} <kbd>Enter</kbd>
        </button>
      </div>
    </>
  );
}

/** The key that opened the dialog closes it. */
function closeByKey(event: KeyboardEvent): void {
  if (bindings().actionFor(keyOf(event) ?? "") === "runes" && !event.repeat) {
    event.preventDefault();
    closeDialog();
  }
}

function RuneText({ rune }: { rune: RuneFacts | RuneView }): VNode {
  const facts = [rune.family, RUNE_USES[rune.use], describeCharges(rune)].filter(Boolean);
  return (
    <span class="rune-text">
      <Token look={runeAppearance(rune)} />
      <b class="lead">{capitalized(rune.name)}</b>
      <small class="facts">{facts.join(" · ")}</small>
      <span class="rule">{rune.rule}</span>
      <small class="lore">{rune.description}</small>
    </span>
  );
}
