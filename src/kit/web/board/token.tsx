import type { VNode } from "preact";
import { Icon, Toned } from "../page/parts.js";
import { settings } from "../store/settings.js";
import type { Appearance } from "./scene.js";

/** A thing in a list, as the board shows it. */
export function Token({ look: { icon, glyph, tone } }: { look: Appearance }): VNode {
  const { ascii } = settings.value;
  return (
    <span class="token" aria-hidden="true">
      {icon && !ascii ? <Icon of={icon} tone={tone} /> : <Toned text={[glyph, tone]} />}
    </span>
  );
}

export function Legend({
  entries,
}: {
  entries: readonly (readonly [Appearance, string])[];
}): VNode {
  return (
    <ul class="legend">
      {entries.map(([look, meaning]) => (
        <li key={meaning}>
          <Token look={look} /> {meaning}
        </li>
      ))}
    </ul>
  );
}
