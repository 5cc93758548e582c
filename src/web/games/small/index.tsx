import { capitalized } from "../../../engine/text.js";
import { FLOOR_COUNTS, USUAL_FLOORS } from "../../../games/small/options.js";
import {
  CLASSIC_RULES,
  GIVING_UP,
  ROOM_ENTRIES,
  RULES,
  SPECIAL_ENTRIES,
} from "../../../ui/small/help.js";
import { WAYS_TO_PLAY } from "../../../ui/small/menu.js";
import { CREATURE_ICONS } from "../../art/icons.js";
import { NumberField, Picks } from "../../page/fields.js";
import { ContentField } from "../content-field.js";
import type { Front } from "../front.js";
import { SmallScreen } from "./screen.js";
import { Tale } from "./tale.js";

export const smallFront: Front<"small"> = {
  icon: CREATURE_ICONS.dragon,
  usualSpeed: 0.5,
  showcase: { rules: "extended" },
  questionBeforeQuitting: () => GIVING_UP,
  Fields({ options, onChange }) {
    const { rules = "classic", auto } = options;
    const current = WAYS_TO_PLAY.find(
      (way) => way.options.rules === rules && way.options.auto === auto,
    );
    const choose = (title: string): void => {
      const way = WAYS_TO_PLAY.find((each) => each.title === title)?.options;
      onChange({
        rules: way?.rules,
        auto: way?.auto,
        floors: way?.rules === "extended" ? options.floors : undefined,
      });
    };
    return (
      <>
        <Picks
          label="Rules"
          value={current?.title ?? ""}
          onChange={choose}
          picks={WAYS_TO_PLAY.map(({ title, pitch }) => ({ value: title, title, about: pitch }))}
        />
        {rules === "extended" && (
          <NumberField
            label="Floors"
            value={options.floors ?? USUAL_FLOORS}
            range={FLOOR_COUNTS}
            onChange={(floors) => onChange({ floors })}
          />
        )}
        <ContentField options={options} onChange={onChange} />
      </>
    );
  },
  Help({ setup }) {
    if (setup.options.rules === "classic") {
      return <p>{CLASSIC_RULES}</p>;
    }
    const list = (entries: typeof ROOM_ENTRIES) => (
      <ul class="legend">
        {entries.map(([name, about]) => (
          <li key={name}>
            <span>
              <b>{capitalized(name)}:</b> {about}
            </span>
          </li>
        ))}
      </ul>
    );
    return (
      <>
        {RULES.map((rule) => (
          <p key={rule}>{rule}</p>
        ))}
        <h3>Rooms</h3>
        {list(ROOM_ENTRIES)}
        <h3>Enemies announce these a beat ahead</h3>
        {list(SPECIAL_ENTRIES)}
      </>
    );
  },
  spectacle(game, past) {
    const tale = new Tale(game, past);
    return {
      show: ({ frame }) => tale.add(frame),
      narrate: () => game.frame.text.join(" "),
      render: (seat) => <SmallScreen tale={tale} seat={seat} />,
    };
  },
};
