import { NONE } from "../../../engine/freeze.js";
import type { Direction } from "../../../engine/grid.js";
import type { RogueCommand, SlotVerb } from "../frame/commands.js";
import type { Refusal, RogueEvent } from "../frame/events.js";
import { isAtCloseQuarters, isFoeInSight, planInvocation, planMove } from "./actions.js";
import { springMimics } from "./creatures/mimics.js";
import { takeTurn } from "./creatures/turn.js";
import { takeEvents, tell } from "./events.js";
import { pray } from "./footing.js";
import { use } from "./items/consumables.js";
import { drop, equip, pickUp, temper } from "./items/pack.js";
import { herald } from "./kings/herald.js";
import { enact } from "./plans/enact.js";
import { gearOf } from "./player.js";
import { rest } from "./rest.js";
import { hasDodged, recharge } from "./runes/charges.js";
import { knownRunes } from "./runes/powers.js";
import { indexOfRune, learn } from "./runes/runestone.js";
import { takeInSights } from "./sightings.js";
import { takeStairs } from "./stairs.js";
import { passTime } from "./time.js";
import { isGloating } from "./treasure/gloating.js";
import { winningsOf } from "./treasure/hoard.js";
import { judgeTrial } from "./trials/goal.js";
import type { RogueWorld } from "./world.js";
import { wrathOf } from "./wrath.js";

/** A command that takes a turn, unless it is refused. */
type TurnCommand = Exclude<RogueCommand, { type: "quit" | "question" | "unknownCommand" }>;

export function begin(world: RogueWorld): RogueEvent[] {
  tell(world, { type: "start" });
  if (world.setup.content.trial) {
    world.cache.here.light.revealAll();
  }
  takeInSights(world);
  herald(world);
  return takeEvents(world);
}

export function step(world: RogueWorld, command: RogueCommand): RogueEvent[] {
  switch (command.type) {
    case "unknownCommand":
      return [command];
    case "question":
      return [{ type: command.question }];
    case "quit":
      world.state.status = "lost";
      return [{ type: "quit", ...winningsOf(world) }];
    default:
      playTurn(world, command);
      return takeEvents(world);
  }
}

/** A turn is the player's action, then every creature's, then the timed events. */
function playTurn(world: RogueWorld, action: TurnCommand): void {
  const { state } = world;
  const wrath = wrathOf(world);
  const stance = state.player.at;
  const reason = perform(world, action);
  if (reason) {
    tell(world, { type: "refused", reason });
    return;
  }
  state.turn++;
  world.cache.moves = null;
  const isDodge = (action.type === "move" || action.type === "invoke") && hasDodged(world, stance);
  state.climbTurns = state.level.depth < state.deepest ? state.climbTurns + 1 : 0;
  if (isOn(world)) {
    springMimics(world);
  }
  for (const creature of state.level.creatures) {
    if (isOn(world) && creature.hp > 0 && !isGloating(world, creature)) {
      takeTurn(world, creature);
    }
  }
  if (isOn(world)) {
    springMimics(world);
    if (action.type === "wait") {
      rest(world);
      for (const hook of gearOf(world).hooks.afterWait) {
        hook(world);
      }
    }
    recharge(world, knownRunes(world), isDodge);
    passTime(world);
    if (wrathOf(world) !== wrath) {
      tell(world, { type: "wrath", from: wrath, to: wrathOf(world) });
    }
  }
  if (world.setup.content.trial && isOn(world)) {
    judgeTrial(world);
  }
  takeInSights(world);
  if (isOn(world)) {
    herald(world);
  }
}

function isOn({ state }: RogueWorld): boolean {
  return state.status === "playing";
}

function perform(world: RogueWorld, action: TurnCommand): Refusal | undefined {
  switch (action.type) {
    case "move":
      return action.direction ? move(world, action.direction) : "no-direction";
    case "invoke":
      return invoke(world, action.rune, action.direction);
    case "learn":
      return learn(world, action.rune);
    case "wait":
      tell(world, action);
      return undefined;
    case "up":
    case "down":
      return takeStairs(world, action.type);
    case "pickup":
      return pickUp(world);
    case "pray":
      return pray(world);
    default:
      return handleItem(world, action.type, action.slot);
  }
}

function handleItem(world: RogueWorld, verb: SlotVerb, slot?: number): Refusal | undefined {
  const stack = world.state.player.pack.find((held) => held.slot === slot);
  if (!stack) {
    return slot === undefined ? "no-slot" : "empty-slot";
  }
  return { drop, equip, use, temper }[verb](world, stack);
}

function move(world: RogueWorld, direction: Direction): Refusal | undefined {
  const plan = planMove(world, isAtCloseQuarters(world) ? knownRunes(world) : NONE, direction);
  if (typeof plan === "string") {
    return plan;
  }
  if (plan.acts.length === 0) {
    // Only time ends this, so a refusal that took no turn would leave a simple bot stuck for good.
    tell(world, { type: "struggle" });
  }
  enact(plan);
  return undefined;
}

function invoke(world: RogueWorld, word = "", direction?: Direction): Refusal | undefined {
  const runes = knownRunes(world);
  const types = runes.map(({ rune }) => rune.type);
  const known = runes[indexOfRune(types, word)];
  if (!known) {
    return "unknown-rune";
  }
  const plan = planInvocation(world, runes, known, direction);
  if (typeof plan === "string") {
    return plan;
  }
  if (!isFoeInSight(world)) {
    return "no-target";
  }
  enact(plan);
  return undefined;
}
