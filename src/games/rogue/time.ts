// Timed events. They count turns, never the clock.
import { chance, pick } from "../../engine/random.js";
import { rollCreature } from "./depth.js";
import type { RogueEvent } from "./frame.js";
import { addCreature, isFree } from "./occupancy.js";
import { heal } from "./player.js";
import { FLOOR } from "./terrain.js";
import type { RogueWorld } from "./types.js";

export function passTime(world: RogueWorld, events: RogueEvent[]): void {
  const { regeneration, repopulation } = world.setup.content;
  const { turn, player, level, random } = world.state;
  const mayHeal = regeneration.percent > 0 && player.hp < player.maxHp;
  if (turn % regeneration.every === 0 && mayHeal) {
    const due = Math.max(1, Math.floor((player.maxHp * regeneration.percent) / 100));
    events.push({ type: "regenerate", amount: heal(player, due) });
  }
  const hasSpace = level.creatures.length < repopulation.limit;
  if (turn % repopulation.every === 0 && hasSpace && chance(random, repopulation.chance)) {
    repopulate(world);
  }
}

/** There is no event for this, since the player cannot know of it. */
function repopulate(world: RogueWorld): void {
  const { level, random } = world.state;
  const hidden: number[] = [];
  level.tiles.forEach((terrain, tile) => {
    if (terrain === FLOOR && isFree(world, tile) && !world.cache.here.light.isLit(tile)) {
      hidden.push(tile);
    }
  });
  if (hidden.length > 0) {
    addCreature(
      world,
      rollCreature(random, world.setup.content, level.depth, pick(random, hidden)),
    );
  }
}
