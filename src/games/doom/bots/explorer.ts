import type { Frame } from "../../../engine/game.js";
import type { Bot } from "../../../kit/bots/bot.js";
import { moveCommand } from "../frame/commands.js";
import { type DoomView, hasShelter, rulesOf } from "../frame/view.js";
import type { Doom } from "../types.js";
import { Goal } from "./goal.js";
import { HunterChances, usualChance } from "./hunter-chances.js";
import { KnownMap, TILE } from "./known-map.js";
import { Planner } from "./planner.js";
import { CENTER, expectationsOf, REACH, STRIDES } from "./vicinity.js";

/**
 * The risk that one step toward the goal is worth, as a share of the usual chance of a hunter on a
 * tile. A larger map takes more steps, so each is worth less.
 */
const STEP_PRICE = 0.15;

/** On a vast map so much care would take too many turns, so a step is worth at least this risk. */
const LEAST_STEP_PRICE = 0.00005;

/** The price doubles in this many turns without progress, so that no standoff lasts forever. */
const PATIENCE = 200;

/** The danger at which gold is picked up, in step prices. Until then it is a shelter to LOOK from. */
const PICKUP_DANGER = 2;

export class Explorer implements Bot<Doom> {
  readonly #map = new KnownMap(REACH);
  readonly #hunters = new HunterChances();
  readonly #goal = new Goal(this.#map);
  readonly #planner = new Planner(this.#map, this.#hunters, this.#goal);
  #hasGoal = false;
  #fewestStepsLeft = Number.POSITIVE_INFINITY;
  #lastProgress = 0;
  #goldToWin: number | null = null;
  #nextTurn: number | undefined;

  choose(frame: Frame<Doom>): string {
    const { view, turn } = frame;
    const hasMissedTurns = turn !== this.#nextTurn;
    this.#nextTurn = turn + 1;
    const hasLearned = this.#map.learn(view, hasMissedTurns);
    this.#hunters.follow(frame, this.#map, hasMissedTurns);
    const here = this.#map.tileOf(view.player);
    const prizes = prizesOf(view);
    if (hasLearned || view.goldToWin !== this.#goldToWin) {
      this.#goldToWin = view.goldToWin;
      this.#hasGoal = this.#goal.choose(here, prizes, turn);
      this.#fewestStepsLeft = Number.POSITIVE_INFINITY;
    }
    if (!this.#hasGoal) {
      // All is seen but the tile underfoot, so that must be the exit.
      return "QUIT";
    }

    const haste = expectationsOf(view).haste * Math.max(1, rulesOf(view).hunters);
    const stepPrice = haste * this.#stepPrice(this.#goal.stepsFrom(here), turn);
    const underfoot = this.#map.terrainOf(here);
    if (prizes.includes(underfoot)) {
      return this.#claim(view, underfoot, stepPrice);
    }
    const direction = this.#planner.firstStep(stepPrice);
    return direction ? moveCommand(direction) : "LOOK";
  }

  #stepPrice(stepsLeft: number, turn: number): number {
    if (stepsLeft < this.#fewestStepsLeft) {
      this.#fewestStepsLeft = stepsLeft;
      this.#lastProgress = turn;
    }
    const impatience = 2 ** ((turn - this.#lastProgress) / PATIENCE);
    return Math.max(LEAST_STEP_PRICE, STEP_PRICE * usualChance(this.#map)) * impatience;
  }

  /** No zombie enters gold or an exit, so turns spent there are free. */
  #claim(view: DoomView, prize: number, stepPrice: number): string {
    if (view.goldToWin === null) {
      return "HELLO";
    }
    if (prize === TILE.exit) {
      return "QUIT";
    }
    return hasShelter(view) && this.#dangerBeside() > stepPrice * PICKUP_DANGER ? "LOOK" : "PICKUP";
  }

  /** The chance of a hunter next to the player on either of the next two turns. */
  #dangerBeside(): number {
    let danger = 0;
    for (const turns of [1, 2]) {
      const chances = this.#hunters.after(turns);
      for (const stride of Object.values(STRIDES)) {
        danger += chances[CENTER + stride] ?? 0;
      }
    }
    return danger;
  }
}

/** Until HELLO, either will do: both are safe places to ask. */
function prizesOf({ gold, goldToWin }: DoomView): readonly number[] {
  if (goldToWin === null) {
    return [TILE.gold, TILE.exit];
  }
  return [gold < goldToWin ? TILE.gold : TILE.exit];
}
