// What is different between two views, and is not in any frame's text.
import { describeOffset, type Point, samePoint } from "../../../../engine/grid.js";
import { GRID } from "../../frame/terrain.js";
import type { RogueView } from "../../frame/view.js";
import { itemsInSight, stairsName, terrainIn } from "../../frame/wording/places.js";
import { describeFind, itemsNewlySeen } from "../sightings.js";

/** The player's figures. A slow regeneration is said only when it is complete. */
export function describeChanges(before: RogueView, now: RogueView, isHpNews: boolean): string[] {
  const { player } = now;
  const isWhole = player.hp === player.maxHp && before.player.hp < player.hp;
  const health = [`${player.hp} of ${player.maxHp} hp`, ...Object.keys(player.conditions)];
  const hunt = now.hunted ? "Hunted: no regeneration." : "No longer hunted.";
  const changes = [
    ...(isHpNews || isWhole ? [`${health.join(", ")}.`] : []),
    ...(player.attack === before.player.attack ? [] : [`Attack ${player.attack}.`]),
    ...(player.defense === before.player.defense ? [] : [`Defense ${player.defense}.`]),
    ...(now.hunted === before.hunted ? [] : [hunt]),
  ];
  return changes.length > 0 ? [changes.join(" ")] : [];
}

/** Items, stairs and shrines. With no view of this level before, all those in sight. */
export function describeFinds(before: RogueView | undefined, now: RogueView): string[] {
  const isAfar = (at: Point): boolean => !samePoint(at, now.player);
  const items = before ? itemsNewlySeen(before, now) : itemsInSight(now);
  const tiles = now.map.join("");
  const landmarks = [">", "<", "_"].flatMap((glyph) => {
    const tile = tiles.indexOf(glyph);
    const at = GRID.pointOf(tile);
    const isNew = before ? terrainIn(before, at) !== glyph : now.visible.includes(tile);
    const name = stairsName(now, glyph) ?? "A shrine";
    return tile >= 0 && isNew && isAfar(at) ? [`${name}: ${describeOffset(now.player, at)}.`] : [];
  });
  return [...items.filter(isAfar).map((item) => describeFind(now, item)), ...landmarks];
}
