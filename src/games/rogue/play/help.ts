// The rules and the keys, as any help tells them.
import type { Action } from "./keys.js";

export const GOAL =
  "Slay creatures and rob tombs; the deeper, the richer. Experience and treasure become your score only if you climb back out by the stairs on depth 1. Die, and you get 0.";

export const STATUS =
  "Stake is the score that you would escape with, and Exit is the steps to daylight. " +
  "Wrath grows with each new depth, broken seal and rest, and slowly with time: the greater it is, the more hunters rise on your climb out, and the stronger.";

export const FIGHTS =
  "A blow deals attack minus defense, and at least 1. There are no dice. " +
  "Rest heals for wrath, but not while you are hunted; a new level (Lv) heals in full. Looking and the inventory take no turn.";

export const HEIST =
  "A tomb's seal shows its guards, its prize and its price in wrath. The guards rise when you take the prize. " +
  "Treasure is cursed while you carry it; drop it, and hunters stop to gloat. A king follows whoever holds his prize. " +
  "A runestone teaches one rune for good, and runes recharge by deeds.";

/** Beside walking, in the order of the help. */
export const ACTION_MEANINGS: readonly (readonly [action: Action, meaning: string])[] = [
  ["fight", "strike, or await a foe"],
  ["runes", "use or learn a rune"],
  ["wait", "wait a turn"],
  ["down", "stairs down"],
  ["up", "stairs up"],
  ["explore", "explore, then visit tombs"],
  ["run", "run, then a direction"],
  ["rest", "rest, for wrath"],
  ["travel-down", "walk to the stairs down"],
  ["travel-up", "walk to the stairs up"],
  ["look", "examine what is in sight"],
  ["pickup", "pick up what lies here"],
  ["inventory", "inventory"],
  ["equip", "equip a weapon or armor"],
  ["temper", "temper gear with a spare"],
  ["use", "use a consumable"],
  ["drop", "drop"],
  ["pray", "pray at a shrine"],
  ["log", "past messages"],
  ["help", "this page"],
  ["quit", "save and leave, or give up"],
];
