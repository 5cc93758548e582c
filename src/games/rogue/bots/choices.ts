// The player's choices in a fight, each priced in hp: this turn's harm, and the rest of the fight.
import { type Point, stepsApart } from "../../../engine/grid.js";
import { clamp } from "../../../engine/math.js";
import { marks, struckByStep, tileOf, wears } from "../frame/reading.js";
import { has, hooksIn, revivalOf } from "../frame/rulebook.js";
import { GRID, WATER } from "../frame/terrain.js";
import type { CreatureView, Hit, Mood, MoveView } from "../frame/view.js";
import {
  costOfFight,
  harmAt,
  harmEachTurn,
  isDue,
  keepsAway,
  reaches,
  turnsToSlay,
} from "./estimates.js";
import { moveOnto } from "./navigator.js";
import type { Outlook } from "./outlook.js";
import { canWalk, type Situation } from "./situation.js";

export interface Choice {
  readonly command: string;
  /** Whether it wounds a hunter. */
  readonly strikes: boolean;
  readonly usesRune: boolean;
  /** The most hp that it can cost this turn. */
  readonly harm: number;
  /** What it is likely to cost by the end of the fight. */
  readonly loss: number;
}

/** By the number of sides from which a tile can be reached. */
const EXPOSURES = [0, 0.1, 0.2, 0.55, 0.65];

/** Each of these is in blows of the creature concerned. */
const WEB_BLOWS = 2;
const FOILED_BLINK_BLOWS = 2;
/** Against a king, by the ways off a tile. Where nothing can be dodged, he strikes twice a turn. */
const CORNERED_BLOWS = [4, 4, 1.5, 0.3];
const BLOWS_FOR_A_STEP_AWAY = { keepsAway: 0.2, comes: 0.02 };

/** A charge is not spent for less than this share of max hp. */
const CHARGE_SHARE = 0.03;

/** What it is worth on the climb to end nearer to the stairs. */
const HOMEWARD_SHARE = 0.004;

function plainMove(command: string, { x, y }: Point, hits: readonly Hit[] = []): MoveView {
  return { command, runes: [], to: { x, y }, hpChange: 0, hits };
}

export function exposureAt({ level }: Situation, tile: number): number {
  return EXPOSURES[GRID.beside(tile).filter((side) => level.isOpen(side)).length] ?? 1;
}

/** Every strike, step and rune's move that is open, and the wait. */
export function choicesIn(situation: Situation): Choice[] {
  const { view, here, level } = situation;
  const choices: Choice[] = [];
  const mayWalk = canWalk(situation);
  const add = (move: MoveView): void => {
    choices.push(priced(situation, move));
  };
  for (const tile of GRID.beside(here)) {
    const command = moveOnto(here, tile);
    if (!command || view.moves.some((move) => move.command === command)) {
      continue;
    }
    const foe = struckByStep(view, tile);
    if (foe?.hunting && foe.intent?.type !== "guard") {
      add(plainMove(command, view.player, hitsOfStrike(situation, foe)));
    } else if (!foe && mayWalk && level.isSafe(tile)) {
      add(plainMove(command, GRID.pointOf(tile)));
    }
  }
  add(plainMove("wait", view.player, hitsOfWait(situation)));
  view.moves.filter((move) => isPrudent(situation, move)).forEach(add);
  return choices;
}

/** It ends on safe ground, wakes no sleeper, and strikes no raised shield for nothing. */
function isPrudent({ view, level }: Situation, { command, to, hits }: MoveView): boolean {
  const hitsBadly = hits.some(({ id, damage }) => {
    const foe = view.creatures.find((creature) => creature.id === id);
    const isParried = foe?.intent?.type === "guard" && command.startsWith("move") && damage === 0;
    return foe?.mood === "asleep" || isParried;
  });
  return level.isSafe(tileOf(to)) && !hitsBadly;
}

function hitsOfStrike({ view, hunters }: Situation, target: CreatureView): Hit[] {
  const swept = wears(view, "sweep")
    ? hunters.filter((foe) => foe !== target && stepsApart(foe, view.player) === 1)
    : [];
  return [target, ...swept].map((foe) => hitOn(view, foe));
}

function hitOn(view: Outlook, foe: CreatureView): Hit {
  const { id, x, y, hp, maxHp, damageFromYou, blowsFromYou } = foe;
  const dazed = Number(hp === maxHp && wears(view, "stun"));
  return { id, x, y, damage: damageFromYou * blowsFromYou, dazed };
}

/** Only a steadfast hero's wait strikes. */
function hitsOfWait({ view, hunters }: Situation): Hit[] {
  const isOpen = (foe: CreatureView): boolean => {
    return stepsApart(foe, view.player) === 1 && foe.intent?.type !== "guard";
  };
  return hooksIn(view).afterWait.length > 0 && view.gloating === 0
    ? hunters.filter(isOpen).map((foe) => hitOn(view, foe))
    : [];
}

function priced(situation: Situation, { command, runes, to, hpChange, hits }: MoveView): Choice {
  const { view, here, hunters, level, navigator, trip, turn } = situation;
  const { player } = view;
  const tile = tileOf(to);
  const foes =
    hits.length > 0
      ? hunters.map((foe) => after(foe, hits)).filter((foe) => foe !== undefined)
      : hunters;
  // The blows of a wait come after the creatures' own.
  const due = (command === "wait" ? hunters : foes).filter((foe) => isDue(foe, player, turn));
  const isWading = level.terrainAt(tile) === WATER && !wears(view, "featherlight");
  const harm = harmAt(to, due) - hpChange;
  let loss = harm + costOfFight(player, foes, exposureAt(situation, tile));
  for (const foe of foes) {
    const dazed = hits.find(({ id }) => id === foe.id)?.dazed ?? 0;
    // This turn is counted already, and a king comes to at the next blow.
    const idle = foe.king ? 0 : clamp(dazed - 1, 0, foes.length * turnsToSlay(foe) - 1);
    loss -= idle * harmEachTurn(foe) * (stepsApart(foe, to) === 1 ? 1 : 0.3);
    loss += blowsLostAt(situation, to, foe) * foe.damageToYou + (isWading ? player.defense / 2 : 0);
  }
  if (trip.isHomeward && navigator.stepsToExit(tile) < navigator.stepsToExit(here)) {
    loss -= player.maxHp * HOMEWARD_SHARE;
  }
  const spendsCharge = command.startsWith("invoke") && !isFull(situation, runes);
  return {
    command,
    strikes: hits.some(({ damage }) => damage > 0),
    usesRune: runes.length > 0,
    harm,
    loss: loss + (spendsCharge ? player.maxHp * CHARGE_SHARE : 0),
  };
}

/** What a place costs or gains against one foe, apart from this turn's harm. */
function blowsLostAt({ view, hunters, level }: Situation, place: Point, foe: CreatureView): number {
  const { intent } = foe;
  if (intent?.type === "web" && reaches(intent, place, hunters) && !wears(view, "deflect")) {
    return WEB_BLOWS;
  }
  if ((intent?.type === "blink" || intent?.type === "summon") && marks(intent, place)) {
    return -FOILED_BLINK_BLOWS;
  }
  const steps = stepsApart(foe, place) - 1;
  if (foe.king) {
    const ways = GRID.beside(tileOf(place)).filter((side) => level.isSafe(side)).length;
    return CORNERED_BLOWS[ways] ?? 0;
  }
  return steps * BLOWS_FOR_A_STEP_AWAY[keepsAway(foe) ? "keepsAway" : "comes"];
}

/** Nothing, if it is slain. */
function after(foe: CreatureView, hits: readonly Hit[]): CreatureView | undefined {
  const hit = hits.find(({ id }) => id === foe.id);
  if (!hit) {
    return foe;
  }
  const hp = foe.hp - hit.damage;
  if (hp > 0) {
    const isDazed = hit.dazed > 0;
    return changed(foe, hit, hp, isDazed ? "dazed" : foe.mood, foe.traits, !isDazed);
  }
  if (!has(foe, "undying")) {
    return undefined;
  }
  const traits = foe.traits.filter((trait) => trait !== "undying");
  return changed(foe, hit, revivalOf(foe), foe.mood, traits, false);
}

/** Field by field, since V8 gives each spread a shape of its own, and that slows every estimate. */
function changed(
  foe: CreatureView,
  { x, y }: Point,
  hp: number,
  mood: Mood,
  traits: readonly string[],
  keepsIntent: boolean,
): CreatureView {
  const { id, type, name, glyph, description, elite, maxHp, attack, defense, intent, king } = foe;
  const { damageToYou, damageFromYou, blowsFromYou, xp, hostile, hunting, braced } = foe;
  const copy = {
    id,
    type,
    name,
    glyph,
    description,
    elite,
    x,
    y,
    hp,
    maxHp,
    attack,
    defense,
    damageToYou,
    damageFromYou,
    blowsFromYou,
    xp,
    hostile,
    hunting,
    mood,
    braced,
    traits,
  };
  if (intent && keepsIntent) {
    Object.assign(copy, { intent });
  }
  return Object.freeze(king ? Object.assign(copy, { king }) : copy);
}

/** A rune with all its charges would waste the next that it earned. */
function isFull({ view }: Situation, runes: readonly string[]): boolean {
  return view.runes.every((rune) => rune.charges === rune.maxCharges || !runes.includes(rune.type));
}
