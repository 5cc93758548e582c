import { samePoint, stepsApart } from "../../../../engine/grid.js";
import { leastBy } from "../../../../engine/math.js";
import { tileOf } from "../../frame/reading.js";
import { SEAL } from "../../frame/terrain.js";
import type { TombView } from "../../frame/view.js";
import { STEPS_FOR_A_SCORE } from "../greed.js";
import type { Situation, Tactic } from "../situation.js";
import { hpAfterRest } from "./rest.js";

/** A rest before the fight must add this much to the expected score. */
const WORTH_A_REST = 0.005;

/** Robs the nearest tomb that is worth its price, after a rest if that would pay. */
export const raidTomb: Tactic = (situation) => {
  const { view, here, level, navigator, greed, trip } = situation;
  const tomb =
    view.tombs.length === 0 || trip.isLate || (trip.isHomeward && view.hunted)
      ? undefined
      : chosenTomb(situation);
  // The one nearest the way out, and treasure last, since its curse would hold in the fight.
  const prize = tomb && leastBy(tomb.prizes, (it) => stepsApart(it, tomb) + (it.curse ? 99 : 0));
  if (!prize) {
    return undefined;
  }
  const { hp } = view.player;
  if (here === tileOf(prize)) {
    const gain = greed.tomb(situation, tomb, hp);
    const rested = hpAfterRest(situation);
    const isBetterHealed = gain <= 0 || greed.tomb(situation, tomb, rested) - gain > WORTH_A_REST;
    return isBetterHealed && hp < rested ? "wait" : "pickup";
  }
  const mayCross = (tile: number): boolean => {
    return tile === tileOf(tomb) || level.terrainAt(tile) !== SEAL;
  };
  return navigator.through(here, tileOf(prize), mayCross);
};

/** They are judged again whenever one is found or robbed, or the player's figures or errand change. */
function chosenTomb(situation: Situation): TombView | undefined {
  const { view, here, navigator, greed, memory, trip } = situation;
  const { player, tombs, inventory } = view;
  const hp = hpAfterRest(situation);
  const { raid } = memory;
  const stands = raid !== undefined && raid.hp <= hp && raid.isHomeward === trip.isHomeward;
  if (stands && raid.tombs === tombs && raid.inventory === inventory && raid.hp === hp) {
    return raid.tomb;
  }
  // Water on the way changes the guards' figures, and must not change its mind.
  const begun = stands ? tombs.find((it) => raid.tomb && samePoint(it, raid.tomb)) : undefined;
  const isWanted = (tomb: TombView): boolean => {
    const gain = greed.tomb(situation, tomb, hp);
    return gain > 0 && navigator.detourTo(here, tileOf(tomb)) <= gain * STEPS_FOR_A_SCORE;
  };
  const tomb = begun ?? leastBy(tombs.filter(isWanted), (it) => stepsApart(it, player));
  memory.raid = { tombs, inventory, hp, isHomeward: trip.isHomeward, tomb };
  return tomb;
}
