// Finds what `examine` means.
import { readDirection, samePoint, stepFrom } from "../../../../engine/grid.js";
import { counted } from "../../../../engine/text.js";
import type { Moment } from "../../frame/view.js";
import {
  examineCreature,
  examineGuard,
  examineItem,
  examineTerrain,
} from "../../frame/wording/examine.js";
import {
  creaturesByThreat,
  knownStairs,
  landmarksIn,
  nearestFirst,
  stairsName,
  terrainIn,
  terrainInSight,
} from "../../frame/wording/places.js";
import { examineRune } from "../../frame/wording/runestones.js";
import { TERRAIN } from "../../frame/wording/terrain.js";
import { guardsInGraves, tombSealedAt } from "../../frame/wording/tombs.js";
import type { Content } from "../../types.js";
import type { Surroundings } from "../errands/surroundings.js";
import { describeTombs } from "./tombs.js";

/** By nothing, a creature's number, "slot N", "tomb N", a direction, "here", or part of a name. */
export function examine(
  moment: Surroundings,
  content: Content,
  words: readonly string[],
): string[] {
  const { view } = moment;
  const wanted = words.join(" ");
  if (/^\d*$/.test(wanted)) {
    return examineByNumber(moment, Number(wanted || 1));
  }
  const slot = /^slot (\d+)$/.exec(wanted)?.[1];
  if (slot) {
    const stack = view.inventory.find((held) => held.slot === Number(slot));
    return stack ? examineItem(view, stack) : ["You carry nothing in that slot."];
  }
  const tomb = /^tomb(?: (\d+))?$/.exec(wanted);
  if (tomb) {
    return describeTombs(moment, tomb[1] ?? "1");
  }
  const direction = readDirection(wanted);
  if (direction || wanted === "here") {
    const at = direction ? stepFrom(view.player, direction) : view.player;
    const creatures = view.creatures.filter((creature) => samePoint(creature, at));
    const items = view.items.filter((item) => samePoint(item, at));
    const guards = guardsInGraves(view).filter((guard) => samePoint(guard, at));
    return [
      ...creatures.flatMap((creature) => examineCreature(moment, creature)),
      ...items.flatMap((item) => examineItem(view, item)),
      ...guards.flatMap((guard) => examineGuard(view, guard)),
      ...examineTerrain(view, content, at),
    ];
  }
  return examineByName(moment, content, wanted) ?? ["You know of nothing here by that name."];
}

function examineByNumber(moment: Moment, number: number): string[] {
  const creatures = creaturesByThreat(moment.view);
  const creature = creatures[number - 1];
  if (creature) {
    return examineCreature(moment, creature);
  }
  return creatures.length > 0
    ? [`You see ${counted(creatures.length, "creature")}, numbered from 1.`]
    : ["No creature is in sight. You can also examine an item or terrain, by its name."];
}

function examineByName(moment: Moment, content: Content, wanted: string): string[] | undefined {
  const { view } = moment;
  // From the start of a word, so that "rat" is not found in "grate".
  const isMeant = (name = ""): boolean => {
    return ` ${name.toLowerCase().replaceAll("-", " ")}`.includes(
      ` ${wanted.replaceAll("-", " ")}`,
    );
  };
  const creature = creaturesByThreat(view).find(({ name }) => isMeant(name));
  if (creature) {
    return examineCreature(moment, creature);
  }
  const guard = guardsInGraves(view).find(({ name }) => isMeant(name) || wanted === "guard");
  if (guard) {
    return examineGuard(view, guard);
  }
  const rune = [...view.runes, ...(view.runestone?.runes ?? [])].find(({ name }) => isMeant(name));
  if (rune) {
    return examineRune(rune);
  }
  const items = [...nearestFirst(view.player, view.items), ...view.inventory];
  const item = items.find((it) => isMeant(it.name) || (wanted === "prize" && "price" in it));
  if (item) {
    return examineItem(view, item);
  }
  const places = [...landmarksIn(view), ...terrainInSight(view), ...knownStairs(view).reverse()];
  const place = places.find((at) => {
    const glyph = terrainIn(view, at);
    return [stairsName(view, glyph), TERRAIN[glyph]?.name, tombSealedAt(view, at)?.name].some(
      isMeant,
    );
  });
  return place && examineTerrain(view, content, place);
}
