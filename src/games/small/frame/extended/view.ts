import type { UnknownCommand } from "../../../../engine/command-line.js";
import type { Changes, Danger, Range, Respite, SpecialId, Stat } from "../../content/types.js";

export type RoomKind = Danger | Respite | "boss";

export type Side = "left" | "right";

/** Why a choice cannot be made. "stock" is for a ware that has been sold. */
export type Lack = Stat | "wounds" | "stock";

export type Move = "strike" | "guard" | "special" | "drink";

export interface Hero extends Record<Stat, number> {
  name: string;
  maxFocus: number;
  /** The hp that the next beat costs. It falls by 1 each beat. */
  poison: number;
}

/** An enemy as it stands on its floor, before the fight. `type` is its id in the content. */
export interface Foe {
  readonly type: string;
  readonly name: string;
  readonly maxHp: number;
  readonly damage: number;
  readonly gold: number;
  readonly specials: readonly SpecialId[];
}

export interface LivingFoe extends Foe {
  hp: number;
  damage: number;
  /** The special that it will use on the next beat. */
  announced: SpecialId | null;
}

export interface Door {
  readonly kind: RoomKind;
  readonly enemy: Foe | null;
}

/** All that can be read off the doors of a floor. */
export interface FloorPlan {
  readonly doors: readonly Readonly<Record<Side, Door>>[];
  readonly boss: Foe;
}

/** A command, and all that can be foreseen of it. */
export interface Choice {
  readonly command: string;
  /** What the hero lacks for it. Without this it is among the frame's `commands`. */
  readonly lacks?: Lack;
  /** The damage to the enemy. */
  readonly deals?: Readonly<Range>;
  /** The damage to the hero, if the enemy lives to strike. */
  readonly takes?: Readonly<Range>;
  /** A price counts as gold lost. */
  readonly changes?: Readonly<Changes>;
  readonly risk?: { readonly chance: number; readonly damage: number };
  readonly door?: Door;
}

export interface ExtendedView extends FloorPlan {
  /** This floor's. */
  readonly rooms: readonly (RoomKind | "skipped" | "ahead")[];
  readonly room: number;
  readonly hero: Readonly<Hero>;
  readonly enemy: Readonly<LivingFoe> | null;
  readonly floor: number;
  readonly floors: number;
  readonly here: RoomKind | null;
  readonly path: readonly (Side | null)[];
  readonly choices: readonly Choice[];
}

export interface AttackEvent {
  type: "attack";
  attacker: "hero" | "enemy";
  enemy: string;
  damage: number;
  hpLeft: number;
  /** The hero's is "mighty". */
  special: SpecialId | "mighty" | null;
}

/** In events, `enemy` is an id in the content, or "boss" or "mimic". */
export type ExtendedEvent =
  | { type: "start" | "victory" | "quit" | "guard" | "open" | "shortcut" | "detour" | "hoard" }
  | { type: "floor"; floor: number }
  | { type: "enter"; room: number; kind: RoomKind; side: Side | null }
  | { type: "take"; offer: string }
  | { type: "change"; changes: Changes; totals: Changes }
  | { type: "mishap"; damage: number; hpLeft: number }
  | { type: "potion"; amount: number; hp: number }
  | { type: "poison"; damage: number; hpLeft: number }
  | { type: "meet" | "kill" | "parried"; enemy: string }
  | { type: "announce" | "break"; enemy: string; special: SpecialId }
  | AttackEvent
  | { type: "effect"; enemy: string; special: SpecialId; amount: number }
  /** Without an enemy, it was by the hero's own choice of an offer. */
  | { type: "death"; enemy: string | null }
  | { type: "refused"; command: string; lacks: Lack }
  | UnknownCommand;
