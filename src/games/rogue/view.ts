import { DIRECTIONS } from "../../engine/grid.js";
import { rowOf } from "../../engine/table.js";
import { factsOf } from "./depth.js";
import type { CreatureView, FloorItemView, PlayerView, RogueView, StackView } from "./frame.js";
import { isGear } from "./pack.js";
import { nextLevelXp, playerAttack, playerDefense } from "./player.js";
import type { Creature } from "./state.js";
import { GRID, isWalkable } from "./terrain.js";
import type { Content, RogueWorld } from "./types.js";

export function view(world: RogueWorld): RogueView {
  const { level, deepest } = world.state;
  const { light } = world.cache.here;
  return {
    depth: level.depth,
    deepest,
    player: playerView(world),
    map: light.rows,
    visible: light.visible,
    creatures: level.creatures
      .filter((creature) => light.isLit(creature.at))
      .map((creature) => creatureView(world.setup.content, creature))
      .sort((a, b) => a.id - b.id),
    items: itemsSeen(world),
    inventory: inventory(world),
  };
}

/** The commands that would take a turn and do something. */
export function commands(world: RogueWorld): string[] {
  const { player, level, status } = world.state;
  if (status !== "playing") {
    return [];
  }
  const useful = DIRECTIONS.filter((direction) => {
    return isWalkable(level.tiles, GRID.neighbor(player.at, direction));
  }).map((direction) => `move ${direction}`);
  useful.push("wait");
  if (player.at === level.up) {
    useful.push("up");
  }
  if (player.at === level.down) {
    useful.push("down");
  }
  if (level.items.some((item) => item.at === player.at)) {
    useful.push("pickup");
  }
  for (const { slot, kind, equipped } of inventory(world)) {
    if (isGear(kind) && !equipped) {
      useful.push(`equip ${slot}`);
    }
    if (kind === "consumable" && player.hp < player.maxHp) {
      useful.push(`use ${slot}`);
    }
    useful.push(`drop ${slot}`);
  }
  return useful;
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
  };
}

function creatureView(content: Content, creature: Creature): CreatureView {
  const { name, glyph, description, hostile, traits } = rowOf(content.creatures, creature.type);
  return {
    id: creature.id,
    type: creature.type,
    name,
    glyph,
    description,
    x: GRID.x(creature.at),
    y: GRID.y(creature.at),
    hp: creature.hp,
    maxHp: creature.maxHp,
    attack: creature.attack,
    defense: creature.defense,
    xp: creature.xp,
    hostile,
    hunting: creature.trail > 0,
    traits,
  };
}

function itemsSeen({ setup, state, cache }: RogueWorld): readonly FloorItemView[] {
  cache.here.items ??= state.level.items
    .filter((item) => item.seen)
    .map((item) => ({ ...factsOf(setup.content, item), ...GRID.pointOf(item.at) }));
  return cache.here.items;
}

function inventory({ setup, state, cache }: RogueWorld): readonly StackView[] {
  cache.inventory ??= state.player.pack.map((stack) => {
    const { slot, count, equipped } = stack;
    return { slot, ...factsOf(setup.content, stack), count, equipped };
  });
  return cache.inventory;
}
