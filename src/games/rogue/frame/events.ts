// The events of the roguelike's frames. These names are public.
import type { UnknownCommand } from "../../../engine/command-line.js";
import type { Direction } from "../../../engine/grid.js";
import type { Question } from "./commands.js";
import type { Condition } from "./conditions.js";
import type { IntentType, Onslaught, Price } from "./view.js";

export type Refusal =
  | "wall"
  | "chasm"
  | "held"
  | "cursed"
  | "no-up-stairs"
  | "no-down-stairs"
  | "no-shrine"
  | "no-snare"
  | "nothing-here"
  | "no-direction"
  | "no-slot"
  | "empty-slot"
  | "not-gear"
  | "already-equipped"
  | "not-consumable"
  | "nothing-equipped"
  | "no-runestone"
  | "blank-runestone"
  | "not-offered"
  | "unknown-rune"
  | "passive-rune"
  | "no-charge"
  | "no-aim"
  | "no-target"
  | "no-better"
  | "unfinished";

/** A creature in an event. `creature` is its type in the content. */
export interface Who {
  id: number;
  creature: string;
  name: string;
  elite: boolean;
  king?: true;
}

/** An item in an event: its type in the content, and its name with its worth. */
export interface Named {
  item: string;
  name: string;
}

/** The stake as a game ends: experience, and the worth of treasure, which older recordings lack. */
export interface Winnings {
  xp: number;
  treasure?: number;
}

/** A fighter is the player or a creature's id. */
export type Fighter = "player" | number;

/** `Who` is whichever fighter is not the player. */
export interface AttackEvent extends Who {
  type: "attack";
  attacker: Fighter;
  target: Fighter;
  attack: number;
  defense: number;
  damage: number;
  hpLeft: number;
}

export type Cause =
  | "trap"
  | "poison"
  | "burst"
  | "crush"
  | "fire"
  | "spikes"
  | "crash"
  | "execution"
  | "betrayal"
  | "rune"
  | "fall"
  | "snare"
  | "onslaught"
  | "curse";

/** Harm that is not a blow. */
export type HarmEvent = { type: "harm"; cause: Cause; damage: number; hpLeft: number } & (
  | { target: "player" }
  | ({ target: number } & Who)
);

/** What a creature does or suffers that needs no figure. */
export type Deed =
  | "noticed"
  | "woke"
  | "sprang"
  | "followed"
  | "missed"
  | "deflected"
  | "shot"
  | "charged"
  | "parried"
  | "burst"
  | "summoned"
  | "shrieked"
  | "blinked"
  | "tolled"
  | "healed"
  | "split"
  | "revived"
  | "shoved"
  | "knockedBack"
  | "hurled"
  | "dragged"
  | "swapped"
  | "dazed"
  | "frightened";

/** Where `king` is text, it is his type in the content, and he may be on another level. */
export type KingEvent =
  | { type: "kingBelow"; king: string; name: string; rule: string; prize: string }
  | {
      type: "kingFollows" | "kingHalts" | "kingNears" | "kingArrives" | "kingSnared";
      king: string;
      name: string;
    }
  | ({ type: "phase"; phase: number; traits: readonly string[] } & Who);

export type RogueEvent =
  | { type: "start" | "wait" | "struggle" | "pray" | "teleport" | "reveal" | "seal" | "rising" }
  | { type: "move"; direction: Direction }
  /** A rune has carried the player. */
  | { type: "leap" }
  | { type: "learn" | "rune" | "recharge"; rune: string; name: string; charges: number }
  | { type: "stairs"; direction: "up" | "down"; depth: number; isNew: boolean }
  | { type: "refused"; reason: Refusal }
  | AttackEvent
  | HarmEvent
  | KingEvent
  | { type: "snareSprung" }
  | ({ type: "onslaught"; intent: Onslaught } & Who)
  | ({ type: Deed } & Who)
  | ({ type: "announce"; intent: IntentType } & Who)
  | ({ type: "steal"; item: string; itemName: string } & Who)
  /** A kill's `xp` is what it earns, and it has no treasure. */
  | ({ type: "kill" | "death" } & Winnings & Who)
  | { type: "levelUp"; gain: "attack" | "defense"; level: number }
  | { type: "regenerate" | "heal"; amount: number }
  | { type: "condition"; condition: Condition; turns: number }
  | { type: "light"; radius: number }
  | { type: "wrath"; from: number; to: number }
  | ({ type: "loot" } & Named)
  | { type: "tomb" | "graves"; tomb: string; name: string }
  | ({ type: "vault"; price: Price } & Named)
  | ({ type: "pickup" | "drop" | "equip" | "unequip" | "temper" | "improve"; slot: number } & Named)
  | ({ type: "use"; slot: number; healed: number } & Named)
  | { type: Question }
  | { type: "sacrifice"; maxHpLost: number }
  | ({ type: "cursed" | "uncursed"; curse: string } & Named)
  | { type: "gloat"; turns: number }
  /** A trial has ended, other than by death or giving up. */
  | { type: "trial"; outcome: "won" | "late" }
  /** Only an escape can be a victory. */
  | ({ type: "quit" | "escape"; victory?: string } & Winnings)
  | UnknownCommand;
