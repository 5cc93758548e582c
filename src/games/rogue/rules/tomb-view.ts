// Tombs as frames show them. Frames share the view of a tomb until something in it changes.
import { NONE } from "../../../engine/freeze.js";
import { rowOf } from "../../../engine/game.js";
import { hasConditions } from "../frame/conditions.js";
import { GRID, SEAL } from "../frame/terrain.js";
import type { FloorItemView, TombView } from "../frame/view.js";
import { creatureView, hasSameBlows } from "./creatures/view.js";
import { isPlayerWading } from "./footing.js";
import { itemsSeen, viewOfItem } from "./items/view.js";
import { gearOf } from "./player.js";
import type { Creature, Tomb } from "./state.js";
import { guardsOf } from "./tombs.js";
import type { RogueWorld } from "./world.js";

/** They are looked over only when a tomb may have changed, or what a blow would do. Hp counts only through gear. */
export function tombViews(world: RogueWorld): readonly TombView[] {
  const { player, level } = world.state;
  const { here } = world.cache;
  const { tombs } = level;
  const isOffBalance = isPlayerWading(world) || hasConditions(player.conditions);
  const items = itemsSeen(world);
  const gear = gearOf(world);
  const old = here.tombs;
  const isFresh =
    old?.tombs === tombs &&
    old.items === items &&
    old.gear === gear &&
    old.level === player.level &&
    (old.hp === player.hp || gear.hooks.blows.length === 0) &&
    !isOffBalance;
  if (isFresh) {
    return old.views;
  }
  const seen = tombs.filter(({ isSeen }) => isSeen).map((tomb) => tombView(world, tomb));
  const views = seen.length > 0 ? Object.freeze(seen) : NONE;
  here.tombs = isOffBalance
    ? null
    : { tombs, items, gear, level: player.level, hp: player.hp, views };
  return views;
}

function tombView(world: RogueWorld, tomb: Tomb): TombView {
  const { tombViews } = world.cache.here;
  const old = tombViews.get(tomb);
  const items = itemsSeen(world);
  const sealed = world.state.level.tiles[tomb.seal] === SEAL;
  // Their figures are those that they will rise with.
  const risen = old?.risen ?? guardsOf(world, tomb).map((it) => Object.assign(it, { trail: 1 }));
  const hasSameGuards = old?.guards.every((seen, index) => {
    return hasSameBlows(world, risen[index] as Creature, seen);
  });
  if (old && hasSameGuards && old.items === items && old.view.sealed === sealed) {
    return old.view;
  }
  const guards =
    old && hasSameGuards ? old.guards : risen.map((it) => creatureView(world, it, "asleep", false));
  const { name, description, wrath } = rowOf(world.setup.content.tombs, tomb.type);
  const view = Object.freeze({
    type: tomb.type,
    name,
    description,
    x: GRID.x(tomb.seal),
    y: GRID.y(tomb.seal),
    sealed,
    wrath,
    prizes: old?.items === items ? old.view.prizes : prizesOf(world, tomb),
    guards: Object.freeze([...guards]),
  });
  tombViews.set(tomb, { view, items, risen, guards });
  return view;
}

function prizesOf(world: RogueWorld, { floor }: Tomb): readonly FloorItemView[] {
  const prizes = world.state.level.items.filter(({ at, seen, price }) => {
    return seen && price && floor.includes(at);
  });
  return Object.freeze(prizes.map((item) => viewOfItem(world, item)));
}
