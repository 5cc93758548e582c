import { tileOf } from "../../frame/reading.js";
import type { Tactic } from "../situation.js";
import { collect } from "./gear.js";
import { learnRune } from "./runes.js";
import { roam } from "./travel.js";

/** It makes straight for a trial's goal. Nothing is gained there by resting or exploring. */
export const attemptTrial: Tactic = (situation) => {
  const { view, here, level, navigator } = situation;
  if (!view.trial) {
    return undefined;
  }
  const { goal, left } = view.trial;
  const foes = view.creatures.filter(({ hostile }) => hostile);
  const things = goal === "slay" ? foes : view.items.filter(({ curse }) => curse);
  const tiles = left > 0 ? things.map(tileOf) : [level.up];
  if (tiles.includes(here)) {
    return left > 0 ? "pickup" : "up";
  }
  const isGoal = (tile: number): boolean => tiles.includes(tile);
  return (
    collect(situation) ??
    learnRune(situation) ??
    navigator.search(here, isGoal, (tile) => level.isOpen(tile)) ??
    roam(situation)
  );
};
