// The buttons and their keys. Each button shows its key, which is how a newcomer learns them.

import type { VNode } from "preact";
import { capitalized } from "../../../engine/text.js";
import { ICONS, type Outline } from "../../../kit/web/art/icons.js";
import { capOf, isTouchScreen } from "../../../kit/web/page/keyboard.js";
import { Pad } from "../../../kit/web/page/pad.js";
import { Control } from "../../../kit/web/page/parts.js";
import { settings } from "../../../kit/web/store/settings.js";
import type { Moment, RogueView } from "../frame/view.js";
import { type Action, Bindings, REWIND_ACTIONS, STEPS } from "../play/keys.js";
import { offersHere } from "../play/predicament.js";
import { threatsIn } from "../play/sightings.js";
import { tombCard, tombUnderfoot } from "../play/tombs.js";

interface ControlsProps {
  act(action: Action): void;
}

const BUTTONS: readonly (readonly [Action, label: string, Outline])[] = [
  ["fight", "Fight", ICONS.fight],
  ["explore", "Explore", ICONS.explore],
  ["rest", "Rest", ICONS.sleep],
  ["run", "Run", ICONS.steps],
  ["inventory", "Pack", ICONS.pack],
  ["look", "Look", ICONS.look],
  ["log", "Log", ICONS.scroll],
  ["travel-down", "Way down", ICONS.down],
  ["travel-up", "Way up", ICONS.up],
];

const TRIAL_BUTTONS: typeof BUTTONS = [
  [REWIND_ACTIONS.undo, "Undo", ICONS.undo],
  [REWIND_ACTIONS.retry, "Retry", ICONS.retry],
  ...BUTTONS.filter(([action]) => ["fight", "inventory", "look", "log"].includes(action)),
];

/** The buttons that come and go, or that hold what a hint speaks of. */
const OTHER_LABELS: Readonly<Partial<Record<Action, string>>> = {
  pickup: "Pick up",
  down: "Descend",
  pray: "Pray",
  use: "Pack",
  equip: "Pack",
  drop: "Pack",
  temper: "Temper",
  runes: "Runes",
  wait: "Wait",
  up: "Climb",
};

/** The action's key, or on a touch screen its button. */
export function nameInHints(action: Action): string {
  const label = BUTTONS.find(([each]) => each === action)?.[1] ?? OTHER_LABELS[action];
  return isTouchScreen() ? `“${label}”` : capFor(action);
}

export function Controls({ view, act }: ControlsProps & { view: RogueView }): VNode {
  const costOf = (action: Action): number => (action === "rest" ? view.restWrath : 0);
  const isUrged = (action: Action): boolean => action === "fight" && threatsIn(view).length > 0;
  return (
    <div class="controls">
      <Pad onStep={(direction) => act(STEPS[direction])}>
        <Control class="middle" icon={ICONS.wait} cap={capFor("wait")} onPress={() => act("wait")}>
          Wait
        </Control>
      </Pad>
      <div class="actions">
        {(view.trial ? TRIAL_BUTTONS : BUTTONS).map(([action, label, icon]) => (
          <Control
            key={action}
            class={isUrged(action) ? "grave" : undefined}
            icon={costOf(action) > 0 ? undefined : icon}
            cap={capFor(action)}
            onPress={() => act(action)}
          >
            {label} {costOf(action) > 0 && <small class="cost">+{costOf(action)} wrath</small>}
          </Control>
        ))}
      </div>
    </div>
  );
}

export function Offers({ moment, act }: ControlsProps & { moment: Moment }): VNode {
  const { view } = moment;
  // With nothing to score, a bright "Leave" would be the first thing that a newcomer pressed.
  const isPointless = (action: Action): boolean =>
    action === "up" && view.depth === 1 && view.stake === 0 && !view.trial;
  const isInTheWay = (action: Action): boolean => action === "temper" && threatsIn(view).length > 0;
  const offers = offersHere(moment).filter(
    ([action]) => !isPointless(action) && !isInTheWay(action),
  );
  const tomb = tombUnderfoot(view);
  return (
    <div class="buttons">
      {offers.map(([action, meaning]) => (
        <Control key={action} class="primary" cap={capFor(action)} onPress={() => act(action)}>
          {capitalized(meaning)}
          {action === "pickup" && tomb && <small>{tombCard(view, tomb).price}</small>}
        </Control>
      ))}
    </div>
  );
}

export function bindings(): Bindings {
  return new Bindings(settings.value.keys);
}

export function capFor(action: Action): string {
  return capOf(bindings().keysFor(action)[0] ?? "");
}

/** Such as "WASD". */
export function walkingCaps(): string {
  return [...bindings().walkingLabel.toLowerCase()].map(capOf).join("");
}
