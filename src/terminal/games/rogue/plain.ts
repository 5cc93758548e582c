import { DIRECTION_NAMES } from "../../../engine/grid.js";
import { capitalized } from "../../../engine/text.js";
import type { RogueView } from "../../../games/rogue/frame.js";
import {
  describeMood,
  describeOffset,
  describeOpenWays,
  nearestFirst,
} from "../../../games/rogue/wording/sights.js";
import { GAME_CARDS } from "../../../ui/games.js";
import type { PlainFront } from "../../front.js";

/** Commands that change nothing, so their answer stands alone. */
const NO_NEWS = ["refused", "unknownCommand", "inventory", "look", "map", "help"];

export const plain: PlainFront<"rogue"> = {
  greeting: () => [
    `${GAME_CARDS.rogue.title}. Type a command a line; "help" lists them.`,
    'Move with north, east, south and west. A single letter is a key: "w" is north, and "e" is equip.',
  ],
  show({ text, events, status, view }) {
    const isNews = status === "playing" && !events.some((event) => NO_NEWS.includes(event.type));
    // With no map to see it on, a step has to be said.
    const [first] = events;
    const step = first?.type === "move" ? [`You go ${DIRECTION_NAMES[first.direction]}.`] : [];
    return [...step, ...text, ...(isNews ? describeSituation(view) : [])];
  },
};

function describeSituation(view: RogueView): string[] {
  const { player } = view;
  const creatures = nearestFirst(player, view.creatures).map((creature) => {
    const facts = `${creature.hp}/${creature.maxHp} hp, ${describeMood(creature)}`;
    return `${capitalized(creature.name)} (${facts}): ${describeOffset(player, creature)}.`;
  });
  const figures = [
    `Depth ${view.depth}`,
    `${player.hp}/${player.maxHp} hp`,
    `attack ${player.attack}`,
    `defense ${player.defense}`,
    `${player.xp} experience`,
  ];
  return [...creatures, `${figures.join(", ")}. ${describeOpenWays(view)}`];
}
