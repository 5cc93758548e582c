// Runes as frames show them: those known, those on offer, and what each would do now.

import { freeze, NONE } from "../../../../engine/freeze.js";
import { DIRECTIONS, type Direction } from "../../../../engine/grid.js";
import { shareOf } from "../../../../engine/math.js";
import { memoByIdentity } from "../../../../engine/memo.js";
import { MOVES } from "../../frame/commands.js";
import type { Refusal } from "../../frame/events.js";
import { GRID, RUNESTONE } from "../../frame/terrain.js";
import type { Hit, MoveView, RuneFacts, RunestoneView, RuneView } from "../../frame/view.js";
import { isAtCloseQuarters, isFoeInSight, planInvocation, planMove } from "../actions.js";
import { woundOf } from "../harm.js";
import type { KnownRune, Plan } from "../plans/plan.js";
import type { RogueWorld } from "../world.js";
import { knownRunes, runeFacts } from "./powers.js";
import { offerOf } from "./runestone.js";

const viewsOf = memoByIdentity((facts: RuneFacts) => {
  const views: RuneView[] = [];
  return (charges: number): RuneView => {
    views[charges] ??= Object.freeze(Object.assign({}, facts, { charges }));
    return views[charges];
  };
});

export function runeViews({ setup, state, cache }: RogueWorld): readonly RuneView[] {
  cache.runes ??= Object.freeze(
    state.player.runes.map(({ type, charges }) => viewsOf(runeFacts(setup.content, type))(charges)),
  );
  return cache.runes;
}

export function runestoneView(world: RogueWorld): RunestoneView | null {
  const stone = world.cache.here.runestone;
  if (stone.at < 0 || world.state.level.known[stone.at] !== RUNESTONE) {
    return null;
  }
  stone.view ??= freeze({
    x: GRID.x(stone.at),
    y: GRID.y(stone.at),
    runes: offerOf(world).map((type) => runeFacts(world.setup.content, type)),
  });
  return stone.view.runes.length > 0 ? stone.view : null;
}

/** Both the view and the list of commands ask for them, so they are kept until the next command. */
export function moveViews(world: RogueWorld): readonly MoveView[] {
  const { player, status } = world.state;
  if (player.runes.length === 0 || status !== "playing") {
    return NONE;
  }
  world.cache.moves ??= isFoeInSight(world) ? Object.freeze(previewMoves(world)) : NONE;
  return world.cache.moves;
}

const AIMS = { any: [...DIRECTIONS], unaimed: [undefined], none: [] };

/** The ways in which it might be invoked now. */
function aimsOf({ rune, power, needsCharge }: KnownRune): readonly (Direction | undefined)[] {
  if (needsCharge && rune.charges === 0) {
    return AIMS.none;
  }
  if (power.aim) {
    return AIMS.any;
  }
  return power.invoke ? AIMS.unaimed : AIMS.none;
}

function previewMoves(world: RogueWorld): MoveView[] {
  const runes = knownRunes(world);
  const moves: MoveView[] = [];
  const isRuneMove = (plan: Plan | Refusal): plan is Plan => {
    return typeof plan !== "string" && plan.acts.some(({ type }) => type === "rune");
  };
  if (runes.some(({ power }) => !power.aim && !power.invoke) && isAtCloseQuarters(world)) {
    for (const direction of DIRECTIONS) {
      const plan = planMove(world, runes, direction);
      if (isRuneMove(plan)) {
        moves.push(moveView(MOVES[direction], plan));
      }
    }
  }
  for (const known of runes) {
    for (const direction of aimsOf(known)) {
      const plan = planInvocation(world, runes, known, direction);
      if (isRuneMove(plan)) {
        moves.push(moveView(`invoke ${known.rune.type}${direction ? ` ${direction}` : ""}`, plan));
      }
    }
  }
  return moves;
}

function moveView(command: string, { world, acts, at, fates }: Plan): MoveView {
  const { player } = world.state;
  const { maxHp } = player;
  let hpLeft = player.hp;
  const runes: string[] = [];
  for (const act of acts) {
    if (act.type === "rune" && !runes.includes(act.rune.type)) {
      runes.push(act.rune.type);
    } else if (act.type === "bleed") {
      hpLeft -= woundOf({ hp: hpLeft, maxHp }, act.percent);
    } else if (act.type === "feed") {
      hpLeft = Math.min(maxHp, hpLeft + shareOf(maxHp, act.percent));
    }
  }
  const hits: Hit[] = [];
  for (const [{ id, hp, dazed }, fate] of fates) {
    const lost = fate.hp > 0 && fate.dazed > dazed ? fate.dazed : 0;
    const [x, y] = [GRID.x(fate.at), GRID.y(fate.at)];
    hits.push(Object.freeze({ id, x, y, damage: hp - fate.hp, dazed: lost }));
  }
  const to = Object.freeze(GRID.pointOf(at));
  return Object.freeze({
    command,
    runes: Object.freeze(runes),
    to,
    hpChange: hpLeft - player.hp,
    hits: Object.freeze(hits),
  });
}
