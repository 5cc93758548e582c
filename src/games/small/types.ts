import type { CommandLine } from "../../engine/command-line.js";
import type { World } from "../../engine/game.js";
import type { SmallContent } from "./content/schema.js";
import type { ClassicEvent, ClassicView } from "./frame/classic/view.js";
import type { ExtendedEvent, ExtendedView } from "./frame/extended/view.js";
import type { ClassicOptions, ExtendedOptions, SmallInput } from "./options.js";
import type { ClassicState, ExtendedState } from "./rules/state.js";

/** The game under either set of rules. An extended view is one that has `floor`. */
export interface Small {
  id: "small";
  input: SmallInput;
  options: ClassicOptions | ExtendedOptions;
  content: SmallContent;
  state: ClassicState | ExtendedState;
  cache: null;
  command: CommandLine;
  event: ClassicEvent | ExtendedEvent;
  view: ClassicView | ExtendedView;
}

export interface Classic extends Small {
  options: ClassicOptions;
  state: ClassicState;
  event: ClassicEvent;
  view: ClassicView;
}

export interface Extended extends Small {
  options: ExtendedOptions;
  state: ExtendedState;
  event: ExtendedEvent;
  view: ExtendedView;
}

export type ClassicWorld = World<Classic>;

export type ExtendedWorld = World<Extended>;
