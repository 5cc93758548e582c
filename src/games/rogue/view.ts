import { freeze, NONE } from "../../engine/freeze.js";
import { rowOf } from "../../engine/table.js";
import { blowOnCreature, blowOnPlayer, blowsInAttack } from "./blows.js";
import { damageOfIntent } from "./creatures/intents.js";
import { MIMIC_TELL } from "./creatures/mimics.js";
import { isHunted, moodOf } from "./creatures/moods.js";
import type { CreatureView, FloorItemView, IntentView, PlayerView, RogueView } from "./frame.js";
import { factsOf } from "./items/facts.js";
import { outfitOf } from "./items/outfit.js";
import { nextLevelXp, playerAttack, playerDefense } from "./player.js";
import { stepsToExit } from "./stairs.js";
import type { Creature, FloorItem, Intent } from "./state.js";
import { creaturesInSight } from "./telling.js";
import { GRID } from "./terrain.js";
import type { Content, RogueWorld } from "./types.js";
import { turnsToWrath, wrathOf } from "./waking.js";

export function view(world: RogueWorld): RogueView {
  const { level, player, deepest, climbTurns } = world.state;
  const { light } = world.cache.here;
  return {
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
    inventory: outfitOf(world).inventory,
  };
}

function playerView(world: RogueWorld): PlayerView {
  const { player } = world.state;
  return {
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
    conditions: { ...player.conditions },
  };
}

function creatureViews(world: RogueWorld): readonly CreatureView[] {
  const views = creaturesInSight(world).map((creature) => creatureView(world, creature));
  if (views.length > 1) {
    views.sort((a, b) => a.id - b.id);
  }
  return views.length > 0 ? views : NONE;
}

function creatureView(world: RogueWorld, creature: Creature): CreatureView {
  const { name, glyph, description, hostile } = rowOf(world.setup.content.creatures, creature.type);
  const { title, intent } = creature;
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
    mood: moodOf(creature),
    // A copy, since the frame freezes what it is given.
    traits: [...creature.traits],
  };
  return intent ? { ...seen, intent: intentView(world, creature, intent) } : seen;
}

function intentView(world: RogueWorld, creature: Creature, intent: Intent): IntentView {
  return {
    type: intent.type,
    tiles: intent.tiles.map((tile) => GRID.pointOf(tile)),
    damage: damageOfIntent(world, creature, intent),
  };
}

function itemsSeen({ setup, state, cache }: RogueWorld): readonly FloorItemView[] {
  cache.here.items ??= freeze(
    state.level.items.filter((item) => item.seen).map((item) => floorItemView(setup.content, item)),
  );
  return cache.here.items;
}

function floorItemView(content: Content, item: FloorItem): FloorItemView {
  const facts = factsOf(content, item);
  return {
    ...facts,
    ...(item.mimic && { description: `${facts.description} ${MIMIC_TELL}`.trimStart() }),
    ...GRID.pointOf(item.at),
    ...(item.price && { price: item.price }),
  };
}
