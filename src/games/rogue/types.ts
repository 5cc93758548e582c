import type { InputOf } from "../../engine/options.js";
import type { CreatureType, ItemType, RogueContent } from "./content/schema.js";
import type { RogueCommand } from "./frame/commands.js";
import type { RogueEvent } from "./frame/events.js";
import type { RogueView } from "./frame/view.js";
import type { OPTIONS, RogueOptions } from "./options.js";
import type { TraitName } from "./rules/creatures/traits.js";
import type { Effect } from "./rules/items/consumables.js";
import type { GearTrait } from "./rules/items/powers.js";
import type { RogueState } from "./rules/state.js";
import type { RogueCache } from "./rules/world.js";

export interface Rogue {
  id: "rogue";
  /** A `depth` past 1 starts a practice game there, with a hero to match. */
  input: InputOf<typeof OPTIONS>;
  options: RogueOptions;
  content: RogueContent<CreatureType<TraitName>, ItemType<GearTrait, Effect>>;
  state: RogueState;
  cache: RogueCache;
  command: RogueCommand;
  event: RogueEvent;
  view: RogueView;
}

export type { Content } from "./rules/world.js";
