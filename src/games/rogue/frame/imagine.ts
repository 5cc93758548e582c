// What a view must hold for a world to be imagined from it, and the content that this world has.
import * as v from "valibot";
import { thaw } from "../../../engine/codec.js";
import { freeze } from "../../../engine/freeze.js";
import type { Recipe } from "../../../engine/game.js";
import { memoByText } from "../../../engine/memo.js";
import { COUNT } from "../../../engine/save.js";
import { CONTENT } from "../content/index.js";
import { withBuiltInTrial } from "../content/trials/built-in.js";
import { TRIALS } from "../content/trials/index.js";
import { OATH_IDS } from "../rules/oaths.js";
import type { Rogue } from "../types.js";
import { CONDITION_NAMES } from "./conditions.js";
import { GRID } from "./terrain.js";
import type { RogueView } from "./view.js";

export { imagineWorld } from "../rules/imagine/world.js";

/** Items pile up, so there may be more of them than tiles. */
const MOST_ITEMS = 100_000;

const WHOLE = v.pipe(v.number(), v.safeInteger());
const POSITIVE = v.pipe(WHOLE, v.minValue(1));
const PLACE = {
  x: v.pipe(COUNT, v.maxValue(GRID.width - 1)),
  y: v.pipe(COUNT, v.maxValue(GRID.height - 1)),
};
const FIGHTER = { ...PLACE, hp: POSITIVE, maxHp: POSITIVE, xp: COUNT };

function listOf(entry: v.GenericSchema, most = GRID.size): v.GenericSchema {
  // The length comes first, so that nothing is read whole in order to refuse it.
  return v.pipe(
    v.custom<unknown[]>((list) => Array.isArray(list) && list.length <= most),
    v.array(entry),
  );
}

const CREATURE = v.object({
  ...FIGHTER,
  id: COUNT,
  name: v.string(),
  attack: WHOLE,
  defense: WHOLE,
  braced: v.boolean(),
  intent: v.optional(v.object({ tiles: listOf(v.object(PLACE)) })),
  king: v.optional(v.object({ phase: POSITIVE })),
});

/** The rules work out the rest again, and it is compared with theirs. */
export const IMAGINABLE_VIEW = v.object({
  depth: POSITIVE,
  deepest: POSITIVE,
  wrath: WHOLE,
  turnsToWrath: POSITIVE,
  climbTurns: COUNT,
  stepsToExit: v.nullable(COUNT),
  gloating: COUNT,
  lightRadius: COUNT,
  player: v.object({
    ...FIGHTER,
    baseAttack: WHOLE,
    baseDefense: WHOLE,
    level: POSITIVE,
    kills: COUNT,
    nextGain: v.nullable(v.picklist(["attack", "defense"])),
    conditions: v.record(v.picklist(CONDITION_NAMES), POSITIVE),
  }),
  map: v.pipe(
    listOf(v.pipe(v.string(), v.length(GRID.width), v.regex(/^[ #.<>+"~:^_=&;]*$/))),
    v.check((rows) => (rows as unknown[]).length === GRID.height),
  ),
  visible: listOf(v.number()),
  creatures: listOf(CREATURE),
  items: listOf(v.object(PLACE), MOST_ITEMS),
  inventory: listOf(
    v.object({ slot: POSITIVE, count: POSITIVE, equipped: v.boolean() }),
    MOST_ITEMS,
  ),
  tombs: listOf(v.object({ ...PLACE, guards: listOf(CREATURE), prizes: listOf(v.object(PLACE)) })),
  runes: listOf(v.object({ charges: COUNT })),
  pursuers: listOf(v.object({ stepsBehind: COUNT })),
  trial: v.nullable(v.object({ left: v.pipe(COUNT, v.maxValue(MOST_ITEMS)) })),
});

const contentOfTrial = memoByText((id) => freeze(withBuiltInTrial(CONTENT, id)));

/** The hero and the oaths are the view's. `files` is a recipe with the content or the trial of its game. */
export function recipeFor(
  view: RogueView,
  rulesVersion: number,
  files?: Recipe<Rogue>,
): Recipe<Rogue> {
  const sworn = view.oaths.map(({ id }) => id);
  const oaths = sworn.filter((id, index) => id === OATH_IDS[index]).length;
  const hardship = sworn[oaths];
  const terms = view.trial ? {} : { hero: view.hero.id, oaths, ...(hardship && { hardship }) };
  if (files) {
    const { hero: _hero, oaths: _oaths, hardship: _hardship, ...others } = thaw(files.options);
    const content = Object.isFrozen(files.content) ? files.content : freeze(thaw(files.content));
    return { game: "rogue", rulesVersion, options: { ...others, ...terms, depth: 1 }, content };
  }
  const trialName = Object.keys(TRIALS).find((id) => TRIALS[id]?.name === view.trial?.name);
  const options = { ...terms, depth: 1, ...(trialName && { trialName }) };
  return {
    game: "rogue",
    rulesVersion,
    options,
    content: trialName ? contentOfTrial(trialName) : CONTENT,
  };
}
