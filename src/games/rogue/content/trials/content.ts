// The content that a trial is played with.
import type { Frozen } from "../../../../engine/freeze.js";
import { weightAt } from "../../rules/depth.js";
import type { Content } from "../../rules/world.js";
import { MOST } from "../limits.js";
import type { Rarity } from "../schema.js";
import type { Trial } from "./trial.js";

/** Time heals nothing and kills bring no level, so that a plan can be counted out. A trial's own content may undo this. */
export function stilled<Tables extends Content>(content: Tables): Tables {
  return {
    ...content,
    player: { ...content.player, xpStep: MOST },
    regeneration: { ...content.regeneration, percent: 0 },
    resting: { ...content.resting, percent: 0 },
  };
}

/** `content` is stilled already. */
export function withTrial<Tables extends Content>(content: Tables, trial: Frozen<Trial>): Tables {
  return { ...content, repopulation: { ...content.repopulation, limit: 0 }, trial };
}

export function styleOf({ styles }: Content, { style }: Pick<Frozen<Trial>, "style">): string {
  const [first = ""] = Object.keys(styles).sort();
  return style ?? (Object.hasOwn(styles, "tombs") ? "tombs" : first);
}

/** The tables whose ids a legend may have. An id in two of them means the earlier. */
export const LEGEND_TABLES = ["creatures", "kings", "items", "treasures"] as const;

export interface Thing {
  readonly table: (typeof LEGEND_TABLES)[number];
  readonly id: string;
}

export function isCreature({ table }: Thing): boolean {
  return table === "creatures" || table === "kings";
}

function thingCalled(content: Content, id: string): Thing | undefined {
  const table = LEGEND_TABLES.find((name) => Object.hasOwn(content[name], id));
  return table && { table, id };
}

/** Of a list, it is the first that is found at the trial's depth, or else the first. */
export function thingAt(content: Content, trial: Frozen<Trial>, mark: string): Thing | undefined {
  const ids = Object.hasOwn(trial.legend, mark) ? (trial.legend[mark] ?? []) : [];
  const things = ids.flatMap((id) => thingCalled(content, id) ?? []);
  const isFound = ({ table, id }: Thing): boolean => {
    const row: Partial<Rarity> | undefined = table === "treasures" ? {} : content[table][id];
    return weightAt(trial.depth, { minDepth: 1, weight: 1, ...row }) > 0;
  };
  return things.find(isFound) ?? things[0];
}
