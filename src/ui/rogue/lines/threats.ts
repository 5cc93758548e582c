// The creatures in sight, as line mode says them before anything else.
import { DIRECTION_NAMES, DIRECTIONS, stepsApart } from "../../../engine/grid.js";
import { capitalized, listed } from "../../../engine/text.js";
import type { CreatureView, RogueView } from "../../../games/rogue/frame.js";
import { GRID } from "../../../games/rogue/terrain.js";
import { INTENTS } from "../../../games/rogue/wording/creatures.js";
import { describeIntent, describeOdds } from "../../../games/rogue/wording/examine.js";
import {
  creaturesByThreat,
  describeMood,
  describeOffset,
} from "../../../games/rogue/wording/places.js";
import { isThreat } from "../errands/alarms.js";
import type { Surroundings } from "../errands/surroundings.js";

export class ThreatReport {
  /** Ids. The odds against a threat are said once, and so is a creature that is none. */
  readonly #metAsThreat = new Set<number>();
  readonly #met = new Set<number>();

  /** `commands` are the frame's, which know whether the player can walk. */
  tell(here: Surroundings, commands: readonly string[]): string[] {
    const { view } = here;
    const creatures = creaturesByThreat(view);
    const others = creatures.filter((creature) => {
      // A step would strike one that is beside the player, so that is said every time.
      const isNews = !this.#met.has(creature.id) || stepsApart(creature, view.player) === 1;
      return !isThreat(creature) && isNews;
    });
    const lines = [
      ...this.#describeThreats(view, creatures.filter(isThreat)),
      ...describeSafeSteps(here, commands),
      ...others.map((creature) => `${locate(view, creature)}.`),
    ];
    for (const creature of creatures) {
      (isThreat(creature) ? this.#metAsThreat : this.#met).add(creature.id);
    }
    return lines;
  }

  #describeThreats(view: RogueView, threats: readonly CreatureView[]): string[] {
    // A pack has the same odds three times over.
    const said = new Set<string>();
    return threats.map((threat) => {
      const isNew = threat.hostile && !this.#metAsThreat.has(threat.id) && !said.has(threat.name);
      if (isNew) {
        said.add(threat.name);
      }
      return [
        `${locate(view, threat)}, ${threat.hp} hp.`,
        ...(threat.intent ? [describeIntent(view, threat.intent)] : []),
        ...(isNew ? describeOdds(view, threat) : []),
      ].join(" ");
    });
  }
}

function locate({ player }: RogueView, creature: CreatureView): string {
  const doing = creature.intent ? INTENTS[creature.intent.type].tag : describeMood(creature);
  return `${capitalized(creature.name)}: ${describeOffset(player, creature)}, ${doing}`;
}

/** Only while an announced attack covers the player's tile, or one beside it. */
function describeSafeSteps(here: Surroundings, commands: readonly string[]): string[] {
  const beside = DIRECTIONS.map((way) => GRID.neighbor(here.at, way));
  if (![here.at, ...beside].some((tile) => here.attackerOf(tile))) {
    return [];
  }
  const safe = DIRECTIONS.filter((way) => {
    return commands.includes(`move ${way}`) && !here.objectionTo(GRID.neighbor(here.at, way));
  });
  const names = safe.map((way) => DIRECTION_NAMES[way]);
  return [safe.length > 0 ? `Safe steps: ${listed(names, "or")}.` : "No step is safe."];
}
