import type { World } from "../../engine/game.js";
import type { DoomMap } from "./content/map/map.js";
import type { Patch } from "./frame/chart.js";
import type { DoomCommand } from "./frame/commands.js";
import type { DoomEvent, DoomView } from "./frame/view.js";
import type { DoomInput, DoomOptions } from "./options.js";
import type { DoomState } from "./rules/state.js";

export interface Doom {
  id: "doom";
  input: DoomInput;
  options: DoomOptions;
  content: DoomMap;
  state: DoomState;
  /** The last `known`, which stands until the player moves or learns something. */
  cache: { known: Patch | null };
  command: DoomCommand;
  event: DoomEvent;
  view: DoomView;
}

export type DoomWorld = World<Doom>;
