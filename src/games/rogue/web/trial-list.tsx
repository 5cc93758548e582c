// The built-in trials, by chapter, with what the player has done.

import type { VNode } from "preact";
import { ICONS } from "../../../kit/web/art/icons.js";
import { useRedraw } from "../../../kit/web/page/hooks.js";
import { linkTo } from "../../../kit/web/page/links.js";
import { Page } from "../../../kit/web/page/page.js";
import { Icon, Toned } from "../../../kit/web/page/parts.js";
import { CHAPTERS } from "../content/trials/index.js";
import {
  describeCourse,
  describeStanding,
  describeTutorial,
  lessonDue,
  trialDue,
} from "../play/trials/course.js";
import { standingIn } from "../play/trials/wins.js";
import { OwnTrials } from "./editor/own-trials.js";
import { storedProgress } from "./stored-progress.js";

export function TrialListScreen(): VNode {
  const wins = storedProgress.read().trials;
  const due = trialDue(wins);
  return (
    <Page title="Trials">
      <p class="pitch">Small drawn levels of The Barrow: {describeCourse(wins)}.</p>
      {CHAPTERS.map(({ name, trials }, index) => (
        <section key={name} class="chapter">
          <h2>{index === 0 ? `${name}: the tutorial` : name}</h2>
          <ul>
            {Object.entries(trials).map(([id, trial]) => {
              const standing = standingIn(wins, id);
              const said = describeStanding(wins, id);
              return (
                <li key={id}>
                  <a
                    class={`button ${id === due ? "primary" : standing}`}
                    href={linkTo("rogue", { trialName: id })}
                  >
                    <b>{trial.name}</b>
                    <small>
                      Par {trial.par} {id === due ? said[0] : <Toned text={said} />}
                    </small>
                    {standing !== "new" && (
                      <Icon of={standing === "par" ? ICONS.trophy : ICONS.daylight} />
                    )}
                  </a>
                </li>
              );
            })}
          </ul>
        </section>
      ))}
      <OwnTrials />
    </Page>
  );
}

export function TutorialOffer(): VNode | null {
  const redraw = useRedraw();
  const trialName = lessonDue(storedProgress.read());
  const decline = (): void => {
    storedProgress.add({ tutorialOffered: true });
    redraw();
  };
  return trialName === undefined ? null : (
    <section class="tutorial" aria-label="Tutorial">
      <p>{describeTutorial(trialName)}</p>
      <a class="button" href={linkTo("rogue", { trialName })}>
        <Icon of={ICONS.trial} /> Tutorial
      </a>
      <button type="button" class="quiet" onClick={decline}>
        No thanks
      </button>
    </section>
  );
}
