import { DIRECTIONS, type Direction, type Point, samePoint, stepFrom } from "../../engine/grid.js";
import { pick } from "../../engine/random.js";
import { chartedAt, LOOK_RANGE, record } from "./chart.js";
import { BOT, EXIT, FLOOR, GOLD, PLAYER, terrainAt, WALL } from "./map/map.js";
import type { DoomCommand, DoomEvent, DoomState, DoomWorld, Hunter, Walker } from "./types.js";

/** Every line takes a turn, and the bot moves first. */
export function step(world: DoomWorld, command: DoomCommand): DoomEvent[] {
  const { state } = world;
  state.turn++;
  for (const hunter of state.hunters) {
    wander(world, hunter);
  }
  if (hunterAt(state, state.player.at)) {
    return [caught(state, "hunter")];
  }
  return [carryOut(world, command)];
}

/** The terrain as it is now: taken gold is floor. */
export function tileAt({ setup, state }: DoomWorld, point: Point): string {
  const tile = terrainAt(setup.content, point.x, point.y);
  return tile === GOLD && state.taken[keyOf(point)] ? FLOOR : tile;
}

function keyOf({ x, y }: Point): string {
  return `${x},${y}`;
}

function hunterAt(state: DoomState, point: Point): Hunter | undefined {
  return state.hunters.find((hunter) => samePoint(hunter.at, point));
}

function walk(walker: Walker, direction: Direction): void {
  walker.at = stepFrom(walker.at, direction);
  walker.steps += direction;
}

function wander(world: DoomWorld, hunter: Hunter): void {
  const ways = DIRECTIONS.filter((way) => tileAt(world, stepFrom(hunter.at, way)) === FLOOR);
  if (ways.length > 0) {
    walk(hunter, pick(world.state.random, ways));
  }
}

function caught(state: DoomState, mover: "hunter" | "player"): DoomEvent {
  state.status = "lost";
  return { type: "caught", mover };
}

function carryOut(world: DoomWorld, command: DoomCommand): DoomEvent {
  switch (command.type) {
    case "hello":
      world.state.knowsGoal = true;
      return { type: "hello", goldToWin: world.setup.content.win };
    case "gold":
      return { type: "gold", gold: world.state.gold };
    case "move":
      return move(world, command.direction);
    case "pickup":
      return pickUp(world);
    case "look":
      return look(world);
    case "quit":
      return quit(world);
    case "unknownCommand":
      return command;
  }
}

function move(world: DoomWorld, direction: Direction): DoomEvent {
  const { state, cache } = world;
  const success = tileAt(world, stepFrom(state.player.at, direction)) !== WALL;
  if (success) {
    walk(state.player, direction);
    cache.known = null;
  }
  if (hunterAt(state, state.player.at)) {
    return caught(state, "player");
  }
  return { type: "move", direction, success };
}

function pickUp(world: DoomWorld): DoomEvent {
  const { state, cache } = world;
  const here = state.player.at;
  const success = tileAt(world, here) === GOLD;
  if (success) {
    state.gold++;
    state.taken[keyOf(here)] = true;
    if (chartedAt(state.chart, here) === GOLD) {
      record(state.chart, here, FLOOR);
      cache.known = null;
    }
  }
  return { type: "pickup", success, gold: state.gold };
}

function look(world: DoomWorld): DoomEvent {
  const { state, cache } = world;
  const here = state.player.at;
  const rows: string[] = [];
  for (let y = here.y - LOOK_RANGE; y <= here.y + LOOK_RANGE; y++) {
    let shown = "";
    let learned = "";
    for (let x = here.x - LOOK_RANGE; x <= here.x + LOOK_RANGE; x++) {
      const point = { x, y };
      if (samePoint(point, here)) {
        // The P hides the tile beneath it, so the player learns nothing of that one.
        shown += PLAYER;
        learned += chartedAt(state.chart, point);
        continue;
      }
      const tile = tileAt(world, point);
      const hunter = hunterAt(state, point);
      if (hunter) {
        hunter.lastSeen = { x, y, turn: state.turn };
      }
      shown += hunter ? BOT : tile;
      learned += tile;
    }
    rows.push(shown);
    record(state.chart, { x: here.x - LOOK_RANGE, y }, learned);
  }
  cache.known = null;
  return { type: "look", rows };
}

function quit(world: DoomWorld): DoomEvent {
  const { state } = world;
  const goldToWin = world.setup.content.win;
  const onExit = tileAt(world, state.player.at) === EXIT;
  const won = onExit && state.gold >= goldToWin;
  state.status = won ? "won" : "lost";
  state.score = won ? state.gold : 0;
  return { type: "quit", won, onExit, gold: state.gold, goldToWin };
}
