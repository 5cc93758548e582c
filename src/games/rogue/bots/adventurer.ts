import type { Stream } from "../../../engine/random.js";
import type { Bot } from "../../../kit/bots/bot.js";
import { KnownLevel } from "../frame/known-level.js";
import { tileOf } from "../frame/reading.js";
import type { Rogue } from "../types.js";
import { isDue } from "./estimates.js";
import { Navigator } from "./navigator.js";
import { outlookOf } from "./outlook.js";
import type { Situation, Tactic } from "./situation.js";
import { Trip } from "./trip.js";

/**
 * A bot that goes to `goalDepth` and back, and each turn follows the first tactic that applies. It
 * allows itself `extraTurns` more than the usual for each level on the way down.
 */
export function adventurer(
  tactics: readonly Tactic[],
  goalDepth: number,
  random: Stream,
  extraTurns = 0,
): Bot<Rogue> {
  const trip = new Trip(goalDepth, extraTurns);
  let visit: Visit | undefined;
  return {
    choose(frame) {
      const view = outlookOf(frame.view);
      if (visit?.depth !== view.depth) {
        visit = arrive(view.depth);
      }
      const { level, navigator, memory } = visit;
      level.read(view.map);
      trip.follow(view, frame.turn);
      const here = tileOf(view.player);
      const hunters = view.creatures.filter((creature) => creature.hunting);
      const { turn } = frame;
      const threats = hunters.filter((foe) => isDue(foe, view.player, turn));
      const situation = {
        view,
        here,
        hunters,
        threats,
        turn,
        level,
        navigator,
        trip,
        memory,
        random,
      };
      for (const tactic of tactics) {
        const command = tactic(situation);
        if (command !== undefined) {
          return command;
        }
      }
      return "wait";
    },
  };
}

/** Nothing is kept of a level that has been left, since the view has its map on the way back. */
interface Visit extends Pick<Situation, "level" | "navigator" | "memory"> {
  readonly depth: number;
}

function arrive(depth: number): Visit {
  const level = new KnownLevel();
  return {
    depth,
    level,
    navigator: new Navigator(level),
    memory: { turnsWaited: 0, turnsCamped: 0, turnsSkirted: 0 },
  };
}
