import type { Rules } from "../../../../engine/game.js";
import { isOpen } from "../../frame/extended/choices.js";
import type { Extended, ExtendedView, ExtendedWorld } from "../../frame/extended/types.js";
import { describe } from "../../frame/extended/wording.js";
import { createState, step } from "./rules.js";
import { view } from "./view.js";

function commands({ setup, state }: ExtendedWorld, { choices }: ExtendedView): string[] {
  if (setup.options.auto) {
    return state.status === "playing" ? ["next"] : [];
  }
  return choices.filter(isOpen).map((choice) => choice.command);
}

export const extended: Rules<Extended> = {
  createState,
  begin: () => [{ type: "start" }],
  step,
  view,
  commands,
  describe,
};
