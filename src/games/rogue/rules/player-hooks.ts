// All that can bend a rule for the player, under names that no two of these tables share.
import type { RogueView } from "../frame/view.js";
import { HERO_POWERS } from "./heroes/powers.js";
import { createRegistry, PlayerHooks } from "./hooks.js";
import { GEAR_TRAITS } from "./items/powers.js";
import { OATHS } from "./oaths.js";
import { restedHp } from "./rest.js";
import { CURSES } from "./treasure/curses.js";
import type { Power, RogueWorld } from "./world.js";

type Hooks = Readonly<PlayerHooks<RogueWorld>>;

export const POWER_REGISTRY = createRegistry<Power, PlayerHooks<RogueWorld>>(
  { ...GEAR_TRAITS, ...CURSES, ...HERO_POWERS, ...OATHS },
  PlayerHooks,
);

/** An inventory belongs to one game, and so to one hero and one list of oaths. */
const hooksByInventory = new WeakMap<RogueView["inventory"], Hooks>();

/** What a frame's hero, oaths and curses come to. */
export function hooksIn({ hero, oaths, inventory }: RogueView): Hooks {
  let hooks = hooksByInventory.get(inventory);
  if (!hooks) {
    const curses = inventory.flatMap(({ curse }) => curse ?? []);
    hooks = POWER_REGISTRY.combine([hero.power, ...oaths.map(({ id }) => id), ...curses]);
    hooksByInventory.set(inventory, hooks);
  }
  return hooks;
}

/** The hp at which rest stops for the player of this frame. It is 0 for one who cannot rest. */
export function restedHpIn(view: RogueView): number {
  return restedHp(hooksIn(view), view.player.maxHp);
}
