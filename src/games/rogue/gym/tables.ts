// The columns of barrow/Rogue-v1. A new one goes at the end of its list, and none ever moves.
import { unfrozen } from "../../../engine/freeze.js";
import type { Frame } from "../../../engine/game.js";
import type { Point } from "../../../engine/grid.js";
import { eventTypesOf } from "../../../kit/gym/encoding.js";
import { AS_IS, type FigureColumn, flag, share, type Table } from "../../../kit/gym/table.js";
import { Vocabulary } from "../../../kit/gym/vocabulary.js";
import type { Condition } from "../frame/conditions.js";
import { marks } from "../frame/reading.js";
import { GRID } from "../frame/terrain.js";
import type {
  CreatureView,
  MoveView,
  RogueView,
  RuneFacts,
  RuneView,
  StackView,
  TombView,
} from "../frame/view.js";
import type { Rogue } from "../types.js";
import { ACTIONS, OFFER_ROWS } from "./actions.js";
import { moodOf } from "./grids.js";
import type { Find, Landmark } from "./scenery.js";
import { PACK_ROWS, RUNE_ROWS } from "./shelves.js";
import * as words from "./vocabulary.js";

type Figures<Thing> = FigureColumn<Thing, RogueView>[];

/** The way from the player to a thing. */
const WAY: Figures<Point> = [
  ["dx", 4, ({ x }, { player }) => x - player.x],
  ["dy", 4, ({ y }, { player }) => y - player.y],
];

/** What the announced attacks would take from a player who stayed put. */
function markedDamage({ creatures, player }: RogueView): number {
  let damage = 0;
  for (const { intent } of unfrozen(creatures)) {
    if (intent && marks(intent, player)) {
      damage += intent.damage;
    }
  }
  return damage;
}

function stepsBehind({ pursuers }: RogueView): number {
  return pursuers.length > 0 ? Math.min(...pursuers.map((king) => king.stepsBehind)) : 0;
}

export const PLAYER: Table<Frame<Rogue>, RogueView> = {
  name: "player",
  idWidth: 16,
  figureWidth: 40,
  ids: [
    ["next_gain", words.GAINS, ({ view }) => view.player.nextGain],
    ["king_below", words.CREATURES, ({ view }) => view.kingBelow?.type],
    ["pursuer", words.CREATURES, ({ view }) => view.pursuers[0]?.type],
    ["events", words.EVENTS, eventTypesOf, 10],
  ],
  figures: [
    ["hp_share", AS_IS, (_, view) => share(view.player.hp, view.player.maxHp)],
    ["hp", 50, (_, view) => view.player.hp],
    ["max_hp", 50, (_, view) => view.player.maxHp],
    ["attack", 10, (_, view) => view.player.attack],
    ["defense", 10, (_, view) => view.player.defense],
    ["base_attack", 10, (_, view) => view.player.baseAttack],
    ["base_defense", 10, (_, view) => view.player.baseDefense],
    ["level", 10, (_, view) => view.player.level],
    ["xp", 100, (_, view) => view.player.xp],
    ["xp_to_level", 20, (_, view) => view.player.nextLevelXp - view.player.xp],
    ["stake", 100, (_, view) => view.stake],
    ["depth", 4, (_, view) => view.depth],
    ["deepest", 4, (_, view) => view.deepest],
    ["x_share", AS_IS, (_, view) => share(view.player.x, GRID.width - 1)],
    ["y_share", AS_IS, (_, view) => share(view.player.y, GRID.height - 1)],
    ["turn", 1000, ({ turn }) => turn],
    ["odd_turn", AS_IS, ({ turn }) => turn % 2],
    ["wrath", 10, (_, view) => view.wrath],
    ["wrath_depth", 4, (_, view) => view.wrathDepth],
    ["rest_wrath", 2, (_, view) => view.restWrath],
    ["turns_to_wrath", 100, (_, view) => view.turnsToWrath],
    ["exit_known", AS_IS, (_, view) => flag(view.stepsToExit !== null)],
    ["steps_to_exit", 50, (_, view) => view.stepsToExit ?? 0],
    ["hunted", AS_IS, (_, view) => flag(view.hunted)],
    ["gloating", 2, (_, view) => view.gloating],
    ["light_radius", 8, (_, view) => view.lightRadius],
    ["marked_share", AS_IS, (_, view) => share(markedDamage(view), view.player.hp)],
    ["pursuers", 1, (_, view) => view.pursuers.length],
    ["pursuer_steps", 20, (_, view) => stepsBehind(view)],
  ],
};

/** What seldom changes. */
export const GAME: Table<Frame<Rogue>, RogueView> = {
  name: "game",
  idWidth: 20,
  figureWidth: 8,
  ids: [
    ["hero", words.HERO_POWERS, ({ view }) => view.hero.power],
    ["style", words.STYLES, ({ view }) => view.style],
    ["goal", words.GOALS, ({ view }) => view.trial?.goal],
    ["oaths", words.OATHS, ({ view }) => view.oaths.map(({ id }) => id), 12],
  ],
  figures: [
    ["trial_left", 2, ({ view }) => view.trial?.left ?? 0],
    ["trial_par", 10, ({ view }) => view.trial?.par ?? 0],
    ["trial_turns_left", 10, ({ view, turn }) => (view.trial?.turns ?? turn) - turn],
  ],
};

/** Each has a row of its own, in the order of the vocabulary. */
export const CONDITION: Table<Condition, RogueView> = {
  name: "condition",
  rows: words.CONDITIONS.size - 2,
  idWidth: 1,
  figureWidth: 1,
  ids: [["type", words.CONDITIONS, (name) => name]],
  figures: [["turns", 5, (name, { player }) => player.conditions[name] ?? 0]],
};

export const LANDMARK: Table<Landmark, RogueView> = {
  name: "landmark",
  rows: 6,
  idWidth: 1,
  figureWidth: 2,
  ids: [["type", words.TERRAIN, ({ type }) => type]],
  figures: WAY,
};

export const CREATURE: Table<CreatureView, RogueView> = {
  name: "creature",
  rows: 12,
  idWidth: 16,
  figureWidth: 24,
  ids: [
    ["type", words.CREATURES, ({ type }) => type],
    ["mood", words.MOODS, moodOf],
    ["intent", words.INTENTS, ({ intent }) => intent?.type],
    ["traits", words.TRAITS, ({ traits }) => traits, 10],
  ],
  figures: [
    ...WAY,
    ["hp_share", AS_IS, ({ hp, maxHp }) => share(hp, maxHp)],
    ["hp", 50, ({ hp }) => hp],
    ["attack", 10, ({ attack }) => attack],
    ["defense", 10, ({ defense }) => defense],
    ["xp", 20, ({ xp }) => xp],
    ["deals_share", AS_IS, ({ damageToYou }, { player }) => share(damageToYou, player.hp)],
    ["takes_share", AS_IS, ({ damageFromYou, hp }) => share(damageFromYou, hp)],
    ["blows_from_you", 1, ({ blowsFromYou }) => blowsFromYou],
    ["intent_share", AS_IS, ({ intent }, { player }) => share(intent?.damage ?? 0, player.hp)],
    ["hostile", AS_IS, ({ hostile }) => flag(hostile)],
    ["hunting", AS_IS, ({ hunting }) => flag(hunting)],
    ["elite", AS_IS, ({ elite }) => flag(elite)],
    ["braced", AS_IS, ({ braced }) => flag(braced)],
    ["phase", 2, ({ king }) => king?.phase ?? 0],
    ["phases", 2, ({ king }) => king?.phases.length ?? 0],
  ],
};

const ITEM_IDS: Table<Find | StackView, RogueView>["ids"] = [
  ["type", words.ITEMS, ({ type }) => type],
  ["kind", words.ITEM_KINDS, ({ kind }) => kind],
  ["effect", words.EFFECTS, ({ effect }) => effect],
  ["curse", words.CURSES, ({ curse }) => curse],
  ["traits", words.GEAR_TRAITS, ({ traits }) => traits, 2],
];

const ITEM_FIGURES: Figures<Find | StackView> = [
  ["strength", 10, ({ attack, defense }) => attack ?? defense ?? 0],
  ["heals", 50, ({ heals }) => heals ?? 0],
  ["worth", 100, ({ worth }) => worth ?? 0],
];

export const ITEM: Table<Find, RogueView> = {
  name: "item",
  rows: 12,
  idWidth: 8,
  figureWidth: 10,
  ids: [...ITEM_IDS, ["price", words.PRICES, ({ price }) => price]],
  figures: [
    ...WAY,
    ...ITEM_FIGURES,
    ["breathing", AS_IS, ({ isBreathing }) => flag(isBreathing)],
    ["wrath", 2, ({ wrath }) => wrath ?? 0],
  ],
};

export const PACK: Table<StackView, RogueView> = {
  name: "pack",
  rows: PACK_ROWS,
  idWidth: 8,
  figureWidth: 6,
  ids: ITEM_IDS,
  figures: [
    ...ITEM_FIGURES,
    ["count", 2, ({ count }) => count],
    ["equipped", AS_IS, ({ equipped }) => flag(equipped)],
  ],
};

export const OFFER: Table<RuneFacts, RogueView> = {
  name: "offer",
  rows: OFFER_ROWS,
  idWidth: 4,
  figureWidth: 3,
  ids: [
    ["power", words.RUNE_POWERS, ({ power }) => power],
    ["use", words.RUNE_USES, ({ use }) => use],
    ["recharge", words.RECHARGES, ({ recharge }) => recharge],
  ],
  figures: [["max_charges", 1, ({ maxCharges }) => maxCharges]],
};

export const RUNE: Table<RuneView, RogueView> = {
  ...OFFER,
  name: "rune",
  rows: RUNE_ROWS,
  figures: [...OFFER.figures, ["charges", 1, ({ charges }) => charges]],
};

export const TOMB: Table<TombView, RogueView> = {
  name: "tomb",
  rows: 4,
  idWidth: 4,
  figureWidth: 8,
  ids: [
    ["type", words.TOMBS, ({ type }) => type],
    ["prize", words.ITEMS, ({ prizes }) => prizes[0]?.type],
  ],
  figures: [
    ...WAY,
    ["sealed", AS_IS, ({ sealed }) => flag(sealed)],
    ["wrath", 2, ({ wrath }) => wrath],
    ["guards", 2, ({ guards }) => guards.length],
    ["worth", 100, ({ prizes }) => prizes.reduce((sum, { worth = 0 }) => sum + worth, 0)],
  ],
};

/** What a rune would do if this action were taken. */
export interface Preview {
  readonly action: number;
  readonly move: MoveView;
}

function kills({ hits }: MoveView, { creatures }: RogueView): number {
  return hits.filter((hit) => creatures.some(({ id, hp }) => id === hit.id && hit.damage >= hp))
    .length;
}

/** So an id here is the action's number plus 2. */
const ACTION_IDS = new Vocabulary("action", 256, ACTIONS.join(" "));

export const PREVIEW: Table<Preview, RogueView> = {
  name: "preview",
  rows: 12,
  idWidth: 2,
  figureWidth: 8,
  ids: [["action", ACTION_IDS, ({ action }) => ACTIONS[action]]],
  figures: [
    ["dx", 4, ({ move }, { player }) => move.to.x - player.x],
    ["dy", 4, ({ move }, { player }) => move.to.y - player.y],
    ["hp_change", 10, ({ move }) => move.hpChange],
    ["hits", 1, ({ move }) => move.hits.length],
    ["damage", 10, ({ move }) => move.hits.reduce((sum, { damage }) => sum + damage, 0)],
    ["kills", 1, ({ move }, view) => kills(move, view)],
    ["dazed", 2, ({ move }) => move.hits.reduce((sum, { dazed }) => sum + dazed, 0)],
  ],
};
