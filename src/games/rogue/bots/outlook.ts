import { unfrozen } from "../../../engine/freeze.js";
import type { Frame } from "../../../engine/game.js";
import { memoByIdentity } from "../../../engine/memo.js";
import type { RogueView } from "../frame/view.js";
import type { Rogue } from "../types.js";

/** What tactics read of a frame. They search its lists many times a turn, so those are not frozen. */
export type Outlook = RogueView & Pick<Frame<Rogue>, "commands">;

/** A list that frames share stays one and the same, so a tactic can tell that it has not changed. */
const unfrozenOnce = memoByIdentity(unfrozen) as typeof unfrozen;

export function outlookOf({ view, commands }: Frame<Rogue>): Outlook {
  return {
    ...view,
    commands,
    creatures: unfrozen(view.creatures),
    items: unfrozenOnce(view.items),
    inventory: unfrozenOnce(view.inventory),
    tombs: unfrozenOnce(view.tombs),
  };
}
