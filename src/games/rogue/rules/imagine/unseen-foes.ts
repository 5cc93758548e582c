// The creatures that a view tells of without showing them: a hunter in the dark, and a trial's foes.
import { leastBy } from "../../../../engine/math.js";
import { draw, pick, roll } from "../../../../engine/random.js";
import { kindOf } from "../../content/kinds.js";
import { GRID } from "../../frame/terrain.js";
import type { RogueView } from "../../frame/view.js";
import { copyCreature } from "../copies.js";
import { isHunted, willHunt } from "../creatures/moods.js";
import { createCreature, rollHunter, type SpawnSource } from "../creatures/spawn.js";
import { DIM_RADIUS } from "../creatures/traits/spells.js";
import { has, type TraitName } from "../creatures/traits.js";
import { figuresAt } from "../depth.js";
import { isInSight } from "../events.js";
import { addCreature, canEnter, distancesFor } from "../occupancy.js";
import type { Creature } from "../state.js";
import { trialView } from "../trials/goal.js";
import { drawLevel } from "../trials/start.js";
import type { RogueWorld } from "../world.js";
import { strengthOfRisen } from "../wrath.js";

/** A hunter in the dark is on one of so many of the nearest tiles, and has this many turns of chase left. */
const NEAR_TILES = 30;
const TRAIL = { least: 4, most: 30 };

/** Where it could stand without being seen. */
export function unlitTiles(world: RogueWorld, creature: Creature): number[] {
  const tiles: number[] = [];
  for (let at = 0; at < GRID.size; at++) {
    if (canEnter(world, creature, at) && !isInSight(world, { at })) {
      tiles.push(at);
    }
  }
  return tiles;
}

export function placeUnseenFoes(world: RogueWorld, source: SpawnSource, view: RogueView): void {
  const drawn = source.content.trial && placeDrawn(world, source, view);
  const { creatures } = world.state.level;
  const isSnuffed =
    view.lightRadius === DIM_RADIUS && !creatures.some((it) => it.trail > 0 && has(it, "snuffing"));
  if (!view.hunted || (isHunted(world) && !isSnuffed)) {
    return;
  }
  const hunter = drawn ? nearestOf(world, drawn) : placeHunter(world, source, view);
  if (hunter) {
    if (isSnuffed && !has(hunter, "snuffing")) {
      hunter.traits = [...hunter.traits, "snuffing" satisfies TraitName];
    }
    hunter.trail = roll(source.random, TRAIL.least, TRAIL.most);
  }
}

function nearestOf(world: RogueWorld, creatures: readonly Creature[]): Creature | undefined {
  const willing = creatures.filter((it) => willHunt(world, it));
  return leastBy(willing.length > 0 ? willing : creatures, ({ at }) =>
    GRID.steps(at, world.state.player.at),
  );
}

/** On the climb it has most likely risen, and is as strong as the wrath makes it. */
function placeHunter(
  world: RogueWorld,
  source: SpawnSource,
  view: RogueView,
): Creature | undefined {
  const { random, content, depth } = source;
  const strength = depth < view.deepest ? strengthOfRisen(content, view.wrath, depth) : depth;
  const hunter = rollHunter({ ...source, depth: strength }, 0) ?? anyHostile(source);
  if (!hunter) {
    return undefined;
  }
  const isHidden = (at: number): boolean =>
    canEnter(world, hunter, at) && !isInSight(world, { at });
  const near: number[] = [];
  distancesFor(world, hunter).nearest((at) => isHidden(at) && near.push(at) >= NEAR_TILES);
  const tiles = near.length > 0 ? near : unlitTiles(world, hunter);
  if (tiles.length === 0) {
    return undefined;
  }
  if (strength > depth) {
    hunter.xp = figuresAt(content, hunter.type, depth).xp;
  }
  hunter.at = pick(random, tiles);
  addCreature(world, hunter);
  return hunter;
}

/** For a content file whose hunters are all rooted, or are found on other levels. */
function anyHostile({ content, depth }: SpawnSource): Creature | undefined {
  const type = Object.keys(content.creatures).find((id) => content.creatures[id]?.hostile);
  return type === undefined ? undefined : createCreature(content, type, depth, 0);
}

/** Those of a trial's drawing that are not in sight and may still live. They keep their places until they hunt. */
function placeDrawn(
  world: RogueWorld,
  { random, content }: SpawnSource,
  view: RogueView,
): Creature[] {
  const { items, creatures } = content.trial
    ? drawLevel(content, content.trial)
    : { items: [], creatures: [] };
  const all = [...creatures, ...items.flatMap(({ mimic }) => mimic ?? [])];
  const isHostile = ({ type }: Creature): boolean => kindOf(content, type).hostile;
  let missing = [...creatures];
  for (const seen of world.state.level.creatures) {
    const kin = missing.filter(({ type }) => type === seen.type);
    const same = leastBy(kin, ({ at }) => GRID.steps(at, seen.at));
    missing = missing.filter((it) => it !== same);
  }
  const isCounted = view.trial?.goal === "slay";
  const count = isCounted
    ? (view.trial?.left ?? 0) - (trialView(world)?.left ?? 0)
    : Math.max(missing.length - view.player.kills, Number(view.hunted && !isHunted(world)));
  // One whose place is lit is not there, so it is the likeliest to be dead.
  const lit = missing.filter((it) => isInSight(world, it) && (!isCounted || isHostile(it)));
  const unlit = missing.filter((it) => !isInSight(world, it) && (!isCounted || isHostile(it)));
  const placed: Creature[] = [];
  while (placed.length < count) {
    const heap = unlit.length > 0 ? unlit : lit;
    // There are more than were drawn once one has split or has summoned another.
    const creature =
      heap.length > 0 ? draw(random, heap) : copyCreature(pick(random, all.filter(isHostile)));
    if (isInSight(world, creature) || !canEnter(world, creature, creature.at)) {
      const tiles = unlitTiles(world, creature);
      if (tiles.length === 0) {
        break;
      }
      creature.at = pick(random, tiles);
    }
    addCreature(world, creature);
    placed.push(creature);
  }
  return placed;
}
