import { BOSSES, ENEMIES, MIMIC } from "./enemies.js";
import { OFFERS } from "./offers.js";
import type { ExtendedContent } from "./types.js";

export const EXTENDED_CONTENT: ExtendedContent = {
  rooms: 6,
  dangers: { enemy: 65, lair: 20, trap: 15 },
  respites: { chest: 28, merchant: 14, shrine: 16, fountain: 14, camp: 14, fork: 14 },
  hero: { gold: 10, potions: 1, armor: 0, focus: 4, attackPerKill: 1 },
  potionHp: 40,
  guard: 25,
  special: 200,
  enemySpread: 9,
  specialChance: 50,
  mimicChance: 25,
  growth: { hp: 60, damage: 20, gold: 20 },
  lair: { hp: 160, damage: 110, gold: 300 },
  offers: OFFERS,
  enemies: ENEMIES,
  mimic: MIMIC,
  bosses: BOSSES,
};
