import { stepsApart } from "../../../../engine/grid.js";
import { leastBy } from "../../../../engine/math.js";
import { tileOf } from "../../frame/reading.js";
import { SEAL } from "../../frame/terrain.js";
import type { Greed } from "../greed.js";
import type { Tactic } from "../situation.js";

/** Robs the nearest tomb that it wants. With `mayRest`, also one that it would want once healed. */
export function raidTomb(wants: Greed, mayRest: boolean): Tactic {
  return (situation) => {
    const { view, here, level, navigator, memory, trip } = situation;
    const { player } = view;
    if (view.tombs.length === 0 || trip.isLate || trip.isHomeward) {
      return undefined;
    }
    const hp = mayRest ? player.maxHp : player.hp;
    const wanted = view.tombs.filter((tomb) => wants(situation, tomb, hp));
    const tomb =
      wanted.find((it) => tileOf(it) === memory.tomb) ??
      leastBy(wanted, (it) => stepsApart(it, player));
    const prize = tomb && leastBy(tomb.prizes, (it) => stepsApart(it, tomb));
    if (!prize) {
      return undefined;
    }
    const seal = tileOf(tomb);
    memory.tomb = seal;
    if (mayRest && !wants(situation, tomb, player.hp)) {
      return "wait";
    }
    const goal = tileOf(prize);
    if (here === goal) {
      return "pickup";
    }
    return navigator.through(here, goal, (tile) => tile === seal || level.terrainAt(tile) !== SEAL);
  };
}
