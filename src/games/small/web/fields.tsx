import type { VNode } from "preact";
import type { FieldsProps } from "../../../kit/web/front-end.js";
import { Picks } from "../../../kit/web/page/fields.js";
import { OPTIONS } from "../options.js";
import { WAYS_TO_PLAY } from "../play/menu.js";
import type { Small } from "../types.js";

/** One choice for two options: the rules, and whether a bot plays them. */
export function RulePicks({ options, onChange }: FieldsProps<Small>): VNode {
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
    <Picks
      label={OPTIONS.rules.label}
      value={current?.title ?? ""}
      onChange={choose}
      picks={WAYS_TO_PLAY.map(({ title, pitch }) => ({ value: title, title, about: pitch }))}
    />
  );
}
