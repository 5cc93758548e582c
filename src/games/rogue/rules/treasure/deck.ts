// Which treasure a level holds.
import { createStream, draw } from "../../../../engine/random.js";
import { createTreasure } from "../depth.js";
import type { Item } from "../state.js";
import type { Content } from "../world.js";

const FIRST_DEPTH = 2;

/** Each level takes the next card of a deck that the seed alone shuffles, and shuffles anew when it is out. */
export function dealTreasure(seed: string, content: Content, depth: number): Item | undefined {
  const cards = Object.keys(content.treasures)
    .filter((type) => content.treasures[type]?.deck !== "none")
    .sort();
  const dealt = depth - FIRST_DEPTH;
  if (dealt < 0 || cards.length === 0) {
    return undefined;
  }
  const round = Math.floor(dealt / cards.length);
  const random = createStream(seed, `rogue treasures ${round}`);
  const deck = Array.from({ length: cards.length }, () => draw(random, cards));
  const first = deck.findIndex((type) => content.treasures[type]?.deck === "first");
  if (round === 0 && first > 0) {
    deck.unshift(...deck.splice(first, 1));
  }
  const type = deck[dealt % deck.length];
  return type === undefined ? undefined : createTreasure(content, type, depth);
}
