// The rules and the keys, as any help tells them.
import type { Action } from "./keys.js";

export const GOAL =
  "Slay creatures for experience; the deeper, the more. It becomes your score only if you climb back out by the stairs on depth 1. Die, and you get 0.";

export const STATUS =
  "Stake is the score that you would escape with, and Exit is the steps to daylight. " +
  "Wrath grows with each new depth and with time: the greater it is, the more hunters rise on your climb out, and the stronger.";

export const FIGHTS =
  "A blow deals attack minus defense, and at least 1. There are no dice. " +
  "Wounds heal slowly, but not while you are hunted, and fully with each new level (Lv). Looking and the inventory take no turn.";

/** Beside walking, in the order of the help. */
export const ACTION_MEANINGS: readonly (readonly [action: Action, meaning: string])[] = [
  ["wait", "wait a turn"],
  ["down", "stairs down"],
  ["up", "stairs up"],
  ["explore", "explore"],
  ["run", "run, then a direction"],
  ["rest", "rest until healed"],
  ["travel-down", "walk to the stairs down"],
  ["travel-up", "walk to the stairs up"],
  ["look", "examine what is in sight"],
  ["pickup", "pick up what lies here"],
  ["inventory", "inventory"],
  ["equip", "equip a weapon or armor"],
  ["use", "use a consumable"],
  ["drop", "drop"],
  ["pray", "pray at a shrine"],
  ["log", "past messages"],
  ["help", "this page"],
  ["quit", "save and leave, or give up"],
];
