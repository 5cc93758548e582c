// Fills in what a built-in tomb leaves unsaid, as the content format does for a file's.
import { tidyMap } from "../drawing.js";
import type { TombType } from "../schema.js";

type Draft = Pick<TombType, "name" | "description" | "wrath" | "map"> & Partial<TombType>;

export function tombsOf(drafts: Record<string, Draft>): Record<string, TombType> {
  const rows = Object.entries(drafts).map(([id, draft]): [string, TombType] => {
    const { name, description, wrath, royal = false, legend = {}, map, ...rarity } = draft;
    const row = { name, description, wrath, royal, legend, map: tidyMap(map) };
    return [id, { ...row, minDepth: 1, weight: 10, ...rarity }];
  });
  return Object.fromEntries(rows);
}
