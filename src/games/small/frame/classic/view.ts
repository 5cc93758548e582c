import type { UnknownCommand } from "../../../../engine/command-line.js";

export type ClassicRoomKind = "item" | "merchant" | "enemy" | "boss";

export type ClassicItem = "potion" | "sword";

export interface ClassicHero {
  name: string;
  hp: number;
  attack: number;
}

/** In events, `enemy` is an id in the content, or "boss". */
export type ClassicEvent =
  | { type: "start" }
  | { type: "enter"; room: number; kind: ClassicRoomKind }
  | { type: "find"; item: ClassicItem }
  | { type: "offer"; item: ClassicItem; bought: boolean }
  | { type: "potion"; amount: number; hp: number }
  | { type: "sword"; amount: number; attack: number }
  | { type: "meet"; enemy: string }
  | { type: "attack"; attacker: "hero" | "enemy"; enemy: string; damage: number; hpLeft: number }
  | { type: "kill"; enemy: string }
  | { type: "death"; enemy: string }
  | { type: "victory" }
  | { type: "quit" }
  | UnknownCommand;

export interface EnemyView {
  readonly type: string;
  readonly name: string;
  readonly hp: number;
  readonly maxHp: number;
  readonly damage: number;
}

export interface ClassicView {
  readonly rooms: readonly ClassicRoomKind[];
  readonly room: number;
  readonly hero: Readonly<ClassicHero>;
  readonly enemy: EnemyView | null;
}
