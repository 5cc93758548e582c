import type { Run } from "../../../start.js";
import { byRules } from "../../../ui/small/rules.js";
import type { Front } from "../../front.js";
import { chooseGame } from "./choose-game.js";
import { ClassicScreen } from "./classic/draw.js";
import { tellClassic } from "./classic/plain.js";
import { ExtendedScreen } from "./extended/draw.js";
import { converseExtended, greetingFor } from "./extended/plain.js";
import { playExtended } from "./extended/play.js";
import { endingOf, type StoryScreen } from "./story.js";
import { tell } from "./tell.js";

/** Without the choices, which are not the watcher's to make. */
function screenToWatch(run: Run<"small">): StoryScreen {
  return byRules<StoryScreen>(run, {
    classic: (classic) => new ClassicScreen(classic),
    extended: (extended) => new ExtendedScreen(extended, { showsChoices: false }),
  });
}

export const smallFront: Front<"small"> = {
  id: "small",
  plain: {
    greeting: (run) => byRules(run, { classic: () => [], extended: greetingFor }),
    converse: (run) => byRules(run, { classic: tellClassic, extended: converseExtended }),
  },
  choose: chooseGame,
  play(terminal, run) {
    const tellStory = () => tell(terminal, run, screenToWatch(run));
    return byRules(run, {
      classic: tellStory,
      extended: (extended) =>
        extended.setup.options.auto ? tellStory() : playExtended(terminal, extended),
    });
  },
  spectacle(run) {
    const screen = screenToWatch(run);
    return {
      usualSpeed: 0.5,
      show: () => screen.showBeat(),
      draw: (canvas) => screen.draw(canvas),
      ending: () => endingOf(screen),
    };
  },
};
