// The choice of the rules, the floors and a content file.
import type { VNode } from "preact";
import { FLOOR_COUNTS, USUAL_FLOORS } from "../../../games/small/options.js";
import { WAYS_TO_PLAY } from "../../../ui/small/menu.js";
import { NumberField, Picks } from "../../page/fields.js";
import { ContentField } from "../content-field.js";
import type { FieldsProps } from "../front.js";

export function Fields({ options, onChange }: FieldsProps<"small">): VNode {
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
}
