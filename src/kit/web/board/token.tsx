import type { VNode } from "preact";
import { COLORS } from "../art/colors.js";
import { Icon, Toned } from "../page/parts.js";
import { settings } from "../store/settings.js";
import { type Appearance, ringOf } from "./scene.js";

/** A thing in a list, as the board shows it. */
export function Token({ look }: { look: Appearance }): VNode {
  const { icon, glyph, tone, color } = look;
  const ring = ringOf(look);
  const { ascii } = settings.value;
  return (
    <span
      class={ring ? "token ringed" : "token"}
      style={ring && { color: COLORS[ring] }}
      aria-hidden="true"
    >
      {icon && !ascii ? (
        <Icon of={icon} tone={tone} color={color} />
      ) : (
        <Toned text={[glyph, tone, color]} />
      )}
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
