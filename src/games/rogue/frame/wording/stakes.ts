// What greed will cost, in words: the figures behind "one more level, or turn back now?".

import { counted, listed, withCommas } from "../../../../engine/text.js";
import { typicalFoe } from "../../rules/depth.js";
import { damageOf } from "../../rules/fight.js";
import { worstRisen } from "../../rules/forecast/climb.js";
import { chanceOnClimb, strengthOfRisen } from "../../rules/wrath.js";
import type { Content } from "../../types.js";
import { hooksIn } from "../rulebook.js";
import { SEAL_WRATH, TRAP_PERCENT } from "../terrain.js";
import type { Price, RogueView } from "../view.js";
import { describeKingBelow } from "./pursuit.js";
import { describeUnfinished } from "./trials.js";

/** Of a vault. A tomb states its own. */
export const PRICES: Readonly<Record<Price, string>> = {
  guard: "a fight with its sleeping guard",
  traps: `two traps, of ${TRAP_PERCENT}% of your max hp each`,
  seal: `a seal that adds ${SEAL_WRATH} to the barrow's wrath`,
};

/** What a typical foe of a depth would be to the player as they are now. */
interface Prospect {
  readonly damage: number;
  readonly blowsToSlay: number;
  readonly xp: number;
}

export function prospectAt({ player }: RogueView, content: Content, depth: number): Prospect {
  const foe = typicalFoe(content, depth);
  return {
    damage: damageOf(foe.attack, player.defense),
    blowsToSlay: Math.ceil(foe.hp / damageOf(player.attack, foe.defense)),
    xp: foe.xp,
  };
}

/** How much worse it gets by the stairs down. */
export function describeDescent(view: RogueView, content: Content): string[] {
  const depth = view.depth + 1;
  if (depth <= view.deepest) {
    return [`They lead back to depth ${depth}.`];
  }
  const here = prospectAt(view, content, view.depth);
  const below = prospectAt(view, content, depth);
  const figures = [
    `hits you for ${below.damage} (here ${here.damage})`,
    `takes ${counted(below.blowsToSlay, "blow")} (${here.blowsToSlay})`,
    `gives ${below.xp} experience (${here.xp})`,
  ];
  return [
    `On depth ${depth} a typical foe ${figures.join(", ")}.`,
    `The barrow's wrath goes from ${view.wrath} to ${view.wrath + 1}.`,
    ...(view.kingBelow ? describeKingBelow(view.kingBelow) : []),
  ];
}

/** What a climb from the stairs up would lead to. */
export function describeAscent(view: RogueView, content: Content): string[] {
  if (view.trial) {
    return [view.trial.left > 0 ? describeUnfinished(view.trial) : "Climb them to win the trial."];
  }
  return view.depth === 1
    ? [`Climb them, and the game ends with a score of ${withCommas(view.stake)}.`]
    : [describeClimb(view, content)];
}

/** What would be won by escaping now, and lost by dying. */
export function describeStake({ stake, player }: RogueView): string {
  const treasure = stake - player.xp;
  const share = treasure > 0 ? `, of which ${withCommas(treasure)} is treasure` : "";
  return `Score at stake: ${withCommas(stake)}${share}.`;
}

/** What the way out would hold, at so much wrath and from this depth. */
export function describeClimb(
  view: RogueView,
  content: Content,
  wrath = view.wrath,
  from = view.depth,
): string {
  const chance = chanceOnClimb(content, wrath, hooksIn(view).risingRate);
  const risen = worstRisen(view, content, strengthOfRisen(content, wrath, Math.max(1, from - 1)));
  // Nothing rises on the deepest level, and from the first there is no other to cross.
  if (chance === 0 || risen.length === 0 || Math.max(from, view.deepest) === 1) {
    return "On the climb, nothing will rise.";
  }
  const turns = Math.round((content.repopulation.every * 100 * 100) / chance);
  const worst = risen.map(({ name, damage }, index) => {
    return `${name} ${index === 0 ? "hits " : ""}for ${damage}`;
  });
  return `On the climb a hunter rises about every ${counted(turns, "turn")}. At worst: ${listed(worst)}.`;
}
