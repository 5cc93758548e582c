// A tomb in play: its seal shows what it holds, a step breaks the seal, and taking a prize raises the guards.
import { unfrozen } from "../../../engine/freeze.js";
import { rowOf } from "../../../engine/game.js";
import { SEAL_WRATH, UNKNOWN } from "../frame/terrain.js";
import { copyCreature } from "./copies.js";
import { takeUpTrail } from "./creatures/moods.js";
import { tell } from "./events.js";
import { addCreature, isTaken, nearestFreeTile } from "./occupancy.js";
import { gearOf } from "./player.js";
import type { Creature, Tomb } from "./state.js";
import type { RogueWorld } from "./world.js";

/** Long enough that nobody shakes them off by a turn round a pillar. */
const GUARD_TRAIL = 30;

/** The price of the seal on this tile. One that is no tomb's is a vault's. */
export function wrathOfSeal({ setup, state }: RogueWorld, tile: number): number {
  const tomb = state.level.tombs.find(({ seal }) => seal === tile);
  return tomb ? rowOf(setup.content.tombs, tomb.type).wrath : SEAL_WRATH;
}

/** The tomb, not yet robbed, whose walls enclose this tile. */
export function tombAround({ state }: RogueWorld, tile: number): Tomb | undefined {
  return state.level.tombs.find(({ floor }) => floor.includes(tile));
}

/** Each seal that has become known shows the player all that lies behind it. */
export function readSeals(world: RogueWorld): void {
  const { level } = world.state;
  for (const tomb of level.tombs) {
    if (!tomb.isSeen && level.known[tomb.seal] !== UNKNOWN) {
      readSeal(world, tomb);
    }
  }
}

function readSeal(world: RogueWorld, tomb: Tomb): void {
  const { level } = world.state;
  const { type, seal, floor, guards } = tomb;
  const seen = Object.freeze({ type, seal, floor, guards, isSeen: true });
  level.tombs = level.tombs.map((other) => (other === tomb ? seen : other));
  world.cache.here.light.reveal(unfrozen(floor));
  for (const item of level.items) {
    item.seen ||= floor.includes(item.at);
  }
  world.cache.here.items = null;
  tellOfTomb(world, "tomb", tomb);
}

/** Its guards rise, which takes their turn. What is left in it has no price any more. */
export function rob(world: RogueWorld, tomb: Tomb): void {
  const { level } = world.state;
  level.tombs = level.tombs.filter((other) => other !== tomb);
  level.items = level.items.map((item) => {
    const { type, bonus, at, seen, price } = item;
    return price && tomb.floor.includes(at) ? { type, bonus, at, seen } : item;
  });
  world.cache.here.items = null;
  if (tomb.guards.length > 0) {
    tellOfTomb(world, "graves", tomb);
  }
  const guards = guardsOf(world, tomb);
  for (const guard of guards) {
    const at = isTaken(world, guard.at) ? nearestFreeTile(world, guard.at) : guard.at;
    if (at !== undefined) {
      addCreature(world, Object.assign(guard, { at, dazed: 1 }));
      takeUpTrail(world, guard, GUARD_TRAIL);
    }
  }
  for (const hook of gearOf(world).hooks.onRobbery) {
    hook(world, guards);
  }
}

/** Copies, as they will rise. */
export function guardsOf(world: RogueWorld, tomb: Tomb): Creature[] {
  const guards = tomb.guards.map(copyCreature);
  for (const trait of gearOf(world).hooks.guardTraits) {
    const guard = guards.find(({ traits, phase }) => !traits.includes(trait) && !phase);
    if (guard) {
      guard.traits = [...guard.traits, trait];
    }
  }
  return guards;
}

function tellOfTomb(world: RogueWorld, type: "tomb" | "graves", tomb: Tomb): void {
  tell(world, { type, tomb: tomb.type, name: rowOf(world.setup.content.tombs, tomb.type).name });
}
