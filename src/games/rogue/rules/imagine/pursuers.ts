// Puts each king who follows the player as many steps behind as the view says.
import { freeze } from "../../../../engine/freeze.js";
import { type Frame, rowOf } from "../../../../engine/game.js";
import { DistanceMap } from "../../../../engine/paths.js";
import { chance, pick, roll } from "../../../../engine/random.js";
import { GRID, isUnbarred } from "../../frame/terrain.js";
import type { Pursuer } from "../../frame/view.js";
import type { Rogue } from "../../types.js";
import { createCreature, type SpawnSource } from "../creatures/spawn.js";
import { createTreasure } from "../depth.js";
import { FEAR_TURNS } from "../items/consumables.js";
import { crown } from "../kings/phases.js";
import { STAIR_STEPS } from "../kings/pursuit.js";
import { addCreature, distancesFor } from "../occupancy.js";
import type { Creature, Leg } from "../state.js";
import type { RogueWorld } from "../world.js";
import { unlitTiles } from "./unseen-foes.js";

/** Of the kings' levels, from the deepest up. */
const TOMBS_TRIED = 50;
/** Where he could as well be on this level as on his way up to it. */
const HERE_PERCENT = 25;

export function placePursuers(world: RogueWorld, source: SpawnSource, frame: Frame<Rogue>): void {
  const { view } = frame;
  const { level } = world.state;
  const inSight = level.creatures.filter(({ id, phase }) => id > 0 && phase !== undefined);
  const unseen = [...view.pursuers];
  for (const king of inSight) {
    const steps = distancesFor(world, king).stepsTo(king.at);
    const his = unseen.filter(({ type }) => type === king.type);
    const pursuer = his.find(({ stepsBehind }) => stepsBehind >= steps) ?? his[0];
    if (pursuer) {
      unseen.splice(unseen.indexOf(pursuer), 1);
      // The turns that he is yet to lose count as steps.
      const lost = pursuer.stepsBehind - steps;
      king.dazed = king.dazed > 0 && lost > 0 ? lost : king.dazed;
    }
  }
  for (const pursuer of unseen) {
    placeUnseen(world, source, frame, pursuer);
  }
}

function placeUnseen(
  world: RogueWorld,
  { random, content }: SpawnSource,
  { view, commands }: Frame<Rogue>,
  { type, stepsBehind }: Pursuer,
): void {
  const { level } = world.state;
  const tomb = depthOfTomb(world, type);
  const king = crown(content, createCreature(content, type, tomb, level.down));
  const distances = distancesFor(world, king);
  const steps = stepsBehind - level.gloating;
  const tiles = unlitTiles(world, king).filter((tile) => distances.stepsTo(tile) <= steps);
  const farthest = Math.max(...tiles.map((tile) => distances.stepsTo(tile)));
  // On this level or on its stairs, he would make the player hunted.
  const ways = (tomb > level.depth ? [1, -1] : [-1, 1]).filter((way) => {
    const away = steps - distances.stepsTo(way > 0 ? level.down : level.up);
    return level.depth + way in world.state.levelsLeft && away > (view.hunted ? 0 : STAIR_STEPS);
  });
  // Nobody can lay a snare while a king follows from another level.
  const maySnare = view.inventory.some(
    ({ effect, slot }) => effect === "snare" && commands.includes(`use ${slot}`),
  );
  const [way] = maySnare ? [] : ways;
  const mayBeHere = view.hunted && farthest === steps;
  const isFromHisTomb = way === Math.sign(tomb - level.depth);
  if (way !== undefined && !(mayBeHere && (!isFromHisTomb || chance(random, HERE_PERCENT)))) {
    followFromAfar(world, king, way, steps - distances.stepsTo(way > 0 ? level.down : level.up));
  } else if (tiles.length > 0) {
    king.at = pick(
      random,
      tiles.filter((tile) => distances.stepsTo(tile) === farthest),
    );
    king.dazed = farthest < steps ? stepsBehind - farthest : 0;
    king.trail = view.hunted ? rowOf(content.kings, type).persistence + 1 : 0;
    king.afraid = view.hunted || view.player.conditions.unseen ? 0 : roll(random, 1, FEAR_TURNS);
    addCreature(world, king);
  }
}

/** His prize is worth more the deeper he lay. */
function depthOfTomb({ setup: { content }, state }: RogueWorld, type: string): number {
  const { prize } = rowOf(content.kings, type);
  const every = Math.max(1, content.level.kingEvery);
  const depths = Array.from({ length: TOMBS_TRIED }, (_, index) => {
    return (Math.floor(state.deepest / every) - index) * every;
  });
  const isHis = (depth: number): boolean => {
    const { bonus } = createTreasure(content, prize, depth);
    return state.player.pack.some((it) => it.type === prize && it.bonus === bonus);
  };
  return depths.find((depth) => depth > 0 && isHis(depth)) ?? state.deepest;
}

/** He is so many steps from this level, below it if `way` is 1 and above it if it is -1. */
function followFromAfar({ state }: RogueWorld, king: Creature, way: number, away: number): void {
  const legs: Leg[] = [];
  let left = away;
  for (let depth = state.level.depth + way; left > 0; depth += way) {
    const level = state.levelsLeft[depth];
    if (!level) {
      break;
    }
    const [from, to] = way > 0 ? [level.down, level.up] : [level.up, level.down];
    const walk = new DistanceMap(GRID, (tile) => isUnbarred(level.tiles, tile))
      .from(to)
      .walkBack(from);
    legs.unshift({ depth, way: [...walk, to] });
    left -= walk.length + STAIR_STEPS;
  }
  const walked = Math.max(0, -left);
  const first = legs[0]?.way ?? [];
  king.at = first[Math.min(walked, first.length - 1)] ?? king.at;
  // If these levels are shorter than the real ones, he waits out the rest.
  king.dazed = left > 0 ? left + state.level.gloating : 0;
  state.pursuits = [...state.pursuits, { king, legs: freeze(legs), walked, isOn: true }];
}
