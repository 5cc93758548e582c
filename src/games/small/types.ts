import type { UnknownCommand } from "../../engine/command-line.js";
import type { Progress, World } from "../../engine/game.js";
import type { ContentInput } from "../../engine/options.js";
import type { Stream } from "../../engine/random.js";
import type { SmallContent } from "./content.js";

export type RoomKind = "item" | "merchant" | "enemy" | "boss";

export type ItemKind = "potion" | "sword";

export interface Hero {
  name: string;
  hp: number;
  attack: number;
}

export interface SmallState extends Progress {
  random: Stream;
  rooms: readonly RoomKind[];
  /** -1 at the door. */
  room: number;
  hero: Hero;
  enemy: { type: string; hp: number } | null;
}

export type SmallCommand = { type: "next" } | { type: "quit" } | UnknownCommand;

/** In events, `enemy` is an id in the content, or "boss". */
export type SmallEvent =
  | { type: "start" }
  | { type: "enter"; room: number; kind: RoomKind }
  | { type: "find"; item: ItemKind }
  | { type: "offer"; item: ItemKind; bought: boolean }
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

export interface SmallView {
  readonly rooms: readonly RoomKind[];
  readonly room: number;
  readonly hero: Readonly<Hero>;
  readonly enemy: EnemyView | null;
}

export interface Small {
  id: "small";
  input: ContentInput;
  options: ContentInput;
  content: SmallContent;
  state: SmallState;
  cache: null;
  command: SmallCommand;
  event: SmallEvent;
  view: SmallView;
}

export type SmallWorld = World<Small>;
