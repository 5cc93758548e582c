import type { CommandLine } from "../../engine/command-line.js";
import type { Game } from "../../engine/game.js";
import { CONTENT_OPTIONS, readContentInput } from "../../engine/options.js";
import { CONTENT, enemyOf } from "./content.js";
import { createState, step } from "./rules.js";
import type { Small, SmallCommand, SmallView, SmallWorld } from "./types.js";
import { describe } from "./wording.js";

function parse({ words, tooLong }: CommandLine): SmallCommand {
  const type = words.join(" ");
  return type === "next" || type === "quit" ? { type } : { type: "unknownCommand", tooLong };
}

function view({ setup, state }: SmallWorld): SmallView {
  const seen = { rooms: state.rooms, room: state.room, hero: { ...state.hero } };
  if (!state.enemy) {
    return { ...seen, enemy: null };
  }
  const { type, hp } = state.enemy;
  const { name, hp: maxHp, damage } = enemyOf(setup.content, type);
  return { ...seen, enemy: { type, name, hp, maxHp, damage } };
}

export const small: Game<Small> = {
  id: "small",
  rulesVersion: 1,
  optionNames: CONTENT_OPTIONS,
  prepare: (input) => ({ options: readContentInput(input), content: CONTENT }),
  createState,
  createCache: () => null,
  begin: () => [{ type: "start" }],
  parse,
  step,
  view,
  commands: ({ state }) => (state.status === "playing" ? ["next"] : []),
  describe,
};
