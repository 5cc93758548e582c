import type { Game } from "../../engine/game.js";
import { COMMANDS, parse } from "./commands.js";
import { step } from "./rules.js";
import { prepare } from "./setup.js";
import { createState } from "./start.js";
import type { Doom } from "./types.js";
import { view } from "./view.js";
import { describe } from "./wording.js";

export const doom: Game<Doom> = {
  id: "doom",
  rulesVersion: 1,
  optionNames: ["map", "mapName", "mapFile", "replies"],
  prepare,
  createState,
  createCache: () => ({ known: null }),
  begin: () => [],
  parse,
  step,
  view,
  commands: () => COMMANDS,
  describe,
};
