// The powers that a rune's row may name, and the runes that the player knows.
import { NONE } from "../../../../engine/freeze.js";
import { rowOf } from "../../../../engine/game.js";
import { memoByIdentity } from "../../../../engine/memo.js";
import type { RuneFacts } from "../../frame/view.js";
import type { KnownRune, RunePower } from "../plans/plan.js";
import type { Rune } from "../state.js";
import type { Content, RogueWorld } from "../world.js";
import { BLOOD } from "./blood.js";
import { RECHARGES } from "./charges.js";
import { SHADE } from "./shade.js";
import { STONE } from "./stone.js";
import { WIND } from "./wind.js";

export const RUNE_POWERS = { ...WIND, ...STONE, ...BLOOD, ...SHADE };

export type RunePowerName = keyof typeof RUNE_POWERS;

function powerOf(name: string): RunePower {
  return rowOf<RunePower>(RUNE_POWERS, name);
}

function usageOf({ aim, invoke }: RunePower): RuneFacts["use"] {
  if (aim) {
    return "aimed";
  }
  return invoke ? "invoked" : "passive";
}

const knownByList = new WeakMap<readonly Rune[], readonly KnownRune[]>();

/** In the order learned, which is the order in which they go off. */
export function knownRunes({ setup, state: { player } }: RogueWorld): readonly KnownRune[] {
  if (player.runes.length === 0) {
    return NONE;
  }
  let known = knownByList.get(player.runes);
  if (!known) {
    known = player.runes.map((rune) => {
      const row = rowOf(setup.content.runes, rune.type);
      return { rune, row, power: powerOf(row.power), needsCharge: row.charges > 0 };
    });
    knownByList.set(player.runes, known);
  }
  return known;
}

const factsByType = memoByIdentity((runes: Content["runes"]) => {
  const facts = Object.entries(runes).map(([type, row]): [string, RuneFacts] => {
    const { name, description, family, power, charges, recharge } = row;
    const { rule } = powerOf(power);
    const use = usageOf(powerOf(power));
    const fullRule = charges > 0 ? `${rule} ${rowOf(RECHARGES, recharge).rule}` : rule;
    const maxCharges = charges;
    const known = {
      type,
      name,
      description,
      family,
      rule: fullRule,
      power,
      recharge,
      use,
      maxCharges,
    };
    return [type, Object.freeze(known)];
  });
  return Object.fromEntries(facts);
});

export function runeFacts(content: Content, type: string): RuneFacts {
  return rowOf(factsByType(content.runes), type);
}
