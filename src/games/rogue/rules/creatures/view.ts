// Creatures as frames show them.
import { freeze, NONE } from "../../../../engine/freeze.js";
import { kindOf, ownLookOf } from "../../content/kinds.js";
import { GRID } from "../../frame/terrain.js";
import type { CreatureView, IntentView, Mood } from "../../frame/view.js";
import { isInSight } from "../events.js";
import { blowOnCreature, blowOnPlayer, blowsInAttack } from "../fight.js";
import { reignOf } from "../kings/phases.js";
import type { Creature, Intent } from "../state.js";
import type { RogueWorld } from "../world.js";
import { maneuverOf } from "./intents.js";
import { moodOf } from "./moods.js";

export function creatureViews(world: RogueWorld): readonly CreatureView[] {
  const views: CreatureView[] = [];
  for (const creature of world.state.level.creatures) {
    if (isInSight(world, creature)) {
      views.push(creatureView(world, creature));
    }
  }
  if (views.some(({ id }, index) => index > 0 && id < (views[index - 1]?.id ?? 0))) {
    views.sort((a, b) => a.id - b.id);
  }
  return views.length > 0 ? Object.freeze(views) : NONE;
}

/** Whether the blows between it and the player are still as this view of it has them. */
export function hasSameBlows(world: RogueWorld, creature: Creature, seen: CreatureView): boolean {
  return (
    seen.damageToYou === (seen.hostile ? blowOnPlayer(world, creature).damage : 0) &&
    seen.damageFromYou === blowOnCreature(world, creature).damage &&
    seen.blowsFromYou === blowsInAttack(world, creature)
  );
}

export function creatureView(
  world: RogueWorld,
  creature: Creature,
  mood: Mood = moodOf(world, creature),
  hunting = creature.trail > 0,
): CreatureView {
  const kind = kindOf(world.setup.content, creature.type);
  const { name, glyph, description, hostile } = kind;
  const { title, traits, intent } = creature;
  const seen: CreatureView = {
    id: creature.id,
    type: creature.type,
    name: title ?? name,
    glyph,
    description,
    elite: title !== null,
    x: GRID.x(creature.at),
    y: GRID.y(creature.at),
    hp: creature.hp,
    maxHp: creature.maxHp,
    attack: creature.attack,
    defense: creature.defense,
    damageToYou: hostile ? blowOnPlayer(world, creature).damage : 0,
    damageFromYou: blowOnCreature(world, creature).damage,
    blowsFromYou: blowsInAttack(world, creature),
    xp: creature.xp,
    hostile,
    hunting,
    mood,
    braced: creature.isBraced,
    traits: Object.isFrozen(traits) ? traits : Object.freeze([...traits]),
  };
  if (kind.icon || kind.color) {
    Object.assign(seen, ownLookOf(kind));
  }
  if (intent) {
    Object.assign(seen, { intent: freeze(intentView(world, creature, intent)) });
  }
  if (creature.phase !== undefined) {
    Object.assign(seen, { king: reignOf(world.setup.content, creature.type, creature.phase) });
  }
  return Object.freeze(seen);
}

function intentView(world: RogueWorld, creature: Creature, intent: Intent): IntentView {
  return {
    type: intent.type,
    tiles: intent.tiles.map((tile) => GRID.pointOf(tile)),
    damage: maneuverOf(world, creature)?.damage?.(world, creature) ?? 0,
  };
}
