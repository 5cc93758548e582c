import type { Game } from "../../engine/game.js";
import { COMMANDS, parse } from "./commands.js";
import { shineLantern, step } from "./rules.js";
import { contentFor, prepare } from "./setup.js";
import { createState } from "./start.js";
import type { Doom } from "./types.js";
import { view } from "./view.js";
import { describe } from "./wording.js";

export const doom: Game<Doom> = {
  id: "doom",
  rulesVersion: 1,
  optionNames: ["map", "mapName", "mapFile", "replies", "hunter", "hunters", "lantern"],
  prepare,
  contentFor,
  createState,
  createCache: () => ({ known: null }),
  begin: shineLantern,
  parse,
  step,
  view,
  commands: () => COMMANDS,
  describe,
};
