import { type Direction, stepFrom } from "../../../engine/grid.js";
import type { HunterKind } from "../content/hunters.js";
import { EXIT, FLOOR, GOLD, WALL } from "../content/map/map.js";
import { chartedAt, record } from "../frame/chart.js";
import type { DoomCommand } from "../frame/commands.js";
import type { DoomEvent } from "../frame/view.js";
import type { DoomWorld } from "../types.js";
import { hasHunter, takeGold, tileAt, walk } from "./ground.js";
import { loot } from "./hunters/looter.js";
import { track } from "./hunters/tracker.js";
import { wander } from "./hunters/zombie.js";
import { look } from "./look.js";
import type { Hunter } from "./state.js";

/** Each gives what has lost the player the game, short of a touch. */
const HUNTER_TURNS: Readonly<
  Record<HunterKind, (world: DoomWorld, hunter: Hunter) => DoomEvent | undefined>
> = { zombie: wander, tracker: track, looter: loot };

/** Every line takes a turn, and the hunters move first. */
export function step(world: DoomWorld, command: DoomCommand): DoomEvent[] {
  world.state.turn++;
  const defeat = moveHunters(world);
  if (defeat) {
    world.state.status = "lost";
    return [defeat];
  }
  const reply = carryOut(world, command);
  return reply.type === "look" ? [reply] : [reply, ...shineLantern(world)];
}

export function shineLantern(world: DoomWorld): DoomEvent[] {
  const shines = world.setup.options.lantern && world.state.status === "playing";
  return shines ? [{ type: "lantern", rows: look(world) }] : [];
}

/** Gives what has lost the player the game, if anything has. */
function moveHunters(world: DoomWorld): DoomEvent | undefined {
  const { setup, state } = world;
  for (const hunter of state.hunters) {
    const defeat = HUNTER_TURNS[setup.options.hunter](world, hunter);
    if (defeat) {
      return defeat;
    }
  }
  return hasHunter(state, state.player.at) ? { type: "caught", mover: "hunter" } : undefined;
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
      return { type: "look", rows: look(world) };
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
  if (hasHunter(state, state.player.at)) {
    state.status = "lost";
    return { type: "caught", mover: "player" };
  }
  return { type: "move", direction, success };
}

function pickUp(world: DoomWorld): DoomEvent {
  const { state, cache } = world;
  const here = state.player.at;
  const success = takeGold(world, here);
  if (success) {
    state.gold++;
  }
  // Whether the player took it or a looter did, it is now known to be gone.
  if (chartedAt(state.chart, here) === GOLD) {
    record(state.chart, here, FLOOR);
    cache.known = null;
  }
  return { type: "pickup", success, gold: state.gold };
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
