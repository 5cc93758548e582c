// The rooms in a row. Under the extended rules each place in it is a pair of doors.
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { RoomKind as ClassicKind } from "../../../games/small/classic/types.js";
import type { Door, RoomKind } from "../../../games/small/extended/types.js";
import type { Tone } from "../../../ui/tones.js";
import { CREATURE_ICONS, creatureIcon, ICONS, type Outline } from "../../art/icons.js";
import { Icon } from "../../page/parts.js";
import type { Beat } from "./tale.js";

export interface Sign {
  readonly name: string;
  readonly icon: Outline;
  readonly tone: Tone;
}

const ROOMS: Readonly<Record<RoomKind | ClassicKind, readonly [Outline, Tone]>> = {
  item: [ICONS.chest, "item"],
  enemy: [ICONS.fight, "hostile"],
  lair: [ICONS.death, "elite"],
  trap: [ICONS.trap, "hazard"],
  chest: [ICONS.chest, "item"],
  merchant: [ICONS.merchant, "gold"],
  shrine: [ICONS.shrine, "shrine"],
  fountain: [ICONS.fountain, "water"],
  camp: [ICONS.camp, "good"],
  fork: [ICONS.fork, "plain"],
  boss: [CREATURE_ICONS.boss, "hunting"],
};

export function signOf(kind: RoomKind | ClassicKind, enemy?: Door["enemy"]): Sign {
  const [icon, tone] = ROOMS[kind];
  const name = kind === "lair" && enemy ? `${enemy.name} lair` : (enemy?.name ?? kind);
  return { name, icon: creatureIcon(enemy?.type ?? "") ?? icon, tone };
}

function stopsOf(view: Beat["view"]): (Sign & { isMissed?: boolean })[][] {
  if (!("floor" in view)) {
    return view.rooms.map((kind) => [signOf(kind)]);
  }
  const pairs = view.doors.map((pair, index) => {
    return (["left", "right"] as const).map((side) => {
      const isMissed = index < view.path.length && view.path[index] !== side;
      return { ...signOf(pair[side].kind, pair[side].enemy), isMissed };
    });
  });
  return [...pairs, [signOf("boss", view.boss)]];
}

export function Route({ view }: { view: Beat["view"] }): VNode {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    list.current?.children[Math.max(0, view.room)]?.scrollIntoView({
      block: "nearest",
      inline: "center",
    });
  }, [view.room]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and a keyboard must reach it to do so
    <ol ref={list} class="route" aria-label="The rooms" tabIndex={0}>
      {stopsOf(view).map((signs, index) => (
        <li
          key={index}
          class={index < view.room ? "passed" : ""}
          aria-current={index === view.room ? "step" : undefined}
        >
          {signs.map(({ name, icon, tone, isMissed }, side) => (
            <span
              key={side}
              class={isMissed ? "missed" : ""}
              role="img"
              aria-label={name}
              title={name}
            >
              <Icon of={icon} tone={tone} />
            </span>
          ))}
        </li>
      ))}
    </ol>
  );
}
