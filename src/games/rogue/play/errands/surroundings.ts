import { describeOffset, type Point, stepsApart } from "../../../../engine/grid.js";
import { capitalized } from "../../../../engine/text.js";
import { attacksLanding, dangerOf } from "../../frame/forecast.js";
import type { KnownLevel } from "../../frame/known-level.js";
import {
  isAwakeFoe,
  isFelt,
  marks,
  runeMoveOnto,
  struckByStep,
  tileOf,
  wears,
} from "../../frame/reading.js";
import { GRID, TRAP } from "../../frame/terrain.js";
import type { CreatureView, FloorItemView, Moment, RogueView } from "../../frame/view.js";
import { theCreature } from "../../frame/wording/creatures.js";
import { terrainIn } from "../../frame/wording/places.js";
import { TERRAIN } from "../../frame/wording/terrain.js";
import { tombSealedAt } from "../../frame/wording/tombs.js";
import { runeNamesIn } from "../runes.js";
import { isBreathing } from "../sightings.js";

/** The level around the player on one turn, as one who walks it with care sees it. */
export class Surroundings implements Moment {
  readonly turn: number;
  readonly view: RogueView;
  readonly level: KnownLevel;
  readonly at: number;
  readonly #mimics: readonly FloorItemView[];
  readonly #archers: readonly number[];

  constructor({ view, turn }: Moment, level: KnownLevel) {
    level.read(view.map);
    this.view = view;
    this.turn = turn;
    this.level = level;
    this.at = tileOf(view.player);
    this.#mimics = view.items.filter(isBreathing);
    this.#archers = view.creatures
      .filter((creature) => isAwakeFoe(creature) && creature.traits.includes("shooting"))
      .map(tileOf);
  }

  /** What would make the player sorry to step on this open tile, and will not go away. */
  hazardAt(tile: number): string | undefined {
    const point = GRID.pointOf(tile);
    const isHarmless = this.level.terrainAt(tile) === TRAP && wears(this.view, "featherlight");
    if (!this.level.isSafe(tile) && !isHarmless) {
      const tomb = tombSealedAt(this.view, point);
      return tomb ? `the seal of ${tomb.name}` : `a ${TERRAIN[terrainIn(this.view, point)]?.name}`;
    }
    const mimic = this.mimicBeside(point);
    return mimic && `the breathing ${mimic.name}`;
  }

  mimicBeside(point: Point): FloorItemView | undefined {
    return this.#mimics.find((item) => stepsApart(item, point) <= 1);
  }

  creatureAt(tile: number): CreatureView | undefined {
    return this.view.creatures.find((creature) => tileOf(creature) === tile);
  }

  /** Who has announced an attack that would hurt or web a player on this tile. */
  attackerOf(tile: number): CreatureView | undefined {
    return this.view.creatures.find(({ intent }) => {
      return intent && isFelt(this.view, intent) && marks(intent, GRID.pointOf(tile));
    });
  }

  /**
   * Whether it is in the row or column of an archer whose lines the player is out of. To step back in
   * would only have it aim again. One who is in line already gains a step before it does.
   */
  entersLineOfFire(tile: number): boolean {
    return this.#archers.some((archer) => {
      const isInLine = (place: number): boolean => GRID.stepsOffLine(place, archer) === 0;
      return isInLine(tile) && !isInLine(this.at) && GRID.steps(tile, archer) > 1;
    });
  }

  /**
   * Why an errand must not step onto this open tile beside the player, if it must not. A player who is
   * closing with a foe puts up with an attack that they will live through.
   */
  objectionTo(tile: number, isClosing = false): string | undefined {
    return this.obstacleOn(tile, isClosing) ?? this.#runeSetOffBy(tile);
  }

  /** The part of an objection that would also trouble a player who chose the step. */
  obstacleOn(tile: number, isClosing = false): string | undefined {
    const target = struckByStep(this.view, tile);
    if (target) {
      const where = describeOffset(this.view.player, target);
      return `${capitalized(theCreature(target))} is in the way: ${where}.`;
    }
    const attacker = this.attackerOf(tile);
    if (attacker && !(isClosing && this.#wouldSurviveOn(tile))) {
      return `That step would take you into the attack of ${theCreature(attacker)}.`;
    }
    const hazard = this.hazardAt(tile);
    return hazard && `${capitalized(hazard)} is in the way.`;
  }

  /** Why an errand must not spend a turn on the player's own tile, if it must not. */
  objectionToStaying(): string | undefined {
    const [attacker] = attacksLanding(this).map(({ foe }) => foe);
    return attacker && `The attack of ${theCreature(attacker)} lands here, so you must not linger.`;
  }

  #runeSetOffBy(tile: number): string | undefined {
    const move = runeMoveOnto(this.view, tile);
    const isMoreThanStep = move && (move.hits.length > 0 || tileOf(move.to) !== tile);
    return isMoreThanStep ? `That step would set off ${runeNamesIn(this.view, move)}.` : undefined;
  }

  #wouldSurviveOn(tile: number): boolean {
    return dangerOf(this, GRID.directionTo(this.at, tile)).most < this.view.player.hp;
  }
}
