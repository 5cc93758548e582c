import type { World } from "../../engine/game.js";
import type { DoomRules, HunterKind } from "./content/hunters.js";
import type { DoomMap } from "./content/map/map.js";
import type { Patch } from "./frame/chart.js";
import type { DoomCommand } from "./frame/commands.js";
import type { DoomEvent, DoomView } from "./frame/view.js";
import type { DoomState } from "./rules/state.js";

export type Replies = "classic" | "course";

export interface DoomInput {
  /** The text of a map file. */
  map?: string | undefined;
  /** A built-in map, or "random" for one that the seed makes. The default is "example". */
  mapName?: string | undefined;
  /** The name of the file that `map` came from: it stands in messages, and names a nameless map. */
  mapFile?: string | undefined;
  replies?: Replies | undefined;
  hunter?: HunterKind | undefined;
  hunters?: number | undefined;
  lantern?: boolean | undefined;
}

export type DoomOptions = DoomInput & DoomRules & { replies: Replies };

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
