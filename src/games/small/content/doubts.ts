// Why a row that a content file adds may not do what its author expects.
import { rowOf } from "../../../engine/game.js";
import { type AddedRow, type Doubt, neverMet } from "../../../kit/content/fields.js";
import { OPTIONS } from "../options.js";
import type { SmallContent } from "./schema.js";

export function doubtOn(content: SmallContent, { table, id }: AddedRow): Doubt | undefined {
  const { extended } = content;
  const rival = (["enemies", "bosses"] as const).find((key) => Object.hasOwn(extended[key], id));
  if (table === "enemies" && rival) {
    const message = `has the id of extended.${rival}.${id}, and takes its place under the extended rules.`;
    return { code: "taken-id", message };
  }
  if (table === "extended.offers") {
    const { room } = rowOf(extended.offers, id);
    const weights = { ...extended.dangers, ...extended.respites, boss: 1 };
    return neverMet(weights[room] === 0 && `the weight of its room, ${room}, is 0`);
  }
  return table.endsWith("enemies") ? neverMet(obstacleToEnemy(content, table, id)) : undefined;
}

function obstacleToEnemy(content: SmallContent, table: string, id: string): string | false {
  const { dungeon, enemies, extended } = content;
  const isClassic = table === "enemies";
  const { weight, fromFloor } = rowOf(isClassic ? enemies : extended.enemies, id);
  if (weight === 0) {
    return "its weight is 0";
  }
  if (isClassic && dungeon.weights.enemy > 0) {
    return false;
  }
  if (extended.dangers.enemy + extended.dangers.lair === 0) {
    return "rooms with enemies have a weight of 0";
  }
  return fromFloor > OPTIONS.floors.high && `no game has more than ${OPTIONS.floors.high} floors`;
}
