import type { Game } from "../../engine/game.js";
import { doom } from "../../games/doom/index.js";
import { rogue } from "../../games/rogue/index.js";
import { small } from "../../games/small/index.js";

const list = { rogue, doom, small };

export type GameId = keyof typeof list;

export type PartsOf<Id extends GameId> = (typeof list)[Id] extends Game<infer P> ? P : never;

export const GAMES: { readonly [Id in GameId]: Game<PartsOf<Id>> } = list;

export const GAME_IDS = Object.keys(list) as readonly GameId[];
