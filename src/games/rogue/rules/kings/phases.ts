// A king's traits change as his hp falls.
import { freeze } from "../../../../engine/freeze.js";
import { rowOf } from "../../../../engine/game.js";
import { memoByIdentity } from "../../../../engine/memo.js";
import type { Reign } from "../../frame/view.js";
import { isInSight, tell, whoIs } from "../events.js";
import type { Creature } from "../state.js";
import type { Content, RogueWorld } from "../world.js";

type King = Content["kings"][string];

/** Less the traits that he has throughout, which no change of phase gives or takes. */
const phasesOf = memoByIdentity(({ traits, phases }: King) => {
  return freeze(phases.map((phase) => phase.filter((trait) => !traits.includes(trait))));
});

/** Makes a king of a new creature of his kind. */
export function crown(content: Content, creature: Creature): Creature {
  const [first = []] = phasesOf(rowOf(content.kings, creature.type));
  return Object.assign(creature, { traits: ["kingly", ...creature.traits, ...first], phase: 1 });
}

/** What he has announced is carried out first. Healing never takes him back a phase. */
export function advancePhase(world: RogueWorld, king: Creature): void {
  if (king.phase === undefined || king.intent || king.hp === 0 || !isInSight(world, king)) {
    return;
  }
  const phases = phasesOf(rowOf(world.setup.content.kings, king.type));
  const phase = 1 + Math.floor(((king.maxHp - king.hp) * phases.length) / king.maxHp);
  if (phase > king.phase) {
    const [old = [], traits = []] = [phases[king.phase - 1], phases[phase - 1]];
    king.traits = [...new Set([...king.traits.filter((it) => !old.includes(it)), ...traits])];
    king.phase = phase;
    tell(world, { type: "phase", phase, traits, ...whoIs(world, king) });
  }
}

export function reignOf(content: Content, type: string, phase: number): Reign {
  const row = rowOf(content.kings, type);
  return Object.freeze({ rule: row.rule, phases: phasesOf(row), phase });
}
