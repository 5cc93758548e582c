import { Bindings } from "../../games/rogue/play/keys.js";

export const THEMES = ["auto", "dark", "light"] as const;

export type Theme = (typeof THEMES)[number];

/** What a player has chosen about screens. None of it changes a game's frames. */
export interface Settings {
  readonly theme: Theme;
  /** For terminals that draw lines and dots two columns wide. */
  readonly ascii: boolean;
  readonly hints: boolean;
  readonly bindings: Bindings;
}

export const DEFAULT_SETTINGS: Settings = {
  theme: "auto",
  ascii: false,
  hints: true,
  bindings: new Bindings("wasd"),
};
