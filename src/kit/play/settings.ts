import type { Key } from "./keys.js";

export const THEMES = ["auto", "dark", "light"] as const;

/** What a player has chosen about the terminal. None of it changes a game's frames. */
export interface Settings {
  readonly theme: (typeof THEMES)[number];
  /** For terminals that draw lines and dots two columns wide. */
  readonly ascii: boolean;
  readonly hints: boolean;
  /** The actions are a game's own. The kit asks only whether a key is bound. */
  readonly bindings: { actionFor(key: Key): string | undefined };
}
