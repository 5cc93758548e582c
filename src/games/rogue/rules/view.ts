import { freeze } from "../../../engine/freeze.js";
import { hasConditions } from "../frame/conditions.js";
import { GRID } from "../frame/terrain.js";
import type { PlayerView, RogueView } from "../frame/view.js";
import { isHunted } from "./creatures/moods.js";
import { creatureViews } from "./creatures/view.js";
import { termsView } from "./heroes/view.js";
import { inventoryOf, itemsSeen } from "./items/view.js";
import { kingBelow } from "./kings/herald.js";
import { pursuersOf } from "./kings/pursuit.js";
import { nextLevelXp, playerAttack, playerDefense } from "./player.js";
import { wrathOfRest } from "./rest.js";
import { moveViews, runestoneView, runeViews } from "./runes/view.js";
import { stepsToExit } from "./stairs.js";
import { tombViews } from "./tomb-view.js";
import { stakeOf } from "./treasure/hoard.js";
import { trialView } from "./trials/goal.js";
import type { RogueWorld } from "./world.js";
import { strengthOfRisen, turnsToWrath, wrathOf } from "./wrath.js";

const NO_CONDITIONS = Object.freeze({});

/** Each part is frozen as it is made, which is quicker than the engine's walk through a whole frame. */
export function view(world: RogueWorld): RogueView {
  const { level, player, deepest, climbTurns } = world.state;
  const { light } = world.cache.here;
  const { hero, oaths } = termsView(world);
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
    hero,
    oaths,
    trial: trialView(world),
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
