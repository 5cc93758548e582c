import { freeze, NONE } from "../../../engine/freeze.js";
import { rowOf } from "../../../engine/game.js";
import { hasConditions } from "../frame/conditions.js";
import { GRID } from "../frame/terrain.js";
import type { CreatureView, IntentView, PlayerView, RogueView } from "../frame/view.js";
import { maneuverOf } from "./creatures/intents.js";
import { isHunted, moodOf } from "./creatures/moods.js";
import { creaturesInSight } from "./events.js";
import { blowOnCreature, blowOnPlayer, blowsInAttack } from "./fight.js";
import { inventoryOf, itemsSeen } from "./items/view.js";
import { nextLevelXp, playerAttack, playerDefense } from "./player.js";
import { stepsToExit } from "./stairs.js";
import type { Creature, Intent } from "./state.js";
import type { RogueWorld } from "./world.js";
import { turnsToWrath, wrathOf } from "./wrath.js";

const NO_CONDITIONS = Object.freeze({});

/** Each part is frozen as it is made, which is quicker than the engine's walk through a whole frame. */
export function view(world: RogueWorld): RogueView {
  const { level, player, deepest, climbTurns } = world.state;
  const { light } = world.cache.here;
  return Object.freeze({
    depth: level.depth,
    deepest,
    style: level.style,
    wrath: wrathOf(world),
    turnsToWrath: turnsToWrath(world),
    climbTurns,
    stepsToExit: stepsToExit(world),
    hunted: isHunted(world),
    lightRadius: player.lightRadius,
    player: playerView(world),
    map: light.rows,
    visible: light.visible,
    creatures: creatureViews(world),
    items: itemsSeen(world),
    inventory: inventoryOf(world),
  });
}

function playerView(world: RogueWorld): PlayerView {
  const { player } = world.state;
  return Object.freeze({
    x: GRID.x(player.at),
    y: GRID.y(player.at),
    hp: player.hp,
    maxHp: player.maxHp,
    attack: playerAttack(world),
    defense: playerDefense(world),
    baseAttack: player.baseAttack,
    baseDefense: player.baseDefense,
    level: player.level,
    xp: player.xp,
    nextLevelXp: nextLevelXp(world.setup.content, player),
    kills: player.kills,
    conditions: hasConditions(player.conditions) ? freeze({ ...player.conditions }) : NO_CONDITIONS,
  });
}

function creatureViews(world: RogueWorld): readonly CreatureView[] {
  const views = creaturesInSight(world).map((creature) => creatureView(world, creature));
  if (views.length > 1) {
    views.sort((a, b) => a.id - b.id);
  }
  return views.length > 0 ? Object.freeze(views) : NONE;
}

function creatureView(world: RogueWorld, creature: Creature): CreatureView {
  const { name, glyph, description, hostile } = rowOf(world.setup.content.creatures, creature.type);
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
    hunting: creature.trail > 0,
    mood: moodOf(world, creature),
    traits: Object.isFrozen(traits) ? traits : Object.freeze([...traits]),
  };
  if (intent) {
    Object.assign(seen, { intent: freeze(intentView(world, creature, intent)) });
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
