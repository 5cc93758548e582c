import { LINE_TOO_LONG } from "../../../engine/command-line.js";
import type { Scene } from "../../../engine/game.js";
import { rowOf } from "../../../engine/table.js";
import { withArticle } from "../../../engine/text.js";
import type { AttackEvent, Refusal, RogueEvent, RogueView } from "../frame.js";
import type { Rogue } from "../types.js";
import { describeInventory } from "./items.js";
import {
  describeItemsUnderfoot,
  describeMap,
  describeSights,
  describeStairsUnderfoot,
} from "./sights.js";

const REFUSALS: Readonly<Record<Refusal, string>> = {
  wall: "A wall is in the way.",
  "no-up-stairs": "There are no stairs up here. Stand on a < first.",
  "no-down-stairs": "There are no stairs down here. Stand on a > first.",
  "nothing-here": "There is nothing here to pick up.",
  "no-direction": "Move which way? Say north, east, south or west.",
  "no-slot": "Which item? Give its slot's number, as in: equip 1, use 1 or drop 1",
  "empty-slot": "You carry nothing in that slot.",
  "not-gear": "Only a weapon or armor can be equipped.",
  "already-equipped": "That is already equipped.",
  "not-consumable": "Only a consumable can be used.",
};

const HELP = [
  "north, east, south, west (or w, d, s, a): move, or attack what stands there",
  "wait (.): pass a turn",
  "down (>), up (<): take the stairs you stand on; up from depth 1 is the escape",
  "pickup (p): take all that lies here",
  "equip SLOT (e), use SLOT (u), drop SLOT (o): as in equip 1",
  "inventory (i), look (l), map, help (?): these take no turn",
  "quit (q): give up, and score nothing",
];

export function describe(event: RogueEvent, scene: Scene<Rogue>): readonly string[] {
  const { view } = scene;
  const { content } = scene.setup;
  const nameOf = (type: string): string => rowOf(content.creatures, type).name;

  switch (event.type) {
    case "start":
      return [describeStart(view)];
    case "move":
      return [...describeStairsUnderfoot(view), ...describeItemsUnderfoot(view)];
    case "wait":
    case "regenerate":
      return [];
    case "stairs":
      return [
        `You ${event.direction === "up" ? "climb" : "descend"} to depth ${event.depth}.`,
        ...describeItemsUnderfoot(view),
      ];
    case "refused":
      return [REFUSALS[event.reason]];
    case "noticed":
      return [`The ${nameOf(event.creature)} notices you.`];
    case "attack":
      return [describeBlow(event, scene)];
    case "kill":
      return [`It dies, and you gain ${event.xp} experience.`];
    case "loot":
      return [`It drops ${withArticle(event.name)}.`];
    case "levelUp": {
      const gains = `+1 ${event.gain}, +${content.player.hpPerLevel} max hp`;
      return [`You reach level ${event.level}: ${gains}, and your wounds close.`];
    }
    case "pickup":
      return [`You pick up ${withArticle(event.name)} (slot ${event.slot}).`];
    case "drop":
      return [`You drop ${withArticle(event.name)}.`];
    case "equip":
      return [`You equip the ${event.name}.`];
    case "unequip":
      return [`You put away the ${event.name}.`];
    case "use":
      return [`You use the ${event.name} and regain ${event.healed} hp.`];
    case "inventory":
      return describeInventory(view);
    case "look":
      return describeSights(view, content);
    case "map":
      return describeMap(view);
    case "help":
      return HELP;
    case "death": {
      const killer = withArticle(nameOf(event.creature));
      return [`You are killed by ${killer} at depth ${view.depth}.`, describeLoss(event.xp)];
    }
    case "quit":
      return [`You give up at depth ${view.depth}.`, describeLoss(event.xp)];
    case "escape":
      return [
        event.xp > 0
          ? `You climb out into the daylight, alive. Your score is ${event.xp}.`
          : "You climb out as you came in, with no experience.",
      ];
    case "unknownCommand":
      return [`${event.tooLong ? LINE_TOO_LONG : "Unknown command."} "help" lists the commands.`];
  }
}

function describeStart({ depth }: RogueView): string {
  if (depth > 1) {
    return `You wake at depth ${depth}, armed for practice. The only way out is up.`;
  }
  return "You enter the barrow. Experience is your score, but only if you come back up these stairs alive.";
}

function describeBlow(blow: AttackEvent, { setup }: Scene<Rogue>): string {
  const { name, verb } = rowOf(setup.content.creatures, blow.creature);
  return blow.attacker === "player"
    ? `You hit the ${name} for ${blow.damage}.`
    : `The ${name} ${verb} you for ${blow.damage}.`;
}

function describeLoss(xp: number): string {
  return xp > 0 ? `The barrow keeps your ${xp} experience.` : "You had no experience to lose.";
}
