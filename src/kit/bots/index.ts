import type { GameId, PartsOf } from "../../apps/library/games.js";
import type { Recipe } from "../../engine/game.js";
import { rowOf } from "../../engine/game.js";
import { badOption, oneOf } from "../../engine/options.js";
import { createStream } from "../../engine/random.js";
import { quote } from "../../engine/text.js";
import { doomBots } from "../../games/doom/bots/index.js";
import { rogueBots } from "../../games/rogue/bots/index.js";
import { smallBots } from "../../games/small/bots/index.js";
import type { Bot, Roster } from "./bot.js";

export const ROSTERS: { readonly [Id in GameId]: Roster<PartsOf<Id>> } = {
  rogue: rogueBots,
  doom: doomBots,
  small: smallBots,
};

/** A game that is still on after this many of a bot's commands is given up. */
export const USUAL_MAX_TURNS = 20_000;

export interface BuiltInBot<Id extends GameId> {
  /** In full: `diver` is `diver:8`. */
  readonly name: string;
  /** The seed only starts the bot's own stream, so that a seed's game is the same every time. */
  create(seed: string): Bot<PartsOf<Id>>;
}

export function usualBot<Id extends GameId>({
  game,
  options,
}: Recipe<PartsOf<Id>>): BuiltInBot<Id> {
  const id = game as Id;
  return findBot(id, ROSTERS[id].usual(options));
}

/** Reads a name such as `explorer` or `diver:8`. Throws a BarrowError. */
export function findBot<Id extends GameId>(
  game: Id,
  wanted: string = ROSTERS[game].usual(),
): BuiltInBot<Id> {
  const { kinds } = ROSTERS[game];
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
