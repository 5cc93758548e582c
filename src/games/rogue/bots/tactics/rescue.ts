// Consumables and shrines, for when things go badly.
import { stepsApart } from "../../../../engine/grid.js";
import { type Effect, FIRE, worthOf } from "../../frame/rulebook.js";
import { SHRINE } from "../../frame/terrain.js";
import type { StackView } from "../../frame/view.js";
import { healingOver } from "../appraisal.js";
import { exposureAt } from "../choices.js";
import { costOfFight, diesToNextAttack, harmAt } from "../estimates.js";
import type { Outlook } from "../outlook.js";
import { canWalk, type Situation, type Tactic, use, useOneOf } from "../situation.js";
import { attacks } from "./fight.js";
import { isWeary } from "./rest.js";
import { sacrifice } from "./treasure.js";

/** A fight that would take this share of the hp left is too close, since others may join it. */
const TOO_CLOSE = 0.9;

/** Shares of the hp left that make a fight worth avoiding, and of max hp that make any so. */
const HARD_FIGHT = 0.55;
const FAILING = 0.3;

/** No fight that is being won goes this many turns without a kill. */
const DEADLOCK_TURNS = 120;
/** By then every item has been tried, and any blow. */
const HOPELESS_TURNS = 500;

/** A healer, or a giant behind a door, can keep a fight going for ever, while the wrath grows. */
export const breakDeadlock: Tactic = (situation) => {
  const { view, hunters, memory, trip } = situation;
  const { kills } = view.player;
  if (hunters.length === 0) {
    return undefined;
  }
  if (memory.deadlock?.kills !== kills) {
    memory.deadlock = { kills, turns: 0 };
  }
  memory.deadlock.turns++;
  if (memory.deadlock.turns < DEADLOCK_TURNS) {
    return undefined;
  }
  if (memory.deadlock.turns >= HOPELESS_TURNS && trip.isLate) {
    // Otherwise it would turn round again as soon as they were out of sight.
    trip.isHomeward = true;
    return runForTheStairs(situation) ?? "wait";
  }
  const item = useOneOf(view, ["fury", "haste", "fear", "teleport", "recall", "vanish"]);
  if (item) {
    memory.deadlock.turns = DEADLOCK_TURNS / 2;
  }
  return item ?? attacks(situation)[0]?.command;
};

/** Through whatever stands in the way, raised shields too. */
function runForTheStairs(situation: Situation): string | undefined {
  const { here, level, navigator } = situation;
  if (here === level.up) {
    return "up";
  }
  return level.up !== undefined && canWalk(situation)
    ? navigator.toward(here, [level.up])
    : undefined;
}

/** When this turn's blows would kill: whatever stops them, the cheapest first. */
export const cheatDeath: Tactic = (situation) => {
  const { view, here, threats, level } = situation;
  const { player } = view;
  const harm = harmAt(player, threats);
  if (harm < player.hp) {
    return undefined;
  }
  const kill = attacks(situation).find(({ foe }) => {
    return diesToNextAttack(foe) && harm - harmAt(player, [foe]) < player.hp;
  });
  const prayer = level.terrainAt(here) === SHRINE ? "pray" : undefined;
  const ways: Effect[] = ["thunder", "fear", "teleport", "vanish"];
  return (
    kill?.command ??
    prayer ??
    use(bestDose(view, harm, true)) ??
    useOneOf(view, here === level.up ? ways : [...ways, "recall"]) ??
    sacrifice(situation) ??
    use(bestDose(view, harm - player.hp, true))
  );
};

/** When the fight would be lost as things stand, spends what can turn it while there is time. */
export const turnTheFight: Tactic = (situation) => {
  const { view, hunters } = situation;
  const { player } = view;
  const isJoined = hunters.some((foe) => foe.mood === "hunting" && stepsApart(foe, player) <= 2);
  const cost = isJoined ? costOfFight(player, hunters, exposureAt(situation, situation.here)) : 0;
  if (cost < player.hp * TOO_CLOSE) {
    return undefined;
  }
  const harm = harmAt(player, hunters);
  const dose = bestDose(view, harm, false);
  // It leaves while it has the hp to meet whatever is at the other end.
  const isHopeless = cost > player.hp + healingOver(view, harm) && player.hp <= 3 * harm;
  const wayOut = isHopeless ? useOneOf(view, ["teleport", "vanish", "fear"]) : undefined;
  return useOneOf(view, helpfulNow(situation)) ?? use(dose) ?? wayOut;
};

function helpfulNow({ view: { player }, hunters }: Situation): Effect[] {
  const { furious, warded, hasted, mending, withered } = player.conditions;
  const wouldBurn = hunters.some((foe) => {
    return stepsApart(foe, player) <= FIRE.steps && foe.hp * 2 > foe.maxHp;
  });
  const choices: readonly (readonly [Effect, boolean])[] = [
    ["fire", wouldBurn],
    ["ward", !warded],
    ["haste", !hasted],
    ["fury", !furious],
    ["thunder", true],
    ["mend", !mending && !withered && isWeary(player)],
  ];
  return choices.filter(([, helps]) => helps).map(([effect]) => effect);
}

/** Between fights a dose costs no blow, so small ones are drunk when another fight is near. */
export const healBeforeFight: Tactic = ({ view, hunters, threats }) => {
  const { player } = view;
  if (hunters.length === 0 || harmAt(player, threats) > 0) {
    return undefined;
  }
  const isLow = costOfFight(player, hunters, 0.5) > player.hp * 0.75;
  return isLow ? use(bestDose(view, 0, false)) : undefined;
};

/** On the climb a rest only lets more hunters rise, and what is kept to the end is wasted. */
export const healOnTheWay: Tactic = ({ view, trip }) => {
  const isHurried = trip.isLate || (trip.isHomeward && view.depth < view.deepest);
  if (!isHurried || !isWeary(view.player) || view.player.conditions.mending) {
    return undefined;
  }
  return useOneOf(view, ["mend"]) ?? use(bestDose(view, 0, false));
};

/** On the climb nothing is gained by a hard fight, so what avoids one is spent on it. */
export const slipThrough: Tactic = ({ view, hunters, trip }) => {
  const { player } = view;
  if (!trip.isHomeward || !view.hunted || player.conditions.unseen) {
    return undefined;
  }
  const isNear = hunters.some((foe) => foe.mood === "hunting" && stepsApart(foe, player) <= 2);
  const isHard = isNear && costOfFight(player, hunters) > player.hp * HARD_FIGHT;
  const isFailing = hunters.length === 0 && player.hp < player.maxHp * FAILING;
  return isHard || isFailing ? useOneOf(view, ["recall", "vanish", "fear"]) : undefined;
};

/** What lowers the wrath does the same whenever it is used, and so is used before it can be stolen. */
export const calmTheBarrow: Tactic = ({ view }) => {
  return view.deepest > 1 ? useOneOf(view, ["calm"]) : undefined;
};

/** Of the doses that would heal more than `least`: the one that heals most, with the least waste. */
function bestDose(view: Outlook, least: number, mayWaste: boolean): StackView | undefined {
  const { hp, maxHp, conditions } = view.player;
  const wounds = maxHp - hp;
  const healed = ({ heals = 0 }: StackView): number => Math.min(heals, wounds);
  const [dose] = view.inventory
    .filter((stack) => !conditions.withered && healed(stack) > least)
    .filter((stack) => mayWaste || worthOf(stack) <= wounds)
    .sort((a, b) => healed(b) - healed(a) || worthOf(a) - worthOf(b));
  return dose;
}
