import { rowOf } from "../../../../engine/game.js";
import { badOption } from "../../../../engine/options.js";
import type { Content } from "../../rules/world.js";
import { stilled, withTrial } from "./content.js";
import { faultsInTrial } from "./faults.js";
import { TRIALS } from "./index.js";

/** Throws a BarrowError if a content file has removed something that the trial needs. */
export function withBuiltInTrial<Tables extends Content>(
  content: Tables,
  id: string | undefined,
): Tables {
  if (id === undefined) {
    return content;
  }
  const trial = rowOf(TRIALS, id);
  const [fault] = faultsInTrial(content, trial);
  if (fault) {
    throw badOption(`the trial "${id}" cannot be played with this content: ${fault.message}`);
  }
  return withTrial(stilled(content), trial);
}
