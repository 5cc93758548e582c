// Timed events. They count turns, never the clock.

import {
  CONDITION_NAMES,
  hasConditions,
  MENDING_PERCENT,
  POISON_PERCENT,
} from "../frame/conditions.js";
import { beatOf } from "./beat.js";
import { woundPlayer } from "./harm.js";
import { pursue } from "./kings/pursuit.js";
import { cure, gearOf, healShare } from "./player.js";
import { repopulate } from "./repopulation.js";
import { mayRegenerate, regenerate } from "./rest.js";
import { gloatOn } from "./treasure/gloating.js";
import type { RogueWorld } from "./world.js";
import { stir } from "./wrath.js";

export function passTime(world: RogueWorld): void {
  const { regeneration } = world.setup.content;
  const { conditions } = world.state.player;
  if (hasConditions(conditions)) {
    wearOff(world);
  }
  if (conditions.poisoned) {
    woundPlayer(world, POISON_PERCENT, "poison");
  }
  if (conditions.mending && !conditions.withered) {
    healShare(world, MENDING_PERCENT, "regenerate");
  }
  const isDue = regeneration.percent > 0 && beatOf(world, regeneration.every) === 0;
  if (isDue && mayRegenerate(world)) {
    regenerate(world, regeneration.percent);
  }
  repopulate(world);
  pursue(world);
  gloatOn(world);
  const { timeRate, afterTurn } = gearOf(world).hooks;
  stir(world, timeRate - 1);
  for (const hook of afterTurn) {
    hook(world);
  }
}

function wearOff(world: RogueWorld): void {
  const { conditions } = world.state.player;
  for (const condition of CONDITION_NAMES) {
    const turns = conditions[condition];
    if (turns === 1) {
      cure(world, condition);
    } else if (turns !== undefined) {
      conditions[condition] = turns - 1;
    }
  }
}
