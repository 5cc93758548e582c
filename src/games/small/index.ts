import type { Game, Rules, Setup } from "../../engine/game.js";
import { CONTENT } from "./content/index.js";
import { OPTION_NAMES, readOptions } from "./options.js";
import { classic } from "./rules/classic.js";
import { extended } from "./rules/extended/index.js";
import type { Small } from "./types.js";

/** Each set only ever meets the state and the events that it made itself. */
function rulesOf({ options }: Setup<Small>): Rules<Small> {
  return options.rules === "extended" ? extended : classic;
}

export const small: Game<Small> = {
  id: "small",
  rulesVersion: 1,
  optionNames: OPTION_NAMES,
  prepare: (input) => ({ options: readOptions(input), content: CONTENT }),
  createState: (setup) => rulesOf(setup).createState(setup),
  createCache: () => null,
  begin: (world) => rulesOf(world.setup).begin(world),
  // What a line means depends on the rules, and under the extended ones on the choices in hand.
  parse: (line) => line,
  step: (world, line) => rulesOf(world.setup).step(world, line),
  view: (world) => rulesOf(world.setup).view(world),
  commands: (world, view) => rulesOf(world.setup).commands(world, view),
  describe: (event, scene) => rulesOf(scene.setup).describe(event, scene),
};
