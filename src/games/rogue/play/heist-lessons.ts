// The lessons of tombs, runes, treasure and kings. Each waits until the thing is at hand.
import { tileOf } from "../frame/reading.js";
import type { RogueView } from "../frame/view.js";
import { terrainIn } from "../frame/wording/places.js";
import { itemsUnderfoot } from "../frame/wording/sights.js";
import { tombHolding } from "../frame/wording/tombs.js";
import { type KeyNamer, type Lesson, lessonsDue } from "./lesson.js";
import { activeRunes, isSpent, movesOf, runesOffered, stepsWithRunes } from "./runes.js";

/** Those that the next step may make idle. */
export function pressingHeistLessons(view: RogueView): Lesson[] {
  const hasTreasure = view.stake > view.player.xp;
  const isStoneInSight = view.runestone !== null && view.visible.includes(tileOf(view.runestone));
  const occasions = [
    [
      "pursuit",
      view.pursuers.length > 0,
      "A king follows you from level to level for as long as you hold his prize. Outrun him, slay him, or drop it.",
    ],
    [
      "prize",
      tombHolding(view, view.player) !== undefined,
      "When you take the prize, the guards rise where they lie. Plan your first steps before you do.",
    ],
    [
      "treasure",
      hasTreasure || itemsUnderfoot(view).some(({ worth }) => worth !== undefined),
      "Treasure scores only if you carry it out, and its curse holds for as long as it is in your pack.",
    ],
    [
      "runestone",
      runesOffered(view) !== undefined,
      "A runestone lets you read its runes before you choose. You learn one, and keep it for good.",
    ],
    [
      "runestone-seen",
      isStoneInSight && !view.hunted && runesOffered(view) === undefined,
      "A runestone (&) teaches you a new way to move or fight, at no price. Step onto it.",
    ],
    [
      "king-below",
      view.kingBelow !== null && terrainIn(view, view.player) === ">",
      "A king lies in a tomb below, and rises only if you take his prize. Pass him by, slay him, or rob him and run.",
    ],
  ] as const;
  return lessonsDue(occasions, true);
}

/** For a moment with no foe about. */
export function heistLessons(view: RogueView, key: KeyNamer): Lesson[] {
  const { tombs, inventory } = view;
  return lessonsDue([
    [
      "tomb",
      tombs.some(({ sealed }) => sealed),
      `A tomb is yours to open or to pass by: ${key("look")} shows its guards and its prize. To step on its seal (=) costs wrath.`,
    ],
    [
      "snare",
      inventory.some(({ effect }) => effect === "snare"),
      `Lay a snare with ${key("use")} where you must pass on the way back. It is safe for you, and catches hunters and kings.`,
    ],
  ]);
}

/** Most of them wait for a fight in which they would help. */
export function runeLessons(view: RogueView, key: KeyNamer): Lesson[] {
  const isFighting = view.creatures.some(({ hunting }) => hunting);
  const canInvoke = activeRunes(view).some((rune) => movesOf(view, rune).length > 0);
  return lessonsDue([
    [
      "drop-treasure",
      isFighting && view.stake > view.player.xp && view.player.hp * 2 <= view.player.maxHp,
      `Use ${key("drop")} on a treasure, and your hunters stop to gloat while you get away. To lift it again costs wrath.`,
    ],
    [
      "invoke",
      isFighting && canInvoke,
      `You can invoke a rune here: ${key("runes")} shows exactly what it would do, and takes no turn.`,
    ],
    [
      "passive-rune",
      stepsWithRunes(view).some(({ hits }) => hits.length > 0),
      `Some runes go off by themselves as you step or strike: ${key("runes")} shows what each does.`,
    ],
    [
      "recharge",
      view.runes.some(isSpent),
      `A spent rune comes back by deeds, never by waiting: ${key("runes")} names the deed.`,
    ],
  ]);
}
