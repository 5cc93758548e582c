// Fills in what a built-in tomb leaves unsaid, as the content format does for a file's.
import { tidyMap } from "../drawing.js";
import type { TombType } from "../schema.js";

type Draft = Pick<TombType, "name" | "description" | "wrath" | "map"> & Partial<TombType>;

export function tombsOf(drafts: Record<string, Draft>): Record<string, TombType> {
  const rows = Object.entries(drafts).map(([id, draft]): [string, TombType] => {
    const { name, description, wrath, royal = false, legend = {}, map } = draft;
    const { minDepth = 1, maxDepth, weight = 10 } = draft;
    const rarity = { minDepth, ...(maxDepth === undefined ? {} : { maxDepth }), weight };
    return [id, { name, description, wrath, royal, legend, map: tidyMap(map), ...rarity }];
  });
  return Object.fromEntries(rows);
}
