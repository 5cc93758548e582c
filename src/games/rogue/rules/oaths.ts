// The ladder of oaths, from the first that is sworn. Each holds for the whole game.
import { rowOf } from "../../../engine/game.js";
import { shareOf } from "../../../engine/math.js";
import type { OathView } from "../frame/view.js";
import { tell } from "./events.js";
import { stepsToPlayer } from "./occupancy.js";
import { isImmune } from "./player.js";
import { setHunting } from "./treasure/curses.js";
import type { Power } from "./world.js";
import { stir } from "./wrath.js";

export const ECHOES = { steps: 25, trail: 30 };
export const DUSK_RADIUS = 4;
export const SACRIFICE_PERCENT = 5;
export const SCARS_PERCENT = 80;
export const TITHE_TURNS = 100;

type Oath = Power & { readonly name: string };

export const OATHS = {
  echoes: {
    name: "Echoes",
    rule: `After a robbery, each roaming foe within ${ECHOES.steps} steps hunts you.`,
    onRobbery: (world) =>
      setHunting(world, ECHOES.trail, (foe) => stepsToPlayer(world, foe) <= ECHOES.steps),
  },
  unrest: {
    name: "Unrest",
    rule: "One guard of each tomb is undying, unless it is a king.",
    guardTraits: "undying",
  },
  want: {
    name: "Want",
    rule: "Only elites drop loot. A robber still drops what it stole.",
    bans: "loot",
  },
  dusk: {
    name: "Dusk",
    rule: `On the climb, your light reaches only ${DUSK_RADIUS} tiles.`,
    lightRadius(radius, world) {
      const isDark = world.state.level.depth < world.state.deepest && !isImmune(world, "darkness");
      return isDark ? Math.min(radius, DUSK_RADIUS) : radius;
    },
  },
  ebb: {
    name: "Ebb",
    rule: "Each flight of stairs empties your runes of their charges.",
    onStairs({ state, cache }) {
      for (const rune of state.player.runes) {
        rune.charges = 0;
      }
      cache.runes = null;
    },
  },
  hounds: {
    name: "Hounds",
    rule: "Whatever rises out of sight is fast.",
    risenTraits: "fast",
  },
  scars: {
    name: "Scars",
    rule: `Rest and regeneration stop at ${SCARS_PERCENT}% of your max hp.`,
    restLimit: SCARS_PERCENT,
  },
  pride: {
    name: "Pride",
    rule: "A foe that is unhurt adds a blow to each plain strike.",
    foeBlows: (blows, _world, { hp, maxHp }) => (hp === maxHp ? blows + 1 : blows),
  },
  sacrifice: {
    name: "Sacrifice",
    rule: `To learn a rune takes ${SACRIFICE_PERCENT}% of your max hp, for good.`,
    onLearn(world) {
      const { player } = world.state;
      const maxHpLost = Math.min(player.maxHp - 1, shareOf(player.maxHp, SACRIFICE_PERCENT));
      player.maxHp -= maxHpLost;
      player.hp = Math.min(player.hp, player.maxHp);
      tell(world, { type: "sacrifice", maxHpLost });
    },
  },
  tithe: {
    name: "Tithe",
    rule: `Each item that you use up counts as ${TITHE_TURNS} turns toward the wrath.`,
    onUse: (world) => stir(world, TITHE_TURNS),
  },
} satisfies Record<string, Oath>;

export const OATH_IDS: readonly string[] = Object.keys(OATHS);

/** The first so many, and the one that is sworn out of its turn. */
export function oathsSworn(count: number, hardship?: string): string[] {
  return OATH_IDS.filter((id, index) => index < count || id === hardship);
}

export function oathView(id: string): OathView {
  const { name, rule } = rowOf<Oath>(OATHS, id);
  return { id, name, rule };
}
