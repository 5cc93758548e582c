import { freeze } from "../../../engine/freeze.js";
import type { Rogue } from "../types.js";
import { DEEP_CREATURES } from "./deep.js";
import { ITEMS } from "./items.js";
import { PASSIVE_CREATURES } from "./passive.js";
import { SHALLOW_CREATURES } from "./shallow.js";
import { STYLES } from "./styles.js";

export const CONTENT: Rogue["content"] = freeze({
  player: { hp: 36, attack: 5, defense: 1, hpPerLevel: 10, xpStep: 6 },
  level: { creatures: 7, items: 4, shrine: 25, vault: 25 },
  regeneration: { every: 4, percent: 3 },
  repopulation: { every: 10, chance: 4, limit: 16, dwindle: 25 },
  waking: { turns: 800, strength: 70, chance: 100 },
  elites: { minDepth: 3, chance: 5, mostChance: 20, traitEvery: 10, hp: 130, xp: 200 },
  growth: { attack: 168, defense: 100, gear: 100, might: 13, hp: 19, xp: 40, healing: 34 },
  styles: STYLES,
  creatures: { ...PASSIVE_CREATURES, ...SHALLOW_CREATURES, ...DEEP_CREATURES },
  items: ITEMS,
});
