import { freeze } from "../../../engine/freeze.js";
import type { Rogue } from "../types.js";
import { DEEP_CREATURES } from "./deep.js";
import { HEROES } from "./heroes.js";
import { ITEMS } from "./items.js";
import { KINGS } from "./kings.js";
import { PASSIVE_CREATURES } from "./passive.js";
import { RUNES } from "./runes.js";
import { SHALLOW_CREATURES } from "./shallow.js";
import { STYLES } from "./styles.js";
import { TOMBS } from "./tombs.js";
import { TREASURES } from "./treasures.js";

export const CONTENT: Rogue["content"] = freeze({
  player: { hp: 36, attack: 5, defense: 1, hpPerLevel: 10, xpStep: 6 },
  level: {
    creatures: 6,
    items: 3,
    shrine: 25,
    vault: 15,
    tombs: 3,
    runestoneEvery: 2,
    kingEvery: 4,
  },
  regeneration: { every: 10, percent: 1 },
  resting: { percent: 10, turns: 80 },
  repopulation: { every: 8, chance: 6, limit: 16, dwindle: 25 },
  waking: { turns: 800, strength: 24, chance: 75 },
  elites: { minDepth: 3, chance: 5, mostChance: 20, traitEvery: 10, hp: 130, xp: 200 },
  growth: { attack: 178, defense: 100, gear: 100, might: 13, hp: 28, xp: 40, healing: 34 },
  deeps: { lower: { below: 6, growth: 50 }, abyss: { below: 20, growth: 200 } },
  riches: { below: 12, growth: 40 },
  styles: STYLES,
  creatures: { ...PASSIVE_CREATURES, ...SHALLOW_CREATURES, ...DEEP_CREATURES },
  items: ITEMS,
  tombs: TOMBS,
  runes: RUNES,
  treasures: TREASURES,
  kings: KINGS,
  heroes: HEROES,
});
