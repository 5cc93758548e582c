import type { Stream } from "../../../engine/random.js";
import type { Bot } from "../../../kit/bots/bot.js";
import { KnownLevel } from "../frame/known-level.js";
import { tileOf } from "../frame/reading.js";
import type { Rogue } from "../types.js";
import { isDue } from "./estimates.js";
import { JUDICIOUS } from "./greed.js";
import { Navigator } from "./navigator.js";
import { outlookOf } from "./outlook.js";
import type { Greed, Situation, Tactic } from "./situation.js";
import { Trip } from "./trip.js";

/** How a bot differs from the diver, apart from its tactics. */
export interface Nature {
  readonly greed?: Greed;
  /** The family of runes that it favors. */
  readonly family?: string;
  /** What it allows itself beyond the usual for each level on the way down. */
  readonly extraTurns?: number;
}

/** A bot that goes to `goalDepth` and back, and each turn follows the first tactic that applies. */
export function adventurer(
  tactics: readonly Tactic[],
  goalDepth: number,
  random: Stream,
  { greed = JUDICIOUS, family, extraTurns = 0 }: Nature = {},
): Bot<Rogue> {
  const trip = new Trip(goalDepth, extraTurns);
  let visit: Visit | undefined;
  return {
    choose(frame) {
      const view = outlookOf(frame);
      if (visit?.depth !== view.depth) {
        visit = arrive(view.depth);
      }
      const { level, navigator, memory } = visit;
      const { turn } = frame;
      level.read(view.map);
      trip.follow(view, turn);
      navigator.exit = trip.isHomeward || view.depth === trip.goalDepth ? level.up : level.down;
      const here = tileOf(view.player);
      const hunters = view.creatures.filter((creature) => creature.hunting);
      const threats =
        view.gloating > 1 ? [] : hunters.filter((foe) => isDue(foe, view.player, turn));
      if (hunters.length > 0) {
        memory.huntersSeenAt = turn;
      } else if (!view.hunted) {
        memory.turnsWaited = 0;
      }
      const situation = {
        view,
        turn,
        here,
        hunters,
        threats,
        level,
        navigator,
        trip,
        memory,
        greed,
        family,
        random,
      };
      for (const tactic of tactics) {
        const command = tactic(situation);
        // A curse or a grip may forbid what a tactic wants.
        if (command !== undefined && view.commands.includes(command)) {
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
    // With every key, since V8 reads objects fastest if all are made alike.
    memory: {
      turnsWaited: 0,
      huntersSeenAt: Number.NEGATIVE_INFINITY,
      turnsCamped: 0,
      turnsStalked: 0,
      progress: undefined,
      deadlock: undefined,
      packSeen: undefined,
      loot: undefined,
      isResting: false,
      isVaultDeclined: false,
      raid: undefined,
      isCleared: false,
      hasLaidSnare: false,
      quarry: undefined,
      beat: undefined,
    },
  };
}
