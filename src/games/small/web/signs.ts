// What stands for a room: in the row of rooms, on a door's button, and in the room itself.

import type { Tone } from "../../../kit/play/tones.js";
import { CREATURE_ICONS, creatureIcon, ICONS, type Outline } from "../../../kit/web/art/icons.js";
import type { RoomKind as ClassicKind } from "../frame/classic/types.js";
import type { Door, RoomKind } from "../frame/extended/types.js";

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
