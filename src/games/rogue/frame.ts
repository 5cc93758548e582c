// What the roguelike's frames hold. These names are public.
import type { UnknownCommand } from "../../engine/command-line.js";
import type { Direction, Point } from "../../engine/grid.js";
import type { ItemKind } from "./content/types.js";

export interface PlayerView extends Point {
  readonly hp: number;
  readonly maxHp: number;
  readonly attack: number;
  readonly defense: number;
  readonly baseAttack: number;
  readonly baseDefense: number;
  readonly level: number;
  readonly xp: number;
  readonly nextLevelXp: number;
}

export interface CreatureView extends Point {
  readonly id: number;
  readonly type: string;
  readonly name: string;
  readonly glyph: string;
  readonly description: string;
  readonly hp: number;
  readonly maxHp: number;
  readonly attack: number;
  readonly defense: number;
  readonly xp: number;
  readonly hostile: boolean;
  readonly hunting: boolean;
  readonly traits: readonly string[];
}

export interface ItemFacts {
  readonly type: string;
  readonly name: string;
  readonly glyph: string;
  readonly description: string;
  readonly kind: ItemKind;
  readonly attack?: number;
  readonly defense?: number;
  readonly heals?: number;
}

export interface FloorItemView extends ItemFacts, Point {}

export interface StackView extends ItemFacts {
  readonly slot: number;
  readonly count: number;
  readonly equipped: boolean;
}

/** Only what the player knows. */
export interface RogueView {
  readonly depth: number;
  readonly deepest: number;
  readonly player: PlayerView;
  readonly map: readonly string[];
  /** In ascending order, each as y * 79 + x. */
  readonly visible: readonly number[];
  readonly creatures: readonly CreatureView[];
  readonly items: readonly FloorItemView[];
  readonly inventory: readonly StackView[];
}

export type Refusal =
  | "wall"
  | "no-up-stairs"
  | "no-down-stairs"
  | "nothing-here"
  | "no-direction"
  | "no-slot"
  | "empty-slot"
  | "not-gear"
  | "already-equipped"
  | "not-consumable";

/** A fighter is the player or a creature's id. */
export type Fighter = "player" | number;

export interface AttackEvent {
  type: "attack";
  attacker: Fighter;
  target: Fighter;
  attack: number;
  defense: number;
  damage: number;
  hpLeft: number;
  /** The type of whichever fighter is not the player. */
  creature: string;
}

/** An item in an event: its type in the content, and its name with its worth. */
interface Named {
  item: string;
  name: string;
}

export type RogueEvent =
  | { type: "start" }
  | { type: "move"; direction: Direction }
  | { type: "wait" }
  | { type: "stairs"; direction: "up" | "down"; depth: number }
  | { type: "refused"; reason: Refusal }
  | { type: "noticed"; id: number; creature: string }
  | AttackEvent
  | { type: "kill"; id: number; creature: string; xp: number }
  | ({ type: "loot" } & Named)
  | { type: "levelUp"; gain: "attack" | "defense"; level: number }
  | { type: "regenerate"; amount: number }
  | ({ type: "pickup" | "drop" | "equip" | "unequip"; slot: number } & Named)
  | ({ type: "use"; slot: number; healed: number } & Named)
  | { type: "inventory" | "look" | "map" | "help" }
  | { type: "death"; id: number; creature: string; xp: number }
  | { type: "escape" | "quit"; xp: number }
  | UnknownCommand;
