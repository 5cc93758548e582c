import type { Game } from "../../engine/game.js";
import { COMMANDS, parse } from "./frame/commands.js";
import { describe } from "./frame/wording.js";
import { contentFor, prepare } from "./options.js";
import { createState } from "./rules/start.js";
import { shineLantern, step } from "./rules/turn.js";
import { view } from "./rules/view.js";
import type { Doom } from "./types.js";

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
