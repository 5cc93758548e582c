import { type Recipe, rowOf } from "../../engine/game.js";
import { badOption, oneOf } from "../../engine/options.js";
import { createStream } from "../../engine/random.js";
import type { Seen } from "../../engine/run.js";
import { quote } from "../../engine/text.js";
import { gameOf } from "../games.js";
import type { Bot } from "./bot.js";

/** A game that is still on after this many of a bot's commands is given up. */
export const USUAL_MAX_TURNS = 20_000;

interface BuiltInBot {
  /** In full: `diver` is `diver:8`. */
  readonly name: string;
  /** The seed only starts the bot's own stream, so that a seed's game is the same every time. */
  create(seed: string): Bot;
}

export function usualBot({ game, options }: Recipe): BuiltInBot {
  return findBot(game, gameOf(game).bots.usual(options));
}

/** Reads a name such as `explorer` or `diver:8`. Throws a BarrowError. */
export function findBot(game: string, wanted: string = gameOf(game).bots.usual()): BuiltInBot {
  const { kinds } = gameOf(game).bots;
  const [word, digits] = wanted.split(/:(.*)/s);
  const name = oneOf(`${game} bot`, word, Object.keys(kinds));
  const kind = rowOf(kinds, name);
  const takesNumber = kind.usualNumber !== undefined;
  if (digits !== undefined && !takesNumber) {
    throw badOption(`the bot "${name}" takes no number, so ${quote(wanted)} means nothing.`);
  }
  if (digits !== undefined && !/^[1-9]\d{0,8}$/.test(digits)) {
    const example = `${name}:${kind.usualNumber}`;
    throw badOption(`${quote(wanted)} needs a whole number from 1, as in ${example}.`);
  }
  const number = Number(digits ?? kind.usualNumber ?? 0);
  return {
    name: takesNumber ? `${name}:${number}` : name,
    create: (seed) => kind.create(createStream(seed, "bot"), number),
  };
}

/** Gives the next command of one run. */
export type NextCommand = () => string;

/** A bot that plays for a spectator, exactly as it does in a simulation. */
export interface Autopilot {
  readonly name: string;
  takeOver(run: Seen): NextCommand;
}

export function autopilotFor({ name, create }: BuiltInBot, maxTurns = USUAL_MAX_TURNS): Autopilot {
  return {
    name,
    takeOver(run) {
      const bot = create(run.setup.seed);
      let sent = 0;
      return () => {
        sent++;
        return sent > maxTurns ? "quit" : bot.choose(run.frame);
      };
    },
  };
}
