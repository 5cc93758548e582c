// Going from room to room, and what there is to do in each.
import { freeze } from "../../../../engine/freeze.js";
import { rowOf } from "../../../../engine/game.js";
import { chance, pick } from "../../../../engine/random.js";
import type { Door, ExtendedEvent, RoomKind, Side } from "../../frame/extended/view.js";
import type { ExtendedWorld } from "../../types.js";
import type { ExtendedState } from "../state.js";
import { meet } from "./fight.js";
import { foeOn, planFloor, rollDoor } from "./floors.js";
import { change, changesIn, deathBy } from "./hero.js";

const MIMIC_ID = "mimic";

/** The commands of rooms that do not take them from the content's offers. */
const FIXED_OFFERS: Readonly<Partial<Record<RoomKind, readonly string[]>>> = {
  chest: ["open"],
  fork: ["shortcut", "detour"],
  // What a boss leaves is offered once it is dead.
  boss: [],
};

/** -1 on the stairs. */
export function roomIndex({ path, here }: ExtendedState): number {
  return here === "boss" ? path.length : path.length - 1;
}

export function offersIn({ setup }: ExtendedWorld, kind: RoomKind): string[] {
  const { offers } = setup.content.extended;
  return Object.keys(offers).filter((id) => rowOf(offers, id).room === kind);
}

export function goThrough(world: ExtendedWorld, door: Door, side: Side | null): ExtendedEvent[] {
  const { state } = world;
  if (side) {
    state.path = freeze([...state.path, side]);
  }
  state.here = door.kind;
  state.offers = FIXED_OFFERS[door.kind] ?? offersIn(world, door.kind);
  const entry: ExtendedEvent = { type: "enter", room: roomIndex(state), kind: door.kind, side };
  return door.enemy ? [entry, ...meet(world, door.enemy)] : [entry];
}

export function afterBoss(world: ExtendedWorld): ExtendedEvent[] {
  const { state } = world;
  if (state.floor === world.setup.options.floors) {
    state.status = "won";
    state.score = state.hero.hp + state.hero.gold;
    return [{ type: "victory" }];
  }
  state.offers = offersIn(world, "boss");
  return state.offers.length > 0 ? [{ type: "hoard" }] : [];
}

/** The hero rests on the stairs, so each floor starts with full hp. */
export function descend({ setup, state }: ExtendedWorld): ExtendedEvent[] {
  state.floor++;
  state.plan = planFloor(setup, state.floor);
  state.path = [];
  state.here = null;
  state.offers = [];
  return [{ type: "floor", floor: state.floor }, ...change(state.hero, { hp: state.hero.maxHp })];
}

export function openChest(world: ExtendedWorld): ExtendedEvent[] {
  const { setup, state } = world;
  state.offers = [];
  const found = chance(state.random, setup.content.extended.mimicChance)
    ? meet(world, foeOn(setup, state.floor, MIMIC_ID))
    : take(world, pick(state.random, offersIn(world, "chest").sort()));
  return [{ type: "open" }, ...found];
}

export function takeShortcut({ state }: ExtendedWorld): ExtendedEvent[] {
  state.offers = [];
  state.path = freeze([...state.path, null]);
  return [{ type: "shortcut" }];
}

/** One more room, of any kind but another fork. */
export function takeDetour(world: ExtendedWorld): ExtendedEvent[] {
  const { setup, state } = world;
  const { dangers, respites } = setup.content.extended;
  const door = rollDoor(setup, state.floor, state.random, { ...dangers, ...respites, fork: 0 });
  return [{ type: "detour" }, ...goThrough(world, door, null)];
}

/** A merchant sells each of his wares once. Elsewhere, to take one offer is to give up the rest. */
export function take(world: ExtendedWorld, id: string): ExtendedEvent[] {
  const { state } = world;
  const { hero } = state;
  const offer = rowOf(world.setup.content.extended.offers, id);
  state.offers = offer.room === "merchant" ? state.offers.filter((other) => other !== id) : [];
  const events: ExtendedEvent[] = [{ type: "take", offer: id }, ...change(hero, changesIn(offer))];
  if (offer.risk && hero.hp > 0 && chance(state.random, offer.risk.chance)) {
    hero.hp = Math.max(0, hero.hp - offer.risk.damage);
    events.push({ type: "mishap", damage: offer.risk.damage, hpLeft: hero.hp });
  }
  return [...events, ...deathBy(world, null)];
}
