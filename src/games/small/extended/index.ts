import type { Rules } from "../../../engine/game.js";
import { choicesIn, isOpen } from "./choices.js";
import { createState, step } from "./rules.js";
import type { Extended, ExtendedWorld } from "./types.js";
import { view } from "./view.js";
import { describe } from "./wording.js";

function commands(world: ExtendedWorld): string[] {
  if (world.setup.options.auto) {
    return world.state.status === "playing" ? ["next"] : [];
  }
  return choicesIn(world)
    .filter(isOpen)
    .map((choice) => choice.command);
}

export const extended: Rules<Extended> = {
  createState,
  begin: () => [{ type: "start" }],
  step,
  view,
  commands,
  describe,
};
