import { unfrozen } from "../../../engine/freeze.js";
import type { Frame } from "../../../engine/game.js";
import { memoByIdentity } from "../../../engine/memo.js";
import type { RogueView } from "../frame/view.js";
import type { Rogue } from "../types.js";

/** What tactics read of a frame. They search its lists many times a turn, so those are not frozen. */
export type Outlook = RogueView & Pick<Frame<Rogue>, "commands">;

/** A list that frames share stays one and the same, so a tactic can tell that it has not changed. */
const unfrozenOnce = memoByIdentity(unfrozen) as typeof unfrozen;

/** Field by field, since V8 spreads a frozen object slowly, and this is made every turn. */
export function outlookOf({ view, commands }: Frame<Rogue>): Outlook {
  return {
    depth: view.depth,
    deepest: view.deepest,
    style: view.style,
    stake: view.stake,
    wrath: view.wrath,
    wrathDepth: view.wrathDepth,
    restWrath: view.restWrath,
    turnsToWrath: view.turnsToWrath,
    climbTurns: view.climbTurns,
    stepsToExit: view.stepsToExit,
    hunted: view.hunted,
    gloating: view.gloating,
    lightRadius: view.lightRadius,
    player: view.player,
    map: view.map,
    visible: view.visible,
    runestone: view.runestone,
    kingBelow: view.kingBelow,
    pursuers: view.pursuers,
    trial: view.trial,
    hero: view.hero,
    oaths: view.oaths,
    runes: view.runes,
    moves: unfrozen(view.moves),
    commands,
    creatures: unfrozen(view.creatures),
    items: unfrozenOnce(view.items),
    inventory: unfrozenOnce(view.inventory),
    tombs: unfrozenOnce(view.tombs),
  };
}
