import { freeze } from "../../../engine/freeze.js";
import { CREATURES } from "./creatures.js";
import { ITEMS } from "./items.js";
import type { RogueContent } from "./types.js";

export const CONTENT: RogueContent = freeze({
  player: { hp: 30, attack: 5, defense: 1, hpPerLevel: 10, xpStep: 5 },
  level: { creatures: 7, items: 4 },
  regeneration: { every: 12, percent: 2 },
  repopulation: { every: 50, chance: 30, limit: 10 },
  growth: { attack: 280, defense: 150, gear: 100, hp: 16, xp: 50, healing: 25 },
  creatures: CREATURES,
  items: ITEMS,
});
