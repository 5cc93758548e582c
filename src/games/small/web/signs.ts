// What stands for a room: in the row of rooms, on a door's button, and in the room itself.
import type { Tone } from "../../../kit/play/tones.js";
import { ICONS, type Outline } from "../../../kit/web/art/icons.js";
import type { ClassicRoomKind } from "../frame/classic/view.js";
import type { Door, RoomKind } from "../frame/extended/view.js";
import { doorName } from "../play/choices.js";
import ENEMY_ICONS from "./icons.json";

export interface Sign {
  readonly name: string;
  readonly icon: Outline;
  readonly tone: Tone;
}

const ROOMS: Readonly<Record<RoomKind | ClassicRoomKind, readonly [Outline, Tone]>> = {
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
  boss: [ENEMY_ICONS.boss, "hunting"],
};

export function signOf(kind: RoomKind | ClassicRoomKind, enemy?: Door["enemy"]): Sign {
  const [icon, tone] = ROOMS[kind];
  return { name: doorName({ kind, enemy }), icon: enemyIcon(enemy?.type ?? "") ?? icon, tone };
}

const ICONS_BY_TYPE = new Map(Object.entries(ENEMY_ICONS));

/** Nothing, for one that a content file has added. */
export function enemyIcon(type: string): Outline | undefined {
  return ICONS_BY_TYPE.get(type);
}
