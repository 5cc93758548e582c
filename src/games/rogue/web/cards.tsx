// What is laid over the level: a thing examined, a hint, the question on the stairs, a warning.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Point } from "../../../engine/grid.js";
import { isTouchScreen } from "../../../kit/web/page/keyboard.js";
import { Control, Toned } from "../../../kit/web/page/parts.js";
import { settings } from "../../../kit/web/store/settings.js";
import type { Moment } from "../frame/view.js";
import type { Controller } from "../play/controller.js";
import { type Descent, descentFrom } from "../play/descent.js";
import { examineAt } from "../play/examine.js";
import { statesOf, terrainUnderfoot } from "../play/hero.js";
import type { Journal } from "../play/journal.js";
import { perilOf } from "../play/predicament.js";
import { threatsIn } from "../play/sightings.js";
import { capFor, walkingCaps } from "./controls.js";
import { Examined } from "./dialogs.js";

interface CardsProps {
  readonly journal: Journal;
  readonly examined: Point | undefined;
  readonly controller: Controller | undefined;
  onClose(): void;
}

/** One card at a time, so that a small screen still shows the level. */
export function Cards({
  journal: { frame, setup },
  examined,
  controller,
  onClose,
}: CardsProps): VNode {
  const { view } = frame;
  const [isWelcomed, setWelcomed] = useState(false);
  const underfoot = terrainUnderfoot(view);
  const card = (): VNode | undefined => {
    const things = examined ? examineAt(frame, setup.content, examined) : [];
    // A mouse is always over something, and bare ground must not hide a hint.
    if (things.some((text) => text.length > 1) || (examined && isTouchScreen())) {
      return (
        <div class="card examined">
          {things.map((text) => (
            <Examined key={text[0]} text={text} />
          ))}
          {isTouchScreen() && <Cover onClose={onClose} />}
        </div>
      );
    }
    const descent = controller && threatsIn(view).length === 0 && descentFrom(view, setup.content);
    if (descent) {
      return <DescentCard {...descent} />;
    }
    if (controller?.hint) {
      return <HintCard hint={controller.hint} onClose={() => controller.closeHint()} />;
    }
    const needsWelcome = controller && !isWelcomed && frame.turn === 0;
    return needsWelcome ? <Welcome onClose={() => setWelcomed(true)} /> : undefined;
  };
  return (
    <div class="cards">
      <p class="states" hidden={frame.status !== "playing"}>
        {statesOf(view).map((state) => (
          <Toned key={state[0]} text={state} />
        ))}
        {underfoot && <span>{underfoot}</span>}
      </p>
      {card()}
    </div>
  );
}

/** Makes a whole card its own way to close. */
function Cover({ onClose }: { onClose(): void }): VNode {
  return (
    <Control class="cover" onPress={onClose}>
      <span class="unseen">Put this aside</span>
    </Control>
  );
}

function Welcome({ onClose }: { onClose(): void }): VNode {
  return (
    <p class="card">
      <b class="lead">Go deep, then get out alive.</b>{" "}
      {isTouchScreen() ? (
        "Tap a place to walk there, or a foe to strike. Press and hold to examine."
      ) : (
        <>
          Walk and strike with <kbd>{walkingCaps()}</kbd>, the arrows or a click. Point at a thing
          to examine it. <kbd>{capFor("explore")}</kbd> explores for you.
        </>
      )}
      <Cover onClose={onClose} />
    </p>
  );
}

function HintCard({ hint, onClose }: { hint: string; onClose(): void }): VNode {
  // A glyph, as in "The rat (r):", means nothing among pictures.
  const text = settings.value.ascii ? hint : hint.replace(/ \(.\):/u, ":");
  return (
    <div class="card hint">
      <p>{text}</p>
      <Control class="quiet" cap="Esc" onPress={onClose}>
        OK
      </Control>
    </div>
  );
}

function DescentCard({ title, head, rows, climb }: Descent): VNode {
  return (
    <div class="card descent">
      <table>
        <caption class="lead">{title}</caption>
        <tbody>
          <tr>
            {head.map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
          {rows.map(([name, here, below]) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td>{here}</td>
              <td>{below}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <small>{climb}</small>
    </div>
  );
}

export function PerilBanner({ moment }: { moment: Moment }): VNode | null {
  const peril = perilOf(moment);
  return peril ? (
    <p class="peril">
      <b>{peril.alarm}</b> {peril.text}
    </p>
  ) : null;
}
