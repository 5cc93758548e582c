import type { CommandLine, UnknownCommand } from "../../../../engine/command-line.js";
import type { Progress, World } from "../../../../engine/game.js";
import type { Stream } from "../../../../engine/random.js";
import type { SmallContent } from "../../content/types.js";
import type { ClassicOptions, SmallInput } from "../../options.js";

export type RoomKind = "item" | "merchant" | "enemy" | "boss";

export type ItemKind = "potion" | "sword";

export interface Hero {
  name: string;
  hp: number;
  attack: number;
}

export interface LivingEnemy {
  type: string;
  hp: number;
}

export interface ClassicState extends Progress {
  random: Stream;
  rooms: readonly RoomKind[];
  /** -1 at the door. */
  room: number;
  hero: Hero;
  enemy: LivingEnemy | null;
}

/** In events, `enemy` is an id in the content, or "boss". */
export type ClassicEvent =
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

export interface ClassicView {
  readonly rooms: readonly RoomKind[];
  readonly room: number;
  readonly hero: Readonly<Hero>;
  readonly enemy: EnemyView | null;
}

export interface Classic {
  id: "small";
  input: SmallInput;
  options: ClassicOptions;
  content: SmallContent;
  state: ClassicState;
  cache: null;
  command: CommandLine;
  event: ClassicEvent;
  view: ClassicView;
}

export type ClassicWorld = World<Classic>;
