// The fight key: the plain thing to do about the foes at hand, if there is one that is safe.
import { DIRECTIONS, type Direction, stepFrom, stepsApart } from "../../../engine/grid.js";
import { DistanceMap } from "../../../engine/paths.js";
import { capitalized, counted } from "../../../engine/text.js";
import { MOVES } from "../frame/commands.js";
import { attacksLanding, dangerOf, duelAgainst } from "../frame/forecast.js";
import { KnownLevel } from "../frame/known-level.js";
import { struckByStep, tileOf } from "../frame/reading.js";
import { has } from "../frame/rulebook.js";
import { CHASM, GRID, SEAL } from "../frame/terrain.js";
import type { CreatureView, Moment, RogueView } from "../frame/view.js";
import { theCreature } from "../frame/wording/creatures.js";
import { answerTo, describeCost } from "../frame/wording/fights.js";
import { terrainIn } from "../frame/wording/places.js";
import { saidOf } from "../frame/wording/pronouns.js";
import { isThreat, threatsIn } from "./sightings.js";

/** A command to send, or why the player must decide for themselves. */
export type FightChoice = { readonly command: string } | { readonly reason: string };

interface Target {
  readonly foe: CreatureView;
  readonly direction: Direction;
}

/** Strikes the best foe in reach, or else waits for one that is coming. */
export function chooseInFight(moment: Moment): FightChoice {
  const inReach = targetsIn(moment.view);
  const target = bestOf(moment, inReach);
  const reason =
    whyDodge(moment, target) ??
    (target ? undefined : (whyOutreached(moment) ?? whyNoneComes(moment.view, inReach))) ??
    whyDeadly(moment, target) ??
    whyLosing(moment, target, inReach);
  return reason ? { reason } : { command: target ? MOVES[target.direction] : "wait" };
}

/** A sleeper is let lie while others are awake, and a kick off a wall is the player's own to choose. */
function targetsIn(view: RogueView): Target[] {
  const isCalm = threatsIn(view).length === 0 && !view.hunted;
  return DIRECTIONS.flatMap((direction) => {
    const next = stepFrom(view.player, direction);
    const foe = terrainIn(view, next) === "#" ? undefined : struckByStep(view, tileOf(next));
    return foe && (isThreat(foe) || (foe.hostile && isCalm)) ? [{ foe, direction }] : [];
  });
}

/** The blow that costs least this turn, and then the one that ends the most harm soonest. */
function bestOf(moment: Moment, targets: readonly Target[]): Target | undefined {
  const costOf = ({ direction }: Target): number => dangerOf(moment, direction).most;
  const urgencyOf = ({ foe }: Target): number => {
    return foe.damageToYou / Math.ceil(foe.hp / Math.max(1, foe.damageFromYou));
  };
  return targets
    .filter(({ foe }) => foe.intent?.type !== "guard")
    .sort((a, b) => costOf(a) - costOf(b) || urgencyOf(b) - urgencyOf(a))[0];
}

/** To slay whoever announced it is as good as a step aside. */
function whyDodge(moment: Moment, target: Target | undefined): string | undefined {
  const attack = attacksLanding(moment).find(({ foe }) => {
    const duel = foe === target?.foe ? duelAgainst(moment, foe) : undefined;
    return !(duel?.ending === "slain" && duel.turns === 1 && duel.hpLost === 0);
  });
  return (
    attack &&
    `You stand where ${theCreature(attack.foe)} will strike. ${answerTo(moment, attack.foe, attack.type)}`
  );
}

/** Such a foe has come as near as it needs to. */
function whyOutreached(moment: Moment): string | undefined {
  const { player } = moment.view;
  const foe = threatsIn(moment.view).find((it) => {
    const isInLine = it.x === player.x || it.y === player.y;
    return has(it, "reaching") && isInLine && stepsApart(it, player) === 2;
  });
  return foe && dangerOf(moment).most > 0
    ? `${capitalized(theCreature(foe))} reaches you from there. ${saidOf(foe, "Step up to it, or off its line.")}`
    : undefined;
}

function whyNoneComes(view: RogueView, inReach: readonly Target[]): string | undefined {
  const threats = threatsIn(view);
  const [nearest] = threats;
  if (view.gloating > 0) {
    return "Your hunters are gloating: this is your time to get away.";
  }
  // A wait with nobody on the trail would be a rest, and cost wrath.
  const isComing =
    view.hunted && (!nearest || inReach.length > 0 || comersIn(view, threats).length > 0);
  if (isComing) {
    return undefined;
  }
  if (!nearest) {
    return "No foe is beside you, and none is coming.";
  }
  const why = nearest.mood === "wandering" ? "has not noticed you" : "will not come to you";
  return `${capitalized(theCreature(nearest))} ${why}.`;
}

function comersIn(view: RogueView, threats: readonly CreatureView[]): CreatureView[] {
  const level = new KnownLevel();
  level.read(view.map);
  const hasWay = (foe: CreatureView): boolean => {
    const ways = new DistanceMap(GRID, (tile) => {
      const terrain = level.terrainAt(tile);
      return terrain === CHASM ? has(foe, "flying") : level.isOpen(tile) && terrain !== SEAL;
    });
    return Number.isFinite(ways.from(tileOf(view.player)).stepsTo(tileOf(foe)));
  };
  return threats.filter((foe) => {
    const keepsAway = has(foe, "rooted") || has(foe, "timid") || has(foe, "aloof");
    return foe.hunting && foe.mood !== "fleeing" && !keepsAway && hasWay(foe);
  });
}

function whyDeadly(moment: Moment, target: Target | undefined): string | undefined {
  const cost = dangerOf(moment, target?.direction);
  const { hp } = moment.view.player;
  return cost.most >= hp
    ? `To ${target ? "strike" : "wait"} could kill you: ${describeCost(cost)} damage, and you have ${hp} hp.`
    : undefined;
}

function whyLosing(
  moment: Moment,
  target: Target | undefined,
  inReach: readonly Target[],
): string | undefined {
  const { view } = moment;
  const engaged = inReach.map(({ foe }) => foe);
  const next = target?.foe ?? engaged[0] ?? comersIn(view, threatsIn(view))[0];
  if (!next) {
    return undefined;
  }
  const { ending, turns, attacks } = duelAgainst(moment, next);
  const name = theCreature(next);
  if (ending === "death" || ending === "close") {
    const fate = ending === "death" ? `die in ${counted(turns, "turn")}` : "might die";
    return `If you only trade blows with ${name}, you ${fate}.`;
  }
  if (target && ending === "endless" && attacks === undefined && next.mood !== "fleeing") {
    return `Blows alone will never slay ${name}.`;
  }
  const toll = engaged.reduce((sum, foe) => sum + duelAgainst(moment, foe).hpLost, 0);
  return engaged.length > 1 && toll >= view.player.hp
    ? `Together they would take ${toll} hp, and you have ${view.player.hp}.`
    : undefined;
}
