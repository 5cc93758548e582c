import { GIVING_UP } from "../../../ui/small/help.js";
import { CREATURE_ICONS } from "../../art/icons.js";
import type { Front } from "../front.js";
import { Fields } from "./fields.js";
import { Help } from "./help.js";
import { SmallScreen } from "./screen.js";
import { Tale } from "./tale.js";

export const smallFront: Front<"small"> = {
  icon: CREATURE_ICONS.dragon,
  usualSpeed: 0.5,
  showcase: { rules: "extended" },
  Fields,
  Help,
  questionBeforeQuitting: () => GIVING_UP,
  spectacle(game, past) {
    const tale = new Tale(game, past);
    return {
      show: ({ frame }) => tale.add(frame),
      narrate: () => game.frame.text.join(" "),
      render: (seat) => <SmallScreen tale={tale} seat={seat} />,
    };
  },
};
