// The whole pack, or the part of it that one command can take.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { clamp } from "../../../engine/math.js";
import { capitalized } from "../../../engine/text.js";
import { Token } from "../../../kit/web/board/token.js";
import { closeDialog, closing, showDialog } from "../../../kit/web/page/dialogs.js";
import { keyOf } from "../../../kit/web/page/keyboard.js";
import { Toned } from "../../../kit/web/page/parts.js";
import type { SlotVerb } from "../frame/commands.js";
import type { StackView } from "../frame/view.js";
import { nameWithCount } from "../frame/wording/items.js";
import { type PackDialog, packCommand } from "../play/dialogs.js";
import { describeStack, effectOf, outcomeOf, PACK_TITLES } from "../play/pack.js";
import { canTemper, usualVerb } from "../play/preview.js";
import { bindings, capFor } from "./controls.js";
import { itemAppearance } from "./scene.js";

interface PackProps {
  readonly pack: PackDialog;
  send(command: string): void;
}

export function showPack(pack: PackDialog, send: PackProps["send"]): void {
  const title = pack.verb ? PACK_TITLES[pack.verb] : "Your pack";
  showDialog(title, () => <Pack pack={pack} send={send} />);
}

function Pack({ pack, send }: PackProps): VNode {
  const { view, verb, stacks, first } = pack;
  const [selected, select] = useState(stacks[first]);
  const choose = (command: string): (() => void) => closing(() => send(command));

  const onKey = (event: KeyboardEvent & { currentTarget: HTMLElement }, stack: StackView): void => {
    const key = keyOf(event) ?? "";
    const action = bindings().actionFor(key);
    const step = Number(action === "south") - Number(action === "north");
    const isOnRow = event.target === event.currentTarget;
    const command = packCommand(pack, stack, key === "enter" && isOnRow ? key : action);
    if (step !== 0) {
      const row = clamp(stacks.indexOf(stack) + step, 0, stacks.length - 1);
      event.currentTarget.parentElement?.querySelectorAll("li")[row]?.focus();
    } else if (command && !event.repeat) {
      choose(command)();
    } else if (action === "inventory") {
      closeDialog();
    } else {
      return;
    }
    event.preventDefault();
  };

  const verbsFor = (stack: StackView): SlotVerb[] => {
    const usual = stack.equipped ? undefined : usualVerb(stack);
    const possible = [usual, canTemper(view, stack) && "temper", "drop"] as const;
    return possible.flatMap((each) => (each && (!verb || each === verb) ? [each] : []));
  };
  return (
    <>
      <ul class="pack">
        {stacks.map((stack, index) => (
          <li
            key={stack.slot}
            tabIndex={-1}
            autofocus={index === first}
            aria-current={stack === selected}
            onFocusIn={() => select(stack)}
            // Not on entering, which a row also does when the keys scroll it under a resting mouse.
            onMouseMove={({ currentTarget }) =>
              stack === selected || currentTarget.focus({ preventScroll: true })
            }
            onKeyDown={(event) => onKey(event, stack)}
          >
            <Token look={itemAppearance(stack)} />
            <Row pack={pack} stack={stack} />
            <div class="buttons">
              {verbsFor(stack).map((each) => (
                <button
                  key={each}
                  type="button"
                  aria-label={`${capitalized(each)} ${stack.name}`}
                  onClick={choose(`${each} ${stack.slot}`)}
                >
                  {capitalized(each)}
                </button>
              ))}
            </div>
          </li>
        ))}
      </ul>
      {selected && <Details view={view} stack={selected} verb={verb} />}
      <p class="note for-keys">
        <kbd>↑</kbd> <kbd>↓</kbd> choose <kbd>Enter</kbd> {verb ?? "use or equip"}{" "}
        {!verb && (
          <>
            <kbd>{capFor("temper")}</kbd> temper <kbd>{capFor("drop")}</kbd> drop
          </>
        )}
      </p>
    </>
  );
}

function Row({ pack: { view, verb }, stack }: { pack: PackDialog; stack: StackView }): VNode {
  const effect = effectOf(stack);
  const outcome = outcomeOf(view, verb ?? usualVerb(stack), stack);
  return (
    <p>
      <b>{capitalized(nameWithCount(stack))}</b>
      <small>
        <Toned text={outcome} />
        {outcome[0] && effect && " · "}
        {effect}
      </small>
    </p>
  );
}

function Details({
  view,
  verb,
  stack,
}: Pick<PackDialog, "view" | "verb"> & { stack: StackView }): VNode {
  const { rules, losses } = describeStack(view, stack, verb);
  const tempering = !verb && canTemper(view, stack) && describeStack(view, stack, "temper").rules;
  return (
    <p class="details" aria-live="polite">
      <b class="lead">{capitalized(stack.name)}.</b> {rules}{" "}
      <Toned text={[losses.join(" "), "warning"]} />{" "}
      {tempering && <Toned text={[`To temper breaks it up. ${tempering}`, "good"]} />}{" "}
      <small>{stack.description}</small>
    </p>
  );
}
