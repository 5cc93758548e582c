// The choice of the rules, the floors and a content file.
import type { VNode } from "preact";
import type { FieldsProps } from "../../../kit/web/front-end.js";
import { ContentField } from "../../../kit/web/page/content-field.js";
import { NumberField, Picks } from "../../../kit/web/page/fields.js";
import { FLOOR_COUNTS, USUAL_FLOORS } from "../options.js";
import { WAYS_TO_PLAY } from "../play/menu.js";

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
