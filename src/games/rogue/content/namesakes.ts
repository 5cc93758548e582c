// A file or a save from before there were treasures and kings may use their ids for things of its own.
import type { Content } from "../types.js";
import { CONTENT } from "./index.js";

/** Its item or creature keeps the id, and the built-in treasure or king takes another. */
export function withNamesakesApart<Tables extends Content>(content: Tables): Tables {
  const treasureId = renaming(CONTENT.treasures, content.items, content.treasures);
  const kingId = renaming(CONTENT.kings, content.creatures, content.kings);
  const treasures = Object.entries(content.treasures).map(([id, row]) => [treasureId(id), row]);
  const kings = Object.entries(content.kings).map(([id, row]) => [
    kingId(id),
    { ...row, prize: treasureId(row.prize) },
  ]);
  return { ...content, treasures: Object.fromEntries(treasures), kings: Object.fromEntries(kings) };
}

function renaming(builtIn: object, rivals: object, fellows: object): (id: string) => string {
  return (id) => {
    if (![builtIn, rivals, fellows].every((table) => Object.hasOwn(table, id))) {
      return id;
    }
    let count = 2;
    while ([rivals, fellows].some((table) => Object.hasOwn(table, `${id}-${count}`))) {
      count++;
    }
    return `${id}-${count}`;
  };
}
