// What all that is in sight can do to the player who waits, or takes one step.

import { type Direction, stepsApart } from "../../../../engine/grid.js";
import { MOVES } from "../../frame/commands.js";
import type { RogueEvent } from "../../frame/events.js";
import type { CreatureView, Moment, RogueView } from "../../frame/view.js";
import { has } from "../creatures/traits.js";
import { step } from "../turn.js";
import { type Guess, search } from "./search.js";
import { guessWorld } from "./world.js";

/** The least and the most hp that something can cost. The most goes on counting past death. */
export interface Cost {
  readonly least: number;
  readonly most: number;
}

/** How an announced attack ends for a player who stays where they are. */
export interface Landing extends Cost {
  /** Until it comes: more than 1 if the creature is slow, or the player hasted. */
  readonly turns: number;
  /** Whether it can leave the player stuck. */
  readonly catches: boolean;
}

/** What one playout did to the player. */
interface Outcome {
  readonly events: readonly RogueEvent[];
  readonly isFatal: boolean;
  /** The ids of those that have yet to do what they announced. */
  readonly pending: readonly number[];
}

const MOST_PLAYOUTS = 200;
/** Whom poison is put down to. Ids count from 1. */
const NOBODY = 0;
/** A fast creature's step, and a reaching one's blow. */
const LONGEST_REACH = 3;
/** A slow creature, against a hasted player. */
const SLOWEST_PACE = 4;
/** So much hp that every blow is struck. */
export const UNDYING_HP = Number.MAX_SAFE_INTEGER;

export function costOfTurn(moment: Moment, direction?: Direction): Cost {
  const { outcomes, isComplete } = playTurns(moment, castOf(moment.view, direction), 1, direction);
  const costOf = (id?: number): Cost => rangeOf(outcomes.map(({ events }) => damageIn(events, id)));
  const { least, most } = costOf();
  if (isComplete) {
    return { least, most };
  }
  // A sample may miss the turn on which a whole crowd gets through, so each counts at its worst.
  const blows = moment.view.creatures.reduce((sum, { id }) => sum + costOf(id).most, 0);
  return { least, most: Math.max(most, blows + costOf(NOBODY).most) };
}

/** By the id of each creature that has announced something. */
export function landingsOf(moment: Moment): Map<number, Landing> {
  const landings = new Map<number, Landing>();
  let waiting = moment.view.creatures.filter(({ intent }) => intent).map(({ id }) => id);
  for (let turns = 1; turns <= SLOWEST_PACE && waiting.length > 0; turns++) {
    const { outcomes } = playTurns(moment, castOf(moment.view), turns);
    const catches = outcomes.some(({ events }) => events.some(isCatch));
    for (const id of waiting) {
      const cost = rangeOf(outcomes.map(({ events }) => damageIn(events, id)));
      landings.set(id, { ...cost, turns, catches });
    }
    waiting = waiting.filter((id) => outcomes.some(({ pending }) => pending.includes(id)));
  }
  return landings;
}

/** The hp that the player lost in these events: to one creature, if its id is given. */
export function damageIn(events: readonly RogueEvent[], id?: number): number {
  let damage = 0;
  let actor = NOBODY;
  for (const event of events) {
    // Harm names no culprit, but follows the blow, the burst or the onslaught that brings it.
    const isDeed = event.type === "attack" || event.type === "burst" || event.type === "onslaught";
    actor = isDeed ? event.id : actor;
    if ((event.type === "attack" || event.type === "harm") && event.target === "player") {
      const culprit = event.type === "harm" && event.cause === "poison" ? NOBODY : actor;
      damage += id === undefined || id === culprit ? event.damage : 0;
    }
  }
  return damage;
}

export function isCatch(event: RogueEvent): boolean {
  return event.type === "condition" && event.condition === "stuck" && event.turns > 0;
}

function rangeOf(costs: readonly number[]): Cost {
  return { least: Math.min(...costs), most: Math.max(...costs) };
}

/** Those that could get at the player, or in the way of an attack. Each more multiplies the playouts. */
function castOf({ creatures, player, moves }: RogueView, direction?: Direction): CreatureView[] {
  const marks = creatures.flatMap(({ intent }) => intent?.tiles ?? []);
  const shoves = creatures.filter((creature) => has(creature, "shoving")).length;
  const reach = LONGEST_REACH + shoves + (direction ? 1 : 0);
  // A rune may carry an attack, and the player with it, farther than a step.
  const { to = player, hits = [] } =
    moves.find((it) => direction && it.command === MOVES[direction]) ?? {};
  const near = creatures.filter((it) => {
    const isInReach = Math.min(stepsApart(it, player), stepsApart(it, to)) <= reach;
    return it.intent || isInReach || hits.some(({ id }) => id === it.id);
  });
  return near.some(({ hostile, intent }) => hostile || intent)
    ? creatures.filter((it) => near.includes(it) || marks.some((at) => stepsApart(at, it) <= 2))
    : [];
}

/** Death cuts a turn short, so those that kill are played again with hp to spare, and count in full. */
function playTurns(
  moment: Moment,
  cast: readonly CreatureView[],
  turns: number,
  direction?: Direction,
): { outcomes: readonly Outcome[]; isComplete: boolean } {
  const play = (guess: Guess, hp: number): Outcome => {
    const world = guessWorld(moment, guessOrder(cast, guess), turns, guess);
    const { state } = world;
    state.player.hp = hp;
    const announced = state.level.creatures.map(({ intent }) => intent);
    const events: RogueEvent[] = [];
    for (let turn = 0; turn < turns && state.status === "playing"; turn++) {
      events.push(...step(world, direction ? { type: "move", direction } : { type: "wait" }));
    }
    const pending = state.level.creatures.filter(
      (it) => it.intent && announced.includes(it.intent),
    );
    return { events, isFatal: state.status !== "playing", pending: pending.map(({ id }) => id) };
  };
  const mortal = search((guess) => play(guess, moment.view.player.hp), MOST_PLAYOUTS);
  if (!mortal.outcomes.some(({ isFatal }) => isFatal)) {
    return mortal;
  }
  const spared = search((guess) => play(guess, UNDYING_HP), MOST_PLAYOUTS).outcomes.map((it) => {
    const events = it.events.filter((event) => event.type !== "harm" || event.cause !== "poison");
    return { ...it, events };
  });
  const { hp } = moment.view.player;
  const deadly = spared.filter(({ events }) => damageIn(events) >= hp);
  const rest = mortal.outcomes.filter(({ isFatal }) => !isFatal || deadly.length === 0);
  return { outcomes: [...rest, ...deadly], isComplete: mortal.isComplete };
}

/** A frame does not show who acts first. */
function guessOrder(cast: readonly CreatureView[], guess: Guess): CreatureView[] {
  const order: CreatureView[] = [];
  for (const creature of cast) {
    const isIdle = creature.mood === "asleep";
    const place = isIdle ? 0 : guess([order.length, ...order.keys()]);
    order.splice(place, 0, creature);
  }
  return order;
}
