import type { Rules } from "../../../engine/game.js";
import { enemyOf } from "../content.js";
import { createState, step } from "./rules.js";
import type { Classic, ClassicView, ClassicWorld } from "./types.js";
import { describe } from "./wording.js";

function view({ setup, state }: ClassicWorld): ClassicView {
  const seen = { rooms: state.rooms, room: state.room, hero: { ...state.hero } };
  if (!state.enemy) {
    return { ...seen, enemy: null };
  }
  const { type, hp } = state.enemy;
  const { name, hp: maxHp, damage } = enemyOf(setup.content, type);
  return { ...seen, enemy: { type, name, hp, maxHp, damage } };
}

export const classic: Rules<Classic> = {
  createState,
  begin: () => [{ type: "start" }],
  step,
  view,
  commands: ({ state }) => (state.status === "playing" ? ["next"] : []),
  describe,
};
