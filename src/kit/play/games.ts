import type { GameId } from "../../apps/library/games.js";

interface GameCard {
  readonly title: string;
  readonly pitch: string;
  /** What its own menu has to offer. */
  readonly extras?: string;
}

/** How menus and help present each game. */
export const GAME_CARDS: Readonly<Record<GameId, GameCard>> = {
  rogue: {
    title: "The Barrow",
    pitch: "An endless roguelike about greed. Go deep, then get out alive.",
  },
  doom: {
    title: "Dungeon of Doom",
    pitch: "Find the gold and the exit in the dark, ahead of the bot.",
    extras: "maps, hunters and a lantern",
  },
  small: {
    title: "Small Dungeon",
    pitch: "A short dungeon that tells its own story.",
    extras: "classic, or extended: you make the choices",
  },
};

/** In line mode, for a player who is about to give up. */
export const LEAVING_ADVICE = "To save the game and leave, press Ctrl-C instead.";
