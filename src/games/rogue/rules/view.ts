import { freeze, NONE } from "../../../engine/freeze.js";
import { rowOf } from "../../../engine/game.js";
import { kindOf } from "../content/kinds.js";
import { hasConditions } from "../frame/conditions.js";
import { tileOf } from "../frame/reading.js";
import { GRID, SEAL } from "../frame/terrain.js";
import type { CreatureView, IntentView, PlayerView, RogueView, TombView } from "../frame/view.js";
import { maneuverOf } from "./creatures/intents.js";
import { isHunted, moodOf } from "./creatures/moods.js";
import { creaturesInSight } from "./events.js";
import { blowOnCreature, blowOnPlayer, blowsInAttack } from "./fight.js";
import { isPlayerWading } from "./footing.js";
import { inventoryOf, itemsSeen } from "./items/view.js";
import { kingBelow } from "./kings/herald.js";
import { reignOf } from "./kings/phases.js";
import { pursuersOf } from "./kings/pursuit.js";
import { gearOf, nextLevelXp, playerAttack, playerDefense } from "./player.js";
import { wrathOfRest } from "./rest.js";
import { moveViews, runestoneView, runeViews } from "./runes/view.js";
import { stepsToExit } from "./stairs.js";
import type { Creature, Intent, Tomb } from "./state.js";
import { stakeOf } from "./treasure/hoard.js";
import type { RogueWorld } from "./world.js";
import { strengthOfRisen, turnsToWrath, wrathOf } from "./wrath.js";

const NO_CONDITIONS = Object.freeze({});
const AT_REST = { hunting: false, mood: "asleep" } as const;

/** Each part is frozen as it is made, which is quicker than the engine's walk through a whole frame. */
export function view(world: RogueWorld): RogueView {
  const { level, player, deepest, climbTurns } = world.state;
  const { light } = world.cache.here;
  return Object.freeze({
    depth: level.depth,
    deepest,
    style: level.style,
    stake: stakeOf(world),
    wrath: wrathOf(world),
    wrathDepth: strengthOfRisen(world.setup.content, wrathOf(world), 1),
    restWrath: wrathOfRest(world),
    turnsToWrath: turnsToWrath(world),
    climbTurns,
    stepsToExit: stepsToExit(world),
    hunted: isHunted(world),
    gloating: level.gloating,
    lightRadius: player.lightRadius,
    player: playerView(world),
    map: light.rows,
    visible: light.visible,
    creatures: creatureViews(world),
    items: itemsSeen(world),
    inventory: inventoryOf(world),
    tombs: tombViews(world),
    runes: runeViews(world),
    runestone: runestoneView(world),
    moves: moveViews(world),
    kingBelow: kingBelow(world),
    pursuers: pursuersOf(world),
  });
}

export function playerView(world: RogueWorld): PlayerView {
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
    nextGain: player.nextGain,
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

export function creatureView(world: RogueWorld, creature: Creature): CreatureView {
  const { name, glyph, description, hostile } = kindOf(world.setup.content, creature.type);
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
    braced: creature.isBraced,
    traits: Object.isFrozen(traits) ? traits : Object.freeze([...traits]),
  };
  if (intent) {
    Object.assign(seen, { intent: freeze(intentView(world, creature, intent)) });
  }
  if (creature.phase !== undefined) {
    Object.assign(seen, { king: reignOf(world.setup.content, creature.type, creature.phase) });
  }
  return Object.freeze(seen);
}

/** They are made again only when a tomb changes, or what a blow would do. */
function tombViews(world: RogueWorld): readonly TombView[] {
  const { player, level } = world.state;
  const { here } = world.cache;
  const isOffBalance = isPlayerWading(world) || hasConditions(player.conditions);
  const items = itemsSeen(world);
  const gear = gearOf(world);
  const old = here.tombs;
  const isFresh =
    old?.tombs === level.tombs &&
    old.items === items &&
    old.gear === gear &&
    old.level === player.level &&
    old.hp === player.hp &&
    !isOffBalance;
  if (isFresh) {
    return old.views;
  }
  const views = freeze(level.tombs.filter(({ isSeen }) => isSeen).map((it) => tombView(world, it)));
  here.tombs = isOffBalance
    ? null
    : { tombs: level.tombs, items, gear, level: player.level, hp: player.hp, views };
  return views;
}

function tombView(world: RogueWorld, { type, seal, floor, guards }: Tomb): TombView {
  const { name, description, wrath } = rowOf(world.setup.content.tombs, type);
  return {
    type,
    name,
    description,
    ...GRID.pointOf(seal),
    sealed: world.state.level.tiles[seal] === SEAL,
    wrath,
    prizes: itemsSeen(world).filter((item) => item.price && floor.includes(tileOf(item))),
    // Their figures are those that they will rise with.
    guards: guards.map((guard) => ({ ...creatureView(world, { ...guard, trail: 1 }), ...AT_REST })),
  };
}

function intentView(world: RogueWorld, creature: Creature, intent: Intent): IntentView {
  return {
    type: intent.type,
    tiles: intent.tiles.map((tile) => GRID.pointOf(tile)),
    damage: maneuverOf(world, creature)?.damage?.(world, creature) ?? 0,
  };
}
