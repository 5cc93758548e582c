import type { HeroPowerName } from "../rules/heroes/powers.js";
import type { HeroType } from "./schema.js";

export const USUAL_HERO = "digger";

const AS_THE_PLAYER = { extraHp: 0, extraAttack: 0, extraDefense: 0 };

export const HEROES: Record<string, HeroType<HeroPowerName>> = {
  digger: {
    name: "Digger",
    description: "Make do with what you find.",
    power: "plain",
    ...AS_THE_PLAYER,
    items: [],
    runes: [],
  },
  berserker: {
    name: "Berserker",
    description: "When you are hurt, look for the next fight.",
    power: "bloodlust",
    ...AS_THE_PLAYER,
    extraDefense: -1,
    items: ["bronze-axe", "agaric"],
    runes: ["cleave"],
  },
  thief: {
    name: "Thief",
    description: "End a fight before it begins, or be gone with the prize.",
    power: "cunning",
    ...AS_THE_PLAYER,
    extraHp: -16,
    extraDefense: -1,
    items: ["flint-knife", "wolfskin", "fern-seed"],
    runes: [],
  },
  warden: {
    name: "Warden",
    description: "Choose your ground, and let them come.",
    power: "steadfast",
    ...AS_THE_PLAYER,
    extraAttack: -1,
    items: ["leather-jerkin", "woad"],
    runes: [],
  },
  seer: {
    name: "Seer",
    description: "Spend every rune, and slay something to have them back.",
    power: "attuned",
    ...AS_THE_PLAYER,
    extraHp: -12,
    extraAttack: -2,
    items: [],
    runes: ["quake", "gale"],
  },
  heir: {
    name: "Heir",
    description: "It is all yours by right. Bear as many curses as you dare.",
    power: "birthright",
    ...AS_THE_PLAYER,
    extraAttack: -1,
    items: ["diggers-map", "lull-pipe"],
    runes: [],
  },
};
