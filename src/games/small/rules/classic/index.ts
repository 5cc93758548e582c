import { type Frozen, NONE } from "../../../../engine/freeze.js";
import type { Rules } from "../../../../engine/game.js";
import { enemyOf } from "../../content/index.js";
import type { SmallContent } from "../../content/types.js";
import type {
  Classic,
  ClassicView,
  ClassicWorld,
  EnemyView,
  LivingEnemy,
} from "../../frame/classic/types.js";
import { describe } from "../../frame/classic/wording.js";
import { createState, step } from "./rules.js";

const NEXT = Object.freeze(["next"]);

function view({ setup, state }: ClassicWorld): ClassicView {
  const { name, hp, attack } = state.hero;
  return {
    rooms: state.rooms,
    room: state.room,
    hero: { name, hp, attack },
    enemy: state.enemy && enemyView(setup.content, state.enemy),
  };
}

function enemyView(content: Frozen<SmallContent>, { type, hp }: LivingEnemy): EnemyView {
  const { name, hp: maxHp, damage } = enemyOf(content, type);
  return { type, name, hp, maxHp, damage };
}

export const classic: Rules<Classic> = {
  createState,
  begin: () => [{ type: "start" }],
  step,
  view,
  commands: ({ state }) => (state.status === "playing" ? NEXT : NONE),
  describe,
};
