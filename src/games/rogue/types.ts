import type { Frozen } from "../../engine/freeze.js";
import type { World } from "../../engine/game.js";
import type { ContentInput } from "../../engine/options.js";
import type { RogueContent } from "./content/types.js";
import type { RogueCommand } from "./frame/commands.js";
import type { RogueEvent } from "./frame/events.js";
import type { RogueView } from "./frame/view.js";
import type { RogueCache } from "./rules/cache.js";
import type { RogueState } from "./rules/state.js";

export interface Rogue {
  id: "rogue";
  /** A `depth` past 1 starts a practice game there, with a hero to match. */
  input: ContentInput & { depth?: number | undefined };
  options: ContentInput & { depth: number };
  content: RogueContent;
  state: RogueState;
  cache: RogueCache;
  command: RogueCommand;
  event: RogueEvent;
  view: RogueView;
}

export type RogueWorld = World<Rogue>;

export type Content = Frozen<RogueContent>;
