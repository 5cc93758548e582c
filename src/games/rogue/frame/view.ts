// What the view of the roguelike's frames holds. These names are public.
import type { Point } from "../../../engine/grid.js";
import type { ItemKind } from "../content/schema.js";
import type { Goal } from "../content/trials/trial.js";
import type { Conditions } from "./conditions.js";

export type Gain = "attack" | "defense";

export interface PlayerView extends Point {
  readonly hp: number;
  readonly maxHp: number;
  /** Base plus gear. A creature's `damageToYou` and `damageFromYou` allow for all else. */
  readonly attack: number;
  readonly defense: number;
  readonly baseAttack: number;
  readonly baseDefense: number;
  readonly level: number;
  readonly xp: number;
  readonly nextLevelXp: number;
  /** What the next level adds, once the first of a pair is drawn. Until then it is null. */
  readonly nextGain: Gain | null;
  readonly kills: number;
  readonly conditions: Readonly<Conditions>;
}

export type Mood = "asleep" | "dazed" | "fleeing" | "hunting" | "wandering";

/** The announced attacks that fall on all who stand on their marks. */
export type Onslaught = "whirl" | "reap" | "rend" | "leap" | "quake" | "stalk" | "wall";

export type IntentType =
  | "shoot"
  | "web"
  | "charge"
  | "smash"
  | "burst"
  | "guard"
  | "summon"
  | "shriek"
  | "blink"
  | Onslaught;

export interface IntentView {
  readonly type: IntentType;
  /** Where it will land. */
  readonly tiles: readonly Point[];
  /** The hp that it will take from a player who is then on one of them. */
  readonly damage: number;
}

/** What a content file has set of a thing's looks. Nothing built in has either. */
export interface OwnLook {
  /** The name of a picture in the page. */
  readonly icon?: string | undefined;
  /** As "#rrggbb". */
  readonly color?: string | undefined;
}

export interface CreatureView extends Point, OwnLook {
  readonly id: number;
  readonly type: string;
  readonly name: string;
  readonly glyph: string;
  readonly description: string;
  readonly elite: boolean;
  readonly hp: number;
  readonly maxHp: number;
  readonly attack: number;
  readonly defense: number;
  /** What one blow would do, as things stand. */
  readonly damageToYou: number;
  readonly damageFromYou: number;
  /** How many blows the player's next attack on it would be. */
  readonly blowsFromYou: number;
  readonly xp: number;
  readonly hostile: boolean;
  readonly hunting: boolean;
  readonly mood: Mood;
  readonly traits: readonly string[];
  /** It has seen through a trick. Until it strikes, no door, spear or knockback works on it. */
  readonly braced: boolean;
  readonly intent?: IntentView;
  readonly king?: Reign;
}

/** How a king fights, and how far the fight has come. */
export interface Reign {
  readonly rule: string;
  /** The traits that each phase adds. The phases share his hp evenly. */
  readonly phases: readonly (readonly string[])[];
  /** From 1. */
  readonly phase: number;
}

/** What the stairs down tell of the king on the next level. */
export interface KingBelow extends OwnLook {
  readonly type: string;
  readonly name: string;
  readonly rule: string;
  readonly prize: ItemFacts;
}

/** A king who follows the player, on this level or from another. */
export interface Pursuer {
  readonly type: string;
  readonly name: string;
  readonly stepsBehind: number;
}

/** A tomb whose seal has been seen, and whose prize is still in it. `x` and `y` are its seal's. */
export interface TombView extends Point {
  readonly type: string;
  readonly name: string;
  readonly description: string;
  readonly sealed: boolean;
  /** What breaking the seal adds. */
  readonly wrath: number;
  /** They are among the view's `items` too. To take any of them robs the tomb. */
  readonly prizes: readonly FloorItemView[];
  /** They rise where they lie when it is robbed. Until then they are not among `creatures`, and each has the id 0. */
  readonly guards: readonly CreatureView[];
}

export interface RuneFacts {
  readonly type: string;
  readonly name: string;
  readonly description: string;
  readonly family: string;
  /** Exactly what it does, and what recharges it. */
  readonly rule: string;
  /** The names of its behavior and of the deed that recharges it, as in the content. */
  readonly power: string;
  readonly recharge: string;
  /** With `invoke ID DIRECTION`, with `invoke ID`, or by itself as the player walks and strikes. */
  readonly use: "aimed" | "invoked" | "passive";
  /** 0 if it needs none. */
  readonly maxCharges: number;
}

export interface RuneView extends RuneFacts {
  readonly charges: number;
}

/** Stand on it, and `learn` one of its runes. */
export interface RunestoneView extends Point {
  readonly runes: readonly RuneFacts[];
}

/** What a command would do by the player's runes, before any creature answers. */
export interface MoveView {
  /** An `invoke`, or a `move` that sets off a rune. */
  readonly command: string;
  readonly runes: readonly string[];
  /** Where it leaves the player. */
  readonly to: Point;
  /** The hp that a rune gives the player, or takes as its price. */
  readonly hpChange: number;
  readonly hits: readonly Hit[];
}

/** What a move does to one creature, and where it leaves it. */
export interface Hit extends Point {
  readonly id: number;
  readonly damage: number;
  /** The turns that it loses. */
  readonly dazed: number;
}

export interface ItemFacts extends OwnLook {
  readonly type: string;
  readonly name: string;
  readonly glyph: string;
  readonly description: string;
  /** Exactly what it does. */
  readonly rule: string;
  readonly kind: ItemKind;
  readonly attack?: number;
  readonly defense?: number;
  readonly heals?: number;
  readonly traits?: readonly string[];
  readonly effect?: string;
  /** Of a treasure: the experience that it adds once carried out, and the name of its curse. */
  readonly worth?: number;
  readonly curse?: string;
  /** The victory that it is to carry this treasure out. */
  readonly victory?: string;
}

/** What stands between the player and the prize of a vault or a tomb. */
export type Price = "guard" | "traps" | "seal";

export interface FloorItemView extends ItemFacts, Point {
  readonly price?: Price;
  /** What lifting this treasure adds, if the player dropped it or bears its curse already. */
  readonly wrath?: number;
}

export interface StackView extends ItemFacts {
  readonly slot: number;
  readonly count: number;
  readonly equipped: boolean;
}

export interface TrialView {
  readonly name: string;
  readonly hint: string;
  readonly goal: Goal;
  /** The foes still to slay, or the treasures still to take. */
  readonly left: number;
  /** The fewest turns that win it, if its maker has said. */
  readonly par: number | null;
  /** It is lost if it is not won in so many. */
  readonly turns: number | null;
}

/** A hardship that holds for the whole game. */
export interface OathView {
  readonly id: string;
  readonly name: string;
  /** Exactly what it does. */
  readonly rule: string;
}

export interface HeroView {
  /** As in the content, and as `--hero` takes it. */
  readonly id: string;
  readonly name: string;
  readonly description: string;
  /** Exactly what bends for this hero, and the name of that, as in the content. */
  readonly rule: string;
  readonly power: string;
}

/** Only what the player knows. */
export interface RogueView {
  readonly depth: number;
  readonly deepest: number;
  /** The id of the level's style. */
  readonly style: string;
  /** The score if the player escaped now: experience, and treasure. */
  readonly stake: number;
  readonly wrath: number;
  /** The depth whose creatures are a match for those that this wrath raises. None is weaker than its level. */
  readonly wrathDepth: number;
  /** What resting until healed would add to it. */
  readonly restWrath: number;
  /** Until the wrath next grows by itself. */
  readonly turnsToWrath: number;
  /** Turns since the player was last on the deepest level. */
  readonly climbTurns: number;
  /** By the ways that the player knows, over all levels. Null if they know none. */
  readonly stepsToExit: number | null;
  /** Whether a creature gives chase, seen or not, which stops regeneration. */
  readonly hunted: boolean;
  /** The turns for which every hunter here still stands over a dropped treasure, and does nothing. */
  readonly gloating: number;
  readonly lightRadius: number;
  readonly player: PlayerView;
  readonly map: readonly string[];
  /** In ascending order, each as y * 79 + x. */
  readonly visible: readonly number[];
  readonly creatures: readonly CreatureView[];
  readonly items: readonly FloorItemView[];
  readonly inventory: readonly StackView[];
  readonly tombs: readonly TombView[];
  readonly runes: readonly RuneView[];
  /** This level's, once seen and until it is used. */
  readonly runestone: RunestoneView | null;
  readonly moves: readonly MoveView[];
  /** Once the stairs down to him are known, and until the player has taken them. */
  readonly kingBelow: KingBelow | null;
  readonly pursuers: readonly Pursuer[];
  readonly hero: HeroView;
  /** In the order of the ladder. */
  readonly oaths: readonly OathView[];
  readonly trial: TrialView | null;
}

/** As much of a frame as a forecast needs. The turn tells whether a slow creature is due to act. */
export interface Moment {
  readonly view: RogueView;
  readonly turn: number;
}
