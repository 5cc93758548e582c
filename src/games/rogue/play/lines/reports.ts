// What line mode says on request. None of it takes a turn.
import { capitalized, counted, withCommas } from "../../../../engine/text.js";
import { CONDITIONS } from "../../frame/conditions.js";
import { GRID } from "../../frame/terrain.js";
import type { Moment, RogueView } from "../../frame/view.js";
import { examineTerrain } from "../../frame/wording/examine.js";
import { nearestFirst } from "../../frame/wording/places.js";
import { describePursuer } from "../../frame/wording/pursuit.js";
import { describeCharges } from "../../frame/wording/runestones.js";
import { describeClimb, describeStake } from "../../frame/wording/stakes.js";
import { summarizeTerms } from "../../frame/wording/terms.js";
import { describePrice } from "../../frame/wording/tombs.js";
import { describeTask, describeTrial } from "../../frame/wording/trials.js";
import type { Content } from "../../types.js";
import { describeRestPrice } from "../errands/rest.js";
import { safeRoute } from "../errands/routes.js";
import type { Surroundings } from "../errands/surroundings.js";
import { conditionsOn, describeHunt } from "../hero.js";
import { locateItem } from "../sightings.js";

export function describeStatus({ view, turn }: Moment): string[] {
  const { player, trial } = view;
  const hunt = view.hunted ? ` ${describeHunt(view)}.` : "";
  const conditions = conditionsOn(view).map(({ condition, turns }) => {
    return `${capitalized(condition)} for ${counted(turns, "turn")}: ${CONDITIONS[condition].rule}.`;
  });
  const runes = view.runes.map((rune) =>
    [rune.name, describeCharges(rune)].filter(Boolean).join(", "),
  );
  const cursed = view.inventory.filter(({ curse }) => curse !== undefined);
  const figures = `attack ${player.attack}, defense ${player.defense}`;
  return [
    `${player.hp} of ${player.maxHp} hp, ${figures}.${hunt}`,
    ...summarizeTerms(view),
    ...conditions,
    ...view.pursuers.map(describePursuer),
    ...(runes.length > 0 ? [`Runes: ${runes.join("; ")}.`] : []),
    ...cursed.map(({ name, rule }) => `${capitalized(name)}. ${rule}`),
    ...(trial
      ? [`Turn ${turn}. ${describeTask(trial)}.`, ...describeTrial(trial)]
      : describeDelve(view)),
  ];
}

function describeDelve(view: RogueView): string[] {
  const { player, stepsToExit } = view;
  const gain = player.nextGain ? `, and adds ${player.nextGain}` : "";
  const exit = stepsToExit === null ? "by no known way" : `${counted(stepsToExit, "step")} away`;
  return [
    `${describeStake(view)} Level ${player.level}. The next is at ${withCommas(player.nextLevelXp)} experience${gain}.`,
    `Depth ${view.depth}. The exit is ${exit}.`,
    `Wrath ${view.wrath}, and it grows in ${counted(view.turnsToWrath, "turn")}.`,
    ...describeRestPrice(view),
  ];
}

/** All that the player has seen on this level, in sight or not. */
export function describeItems(view: RogueView): string[] {
  const lines = nearestFirst(view.player, view.items).map((item) => {
    return [capitalized(locateItem(view, item)), ...describePrice(view, item)].join(" ");
  });
  return lines.length > 0 ? lines : ["You know of no item on this level."];
}

export function describeStairs(here: Surroundings, content: Content): string[] {
  // Both stairs tell of the climb, and once is enough.
  const climb = describeClimb(here.view, content);
  const ways = here.view.trial ? (["up"] as const) : (["down", "up"] as const);
  const lines = ways.map((way) => {
    const stairs = here.level[way];
    if (stairs === undefined) {
      return here.view.trial
        ? "This trial has no stairs."
        : `You have not found the stairs ${way} yet.`;
    }
    const [where, ...stakes] = examineTerrain(here.view, content, GRID.pointOf(stairs));
    const route = safeRoute(here, (tile) => tile === stairs);
    const walk = route ? [`A walk of ${counted(route.length, "step")}.`] : [];
    return [where, ...walk, ...stakes.filter((line) => line !== climb)].join(" ");
  });
  return here.view.trial ? lines : [...lines, climb];
}
