// A save from before there were treasures may have an item of its own under the id of one.
import type { Content } from "../types.js";

/** The item is in the state under that id, so the treasure takes another. */
export function withTreasuresApart(content: Content): Content {
  const freeId = (id: string): string => {
    let free = id;
    for (let count = 2; Object.hasOwn(content.items, free); count++) {
      free = `${id}-${count}`;
    }
    return free;
  };
  const treasures = Object.entries(content.treasures).map(([id, row]) => [freeId(id), row]);
  const kings = Object.entries(content.kings).map(([id, row]) => [
    id,
    { ...row, prize: freeId(row.prize) },
  ]);
  return { ...content, treasures: Object.fromEntries(treasures), kings: Object.fromEntries(kings) };
}
