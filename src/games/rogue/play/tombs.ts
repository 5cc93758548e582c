// What a tomb holds and what it costs, as a card for whoever stands before it or in it.
import { type Point, samePoint, stepsApart } from "../../../engine/grid.js";
import { leastBy } from "../../../engine/math.js";
import { capitalized, counted } from "../../../engine/text.js";
import { tileOf } from "../frame/reading.js";
import type { CreatureView, FloorItemView, ItemFacts, RogueView, TombView } from "../frame/view.js";
import { nameWithCount } from "../frame/wording/items.js";
import { threatsIn } from "./sightings.js";

const NEAR_STEPS = 3;

/** Guards that are alike. */
export interface GuardRow {
  readonly guard: CreatureView;
  readonly count: number;
  readonly name: string;
  /** The figures are of each one. */
  readonly damage: number;
  readonly blows: number;
  readonly xp: number;
}

export interface TombCard {
  readonly tomb: TombView;
  readonly title: string;
  readonly hint: string;
  readonly guards: readonly GuardRow[];
  readonly prizes: readonly { readonly item: FloorItemView; readonly text: string }[];
  /** The wrath of the seal, and what raises the guards. */
  readonly price: string;
}

/** The tomb whose seal the player is near or in line with, or that they have entered. None in a fight. */
export function tombAtHand(view: RogueView): TombView | undefined {
  const { player } = view;
  const isLit = (at: Point): boolean => view.visible.includes(tileOf(at));
  const stepsTo = (at: Point): number => stepsApart(player, at);
  const isAtHand = (tomb: TombView): boolean => {
    const isFaced = tomb.x === player.x || tomb.y === player.y || stepsTo(tomb) <= NEAR_STEPS;
    const isEntered = !tomb.sealed && [...tomb.prizes, ...tomb.guards].some(isLit);
    return (isLit(tomb) && isFaced) || isEntered;
  };
  return threatsIn(view).length > 0 ? undefined : leastBy(view.tombs.filter(isAtHand), stepsTo);
}

/** The tomb that picking up here would rob. */
export function tombUnderfoot({ tombs, player }: RogueView): TombView | undefined {
  return tombs.find(({ prizes }) => prizes.some((prize) => samePoint(prize, player)));
}

export function tombCard(view: RogueView, tomb: TombView): TombCard {
  const seal = `The seal costs ${tomb.wrath} wrath (${view.wrath} → ${view.wrath + tomb.wrath}).`;
  return {
    tomb,
    title: capitalized(tomb.name),
    hint: tomb.description,
    guards: guardRows(tomb),
    prizes: tomb.prizes.map((item) => ({ item, text: describePrize(item) })),
    price: [...(tomb.sealed ? [seal] : []), describeRising(tomb)].join(" "),
  };
}

export function describeRising({ guards, prizes }: TombView): string {
  const [first] = guards;
  if (!first) {
    return "Nothing guards it.";
  }
  const who = guards.length > 1 ? `${counted(guards.length, "guard")} rise` : "guard rises";
  return `The ${who} when you take ${prizes.length > 1 ? "a" : "the"} prize.`;
}

/** All that follows its name. A treasure's rule states its worth and its curse. */
export function describePrize({ rule }: ItemFacts): string {
  return rule || "It has no use.";
}

export function guardRows({ guards }: TombView): GuardRow[] {
  const alike = new Map<string, GuardRow>();
  for (const guard of guards) {
    const { name, hp, damageToYou, damageFromYou, xp } = guard;
    const key = [name, hp, damageToYou].join();
    const count = (alike.get(key)?.count ?? 0) + 1;
    const blows = Math.ceil(hp / Math.max(1, damageFromYou));
    const row = { guard, count, name: nameWithCount({ name, count }) };
    alike.set(key, { ...row, damage: damageToYou, blows, xp });
  }
  return [...alike.values()];
}
