// What every rule is handed. The traits come with it, since their entries import the rules.
import type { Frozen } from "../../../engine/freeze.js";
import type { DistanceMap } from "../../../engine/paths.js";
import type { ItemKind, RogueContent } from "../content/schema.js";
import type { Refusal, RogueEvent } from "../frame/events.js";
import type {
  CreatureView,
  FloorItemView,
  KingBelow,
  MoveView,
  RogueView,
  RunestoneView,
  RuneView,
  StackView,
  TombView,
} from "../frame/view.js";
import type { CreatureHooks, Entry, PlayerHooks, Registry, TraitEntry } from "./hooks.js";
import type { Light } from "./light.js";
import type { Creature, FloorItem, RogueState, Tomb } from "./state.js";
import type { WayOut } from "./way-out.js";

export type Content = Frozen<RogueContent>;
export type Trait = TraitEntry<RogueWorld>;
export type Power = Entry<PlayerHooks<RogueWorld>>;

export interface EffectEntry {
  /** What the player is told. */
  readonly rule: string;
  apply(world: RogueWorld): void;
  /** Judged by what the player knows. Without this, it always may help. */
  helps?(world: RogueWorld): boolean;
  /** If it does not help, it is kept, and this is why. */
  readonly refusal?: Refusal;
}

export interface RogueWorld {
  readonly setup: { readonly seed: string; readonly content: Content };
  readonly state: RogueState;
  readonly cache: RogueCache;
}

export type TermsView = Pick<RogueView, "hero" | "oaths">;

export interface RogueCache {
  readonly traits: Registry<Trait, CreatureHooks<RogueWorld>>;
  readonly powers: Registry<Power, PlayerHooks<RogueWorld>>;
  here: LevelCache;
  /** Null until a frame has shown them. */
  terms: TermsView | null;
  /** These two are null once the pack has changed. */
  gear: Gear | null;
  inventory: readonly StackView[] | null;
  /** Those that `inventory` was last made of. */
  stacks: readonly CachedStack[];
  packCommands: PackCommands | null;
  /** Null once a charge has changed, and once a turn has passed. */
  runes: readonly RuneView[] | null;
  moves: readonly MoveView[] | null;
  /** The turns after which every rhythm that has been read so far repeats. See `beat.ts`. */
  cycle: number;
  /** Of the command being played. Empty between commands. */
  events: RogueEvent[];
}

/** What is worked out from the level that the player is on. */
export interface LevelCache {
  readonly light: Light;
  readonly wayOut: WayOut;
  /** 1 where a creature stands. Only `occupancy.ts` changes it. */
  readonly occupied: Uint8Array;
  readonly walks: DistanceMap;
  readonly flights: DistanceMap;
  /** As the last frame had them; null once they have changed. */
  items: readonly FloorItemView[] | null;
  readonly itemViews: Map<FloorItem, FloorItemView>;
  /** Likewise. */
  tombs: CachedTombs | null;
  readonly tombViews: Map<Tomb, CachedTomb>;
  /** Its tile, or -1 if there is none, and its offer once a frame has shown it. */
  runestone: { readonly at: number; view: RunestoneView | null };
  /** Undefined until it is first asked for. */
  kingBelow: KingBelow | null | undefined;
}

/** The tombs as frames show them, and all that this was worked out from. */
interface CachedTombs {
  readonly views: readonly TombView[];
  readonly tombs: readonly Tomb[];
  readonly items: readonly FloorItemView[];
  readonly gear: Gear;
  readonly level: number;
  readonly hp: number;
}

interface CachedTomb {
  readonly view: TombView;
  readonly items: readonly FloorItemView[];
  /** Its guards as they will rise, and their views. */
  readonly risen: readonly Creature[];
  readonly guards: readonly CreatureView[];
}

/** The commands that name a slot, and all that they were worked out from. */
interface PackCommands {
  readonly commands: readonly string[];
  readonly stacks: readonly CachedStack[];
  readonly consumables: readonly { readonly stack: CachedStack; readonly helps: boolean }[];
}

/** What the equipped weapon and armor add, and the treasure in the pack. */
export interface Gear {
  readonly attack: number;
  readonly defense: number;
  readonly treasure: number;
  readonly hooks: Readonly<PlayerHooks<RogueWorld>>;
}

/** A stack as frames show it, and the commands that name its slot. */
export interface CachedStack {
  readonly view: StackView;
  readonly bonus: number;
  readonly heals: boolean;
  /** Whether a curse has put its traits to sleep. */
  readonly isDull: boolean;
  readonly effect: EffectEntry | undefined;
  readonly kind: ItemKind;
  readonly worth: number;
  readonly equip: string | undefined;
  readonly use: string | undefined;
  readonly drop: string;
  readonly temper: string;
}

export function hooksOf(
  { cache }: RogueWorld,
  creature: { readonly traits: readonly string[] },
): Readonly<CreatureHooks<RogueWorld>> {
  return cache.traits.hooksOf(creature.traits);
}
