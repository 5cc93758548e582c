import { CREATURE_ICONS } from "../../../kit/web/art/icons.js";
import type { FrontEnd } from "../../../kit/web/front-end.js";
import { GIVING_UP } from "../play/help.js";
import { StoryLog as Tale } from "../play/story.js";
import { Fields } from "./fields.js";
import { Help } from "./help.js";
import { SmallScreen } from "./screen.js";

export const smallFrontEnd: FrontEnd<"small"> = {
  icon: CREATURE_ICONS.dragon,
  usualSpeed: 0.5,
  showcase: { rules: "extended" },
  Fields,
  Help,
  questionBeforeQuitting: () => GIVING_UP,
  createScreen(game, past) {
    const tale = new Tale(game, past);
    return {
      show: ({ frame }) => tale.add(frame),
      narrate: () => game.frame.text.join(" "),
      render: (player) => <SmallScreen tale={tale} player={player} />,
    };
  },
};
