import type { GameId } from "../games/index.js";

/** How menus and help present each game. */
export const GAME_CARDS: Readonly<Record<GameId, { title: string; pitch: string }>> = {
  rogue: {
    title: "The Barrow",
    pitch: "An endless roguelike about greed. Go deep, then get out alive.",
  },
  doom: {
    title: "Dungeon of Doom",
    pitch: "Find the gold and the exit in the dark, ahead of the bot.",
  },
  small: {
    title: "Small Dungeon",
    pitch: "A short dungeon that tells its own story.",
  },
};
