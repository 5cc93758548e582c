// What the player comes to see as a turn ends.

import { LIGHT_RADIUS } from "../frame/terrain.js";
import { idOf, isInSight, tell } from "./events.js";
import { modify } from "./hooks.js";
import { named } from "./items/facts.js";
import { gearOf } from "./player.js";
import { readSeals } from "./tombs.js";
import { hooksOf, type RogueWorld } from "./world.js";

export function takeInSights(world: RogueWorld): void {
  // The ending has the last word.
  const isOver = world.state.status !== "playing";
  if (!isOver) {
    trimLight(world);
    readSeals(world);
  }
  for (const creature of world.state.level.creatures) {
    if (isInSight(world, creature)) {
      idOf(world, creature);
    } else {
      // The frame cannot show its marks, so it would land with no warning.
      creature.intent = null;
    }
  }
  for (const item of world.state.level.items) {
    if (!item.seen && isInSight(world, item)) {
      item.seen = true;
      world.cache.here.items = null;
      if (item.price && !isOver) {
        tell(world, { type: "vault", price: item.price, ...named(world.setup.content, item) });
      }
    }
  }
}

export function lookAround({ state: { player }, cache }: RogueWorld): void {
  cache.here.light.shineFrom(player.at, player.lightRadius);
}

function trimLight(world: RogueWorld): void {
  const { player, level } = world.state;
  let radius = LIGHT_RADIUS;
  for (const hook of gearOf(world).hooks.lightRadius) {
    radius = hook(radius, world);
  }
  for (const creature of level.creatures) {
    if (creature.trail > 0) {
      radius = modify(radius, hooksOf(world, creature).lightRadius, world, creature);
    }
  }
  if (radius !== player.lightRadius) {
    player.lightRadius = radius;
    lookAround(world);
    tell(world, { type: "light", radius });
  }
}

export function revealLevel(world: RogueWorld): void {
  world.cache.here.light.revealAll();
  tell(world, { type: "reveal" });
}
