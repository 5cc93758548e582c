import { describeOffset, type Point, stepsApart } from "../../../engine/grid.js";
import { capitalized } from "../../../engine/text.js";
import type { CreatureView, FloorItemView, RogueView } from "../../../games/rogue/frame.js";
import type { KnownLevel } from "../../../games/rogue/known-level.js";
import { marks, struckByStep, tileOf, wears } from "../../../games/rogue/reading.js";
import { GRID, TRAP } from "../../../games/rogue/terrain.js";
import { theCreature } from "../../../games/rogue/wording/creatures.js";
import { terrainIn } from "../../../games/rogue/wording/places.js";
import { TERRAIN } from "../../../games/rogue/wording/terrain.js";
import { isFelt } from "../marks.js";
import { isBreathing } from "../sightings.js";

/** The level around the player on one turn, as one who walks it with care sees it. */
export class Surroundings {
  readonly view: RogueView;
  readonly level: KnownLevel;
  readonly at: number;
  readonly #mimics: readonly FloorItemView[];

  constructor(view: RogueView, level: KnownLevel) {
    level.read(view.map);
    this.view = view;
    this.level = level;
    this.at = tileOf(view.player);
    this.#mimics = view.items.filter(isBreathing);
  }

  /** What would make the player sorry to step on this open tile, and will not go away. */
  hazardAt(tile: number): string | undefined {
    const point = GRID.pointOf(tile);
    const isHarmless = this.level.terrainAt(tile) === TRAP && wears(this.view, "featherlight");
    if (!this.level.isSafe(tile) && !isHarmless) {
      return `a ${TERRAIN[terrainIn(this.view, point)]?.name}`;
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

  /** Why an errand must not step onto this open tile beside the player, if it must not. */
  objectionTo(tile: number): string | undefined {
    const target = struckByStep(this.view, tile);
    if (target) {
      const where = describeOffset(this.view.player, target);
      return `${capitalized(theCreature(target))} is in the way: ${where}.`;
    }
    const attacker = this.attackerOf(tile);
    if (attacker) {
      return `That step would take you into the attack of ${theCreature(attacker)}.`;
    }
    const hazard = this.hazardAt(tile);
    return hazard && `${capitalized(hazard)} is in the way.`;
  }
}
