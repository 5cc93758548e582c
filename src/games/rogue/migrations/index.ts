// How saves and recordings of earlier rules come to today's.

import { thaw } from "../../../engine/codec.js";
import { freeze } from "../../../engine/freeze.js";
import type { Migration } from "../../../engine/game.js";
import { USUAL_HERO } from "../content/heroes.js";
import { CONTENT } from "../content/index.js";
import { withNamesakesApart } from "../content/namesakes.js";
import type { RogueView } from "../frame/view.js";
import { dailyDate, optionsFor, type RogueOptions } from "../options.js";
import { heroView } from "../rules/heroes/view.js";
import type { Level, RogueState } from "../rules/state.js";
import { strengthOfRisen } from "../rules/wrath.js";
import type { Content } from "../types.js";
import { CONTENT_1 } from "./content-1.js";

/** A level that was made before there were tombs stays as it was left. */
function withoutTombs(level: Level): Level {
  return { ...level, tombs: [], gloating: 0 };
}

export function viewFrom1(view: RogueView): RogueView {
  return {
    ...view,
    stake: view.player.xp,
    wrathDepth: strengthOfRisen(CONTENT_1, view.wrath, 1),
    restWrath: 0,
    gloating: 0,
    player: { ...view.player, nextGain: null },
    creatures: view.creatures.map((creature) => ({ ...creature, braced: false })),
    tombs: [],
    runes: [],
    runestone: null,
    moves: [],
    kingBelow: null,
    pursuers: [],
    hero: heroView(CONTENT, USUAL_HERO),
    oaths: [],
    trial: null,
  };
}

const FROM_1: Migration = {
  builtIn: CONTENT_1,
  setup({ options, content, seed }) {
    const game = { seed, options: options as RogueOptions };
    return {
      // A daily game had no hero or hardship of its own. With neither named, it stays daily.
      options: dailyDate(game) ? options : optionsFor(game, seed),
      content: withNamesakesApart(content as Content),
    };
  },
  state(stored) {
    const state = stored as RogueState;
    const left = Object.values(state.levelsLeft).map((it) => [it.depth, withoutTombs(thaw(it))]);
    return {
      ...state,
      hero: USUAL_HERO,
      oaths: freeze([]),
      pursuits: [],
      heralded: 0,
      player: { ...state.player, nextGain: null, runes: [] },
      level: withoutTombs(state.level),
      levelsLeft: freeze(Object.fromEntries(left)),
    };
  },
  view: viewFrom1,
};

export const MIGRATIONS: Readonly<Record<number, Migration>> = { 1: FROM_1 };
