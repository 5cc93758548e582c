// What the player's action will do, worked out before anything changes. `enact.ts` carries a plan
// out and `runes/view.ts` shows it, so that a preview and the play cannot disagree.
import type { Direction } from "../../../../engine/grid.js";
import type { RuneType } from "../../content/schema.js";
import type { Cause, Deed } from "../../frame/events.js";
import { GRID, isUnbarred } from "../../frame/terrain.js";
import { copyCreature } from "../copies.js";
import { isFoe } from "../creatures/moods.js";
import { isInSight } from "../events.js";
import type { Blow } from "../fight.js";
import { creatureAt } from "../occupancy.js";
import type { Creature, Rune } from "../state.js";
import { hooksOf, type RogueWorld } from "../world.js";

/** One thing that happens. `go` is the player's own, and all that name a creature befall it. */
export type Act =
  | { readonly type: "rune"; readonly rune: Rune }
  | { readonly type: "go"; readonly to: number; readonly isStep: boolean }
  | { readonly type: "bleed" | "feed"; readonly percent: number }
  | ({ readonly creature: Creature } & (
      | { readonly type: "strike"; readonly blow: Blow; readonly blows: number }
      | { readonly type: "harm"; readonly damage: number; readonly cause: Cause }
      | { readonly type: "put"; readonly to: number; readonly deed: Deed }
      | { readonly type: "swap"; readonly to: number }
      | { readonly type: "daze"; readonly turns: number }
      | { readonly type: "parry" | "brace" }
    ));

/** A creature as the acts so far leave it. */
export interface Fate {
  at: number;
  hp: number;
  dazed: number;
  isBraced: boolean;
}

/** What a rune does. One that adds no act to the plan has not gone off. */
export interface RunePower {
  /** What the player is told. */
  readonly rule: string;
  /** With `invoke ID DIRECTION`, and with `invoke ID`. All the rest are passive: see `isAtCloseQuarters`. */
  readonly aim?: (plan: Plan, direction: Direction) => void;
  readonly invoke?: (plan: Plan) => void;
  /** The player has walked from that tile, or a rune has carried them from it. */
  readonly afterMove?: (plan: Plan, from: number) => void;
  /** In place of the refusal of a step into a wall. */
  readonly atWall?: (plan: Plan, wall: number) => void;
  /** The blows that it adds to any attack on this creature, a rune's too. */
  readonly moreBlows?: (plan: Plan, creature: Creature) => number;
  readonly afterAttack?: (plan: Plan, creature: Creature) => void;
}

/** One of the player's runes, with its row and its power. */
export interface KnownRune {
  readonly rune: Rune;
  readonly row: Readonly<RuneType>;
  readonly power: RunePower;
  readonly needsCharge: boolean;
}

/** Most plans touch no creature, and a map is dear to make. */
const NO_FATES: ReadonlyMap<Creature, Fate> = new Map();

export class Plan {
  readonly world: RogueWorld;
  readonly runes: readonly KnownRune[];
  readonly acts: Act[] = [];
  #fates: Map<Creature, Fate> | undefined;
  /** Where the acts so far leave the player. */
  at: number;
  /** Whether they walked there. A step ends where it was meant to, whatever it sets off. */
  isStep = false;

  constructor(world: RogueWorld, runes: readonly KnownRune[]) {
    this.world = world;
    this.runes = runes;
    this.at = world.state.player.at;
  }

  /** Of the creatures that it touches. */
  get fates(): ReadonlyMap<Creature, Fate> {
    return this.#fates ?? NO_FATES;
  }

  fateOf(creature: Creature): Readonly<Fate> {
    return this.#fates?.get(creature) ?? creature;
  }

  /** For the rules that ask about a creature. It is a copy, unless nothing has befallen it. */
  asItWillBe(creature: Creature): Creature {
    const { at, hp, dazed, isBraced } = this.fateOf(creature);
    const isSame = at === creature.at && hp === creature.hp && dazed === creature.dazed;
    return isSame ? creature : Object.assign(copyCreature(creature), { at, hp, dazed, isBraced });
  }

  /** Its fate, to be changed. */
  touch(creature: Creature): Fate {
    let fate = this.#fates?.get(creature);
    if (!fate) {
      const { at, hp, dazed, isBraced } = creature;
      fate = { at, hp, dazed, isBraced };
      this.#fates ??= new Map();
      this.#fates.set(creature, fate);
    }
    return fate;
  }

  /** One that will get up again is not slain. */
  isSlain(creature: Creature): boolean {
    const { hp, at } = this.fateOf(creature);
    const { insteadOfDeath, isFlying } = hooksOf(this.world, creature);
    const hasFallen = !isFlying && !isUnbarred(this.world.state.level.tiles, at);
    return hp === 0 && (hasFallen || insteadOfDeath.length === 0);
  }

  /** A plan uses only tiles in sight, so that its preview tells no secret. */
  sees(tile: number): boolean {
    return isInSight(this.world, { at: tile });
  }

  /** The terrain of a tile in sight. */
  terrainAt(tile: number): number | undefined {
    return this.sees(tile) ? this.world.state.level.tiles[tile] : undefined;
  }

  creatureAt(tile: number): Creature | undefined {
    if (this.#fates) {
      for (const [creature, { at }] of this.#fates) {
        if (at === tile && !this.isSlain(creature)) {
          return creature;
        }
      }
    }
    const creature = creatureAt(this.world, tile);
    return creature && !this.#fates?.has(creature) && this.sees(tile) ? creature : undefined;
  }

  /** Runes leave the sleeping and the harmless alone. */
  foeAt(tile: number): Creature | undefined {
    const creature = this.creatureAt(tile);
    return creature && isFoe(this.world, creature) ? creature : undefined;
  }

  foesBeside(tile: number): Creature[] {
    const foes: Creature[] = [];
    for (const next of GRID.beside(tile)) {
      const foe = this.foeAt(next);
      if (foe) {
        foes.push(foe);
      }
    }
    return foes;
  }

  /** Nearest first, and then by place, since a frame does not show the creatures' own order. */
  foesWithin(steps: number, center = this.at): Creature[] {
    const placeOf = (creature: Creature): number => this.fateOf(creature).at;
    const stepsTo = (creature: Creature): number => GRID.steps(placeOf(creature), center);
    const foes = this.world.state.level.creatures.filter((it) => {
      return stepsTo(it) <= steps && this.foeAt(placeOf(it)) === it;
    });
    return foes.length > 1
      ? foes.sort((a, b) => stepsTo(a) - stepsTo(b) || placeOf(a) - placeOf(b))
      : foes;
  }

  /** Whether a rune may carry the player there. It slips any grasp, but no web and no seal. */
  canLand(tile: number): boolean {
    const { player, level } = this.world.state;
    const isOpen = this.sees(tile) && isUnbarred(level.tiles, tile) && !this.creatureAt(tile);
    return isOpen && !player.conditions.stuck && !this.isStep;
  }

  /** If the rune has a charge left, it is noted before the acts that `work` adds, if that adds any. */
  by(known: KnownRune, work: () => void): void {
    if (!this.canPay(known)) {
      return;
    }
    const length = this.acts.push({ type: "rune", rune: known.rune });
    work();
    if (this.acts.length === length) {
      this.acts.pop();
    }
  }

  canPay({ rune, needsCharge }: KnownRune): boolean {
    let left = rune.charges;
    for (const act of this.acts) {
      left -= Number(act.type === "rune" && act.rune === rune);
    }
    return !needsCharge || left > 0;
  }
}
