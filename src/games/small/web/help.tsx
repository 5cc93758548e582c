import type { VNode } from "preact";
import type { Setup } from "../../../engine/game.js";
import { capitalized } from "../../../engine/text.js";
import {
  CLASSIC_HELP,
  EXTENDED_HELP,
  type HelpEntry,
  ROOM_ENTRIES,
  SPECIAL_ENTRIES,
} from "../play/help.js";
import type { Small } from "../types.js";

export function Help({ setup }: { setup: Setup<Small> }): VNode {
  if (setup.options.rules === "classic") {
    return <p>{CLASSIC_HELP}</p>;
  }
  return (
    <>
      {EXTENDED_HELP.map((rule) => (
        <p key={rule}>{rule}</p>
      ))}
      <h3>Rooms</h3>
      <Entries entries={ROOM_ENTRIES} />
      <h3>Enemies announce these a beat ahead</h3>
      <Entries entries={SPECIAL_ENTRIES} />
    </>
  );
}

function Entries({ entries }: { entries: readonly HelpEntry[] }): VNode {
  return (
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
}
