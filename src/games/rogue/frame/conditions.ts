// What may lie on the player for some turns.
export const POISON_PERCENT = 2;
export const MENDING_PERCENT = 5;

export const CONDITIONS = {
  poisoned: {
    turns: 10,
    rule: `you lose ${POISON_PERCENT}% of your max hp a turn in place of regenerating, but never the last; healing or water ends it`,
  },
  withered: { turns: 5, rule: "no item can heal you" },
  stuck: { turns: 4, rule: "you cannot take a step, and your defense is halved" },
  mending: {
    turns: 15,
    rule: `you regain ${MENDING_PERCENT}% of your max hp a turn, even in a chase`,
  },
  warded: { turns: 12, rule: "your defense is half as high again" },
  furious: { turns: 10, rule: "each of your attacks is one blow more" },
  hasted: { turns: 14, rule: "creatures act half as often" },
  unseen: { turns: 25, rule: "no creature can see you, until you strike one" },
} as const;

export type Condition = keyof typeof CONDITIONS;

/** The turns that each has left. */
export type Conditions = Partial<Record<Condition, number>>;

export const CONDITION_NAMES = Object.keys(CONDITIONS) as readonly Condition[];

export function hasConditions(conditions: Readonly<Conditions>): boolean {
  // It is asked several times a turn, and this makes no list.
  for (const _ in conditions) {
    return true;
  }
  return false;
}

/** The harmful ones, which are worth waiting out even unhurt. */
export const AILMENTS: readonly Condition[] = ["poisoned", "withered", "stuck"];
