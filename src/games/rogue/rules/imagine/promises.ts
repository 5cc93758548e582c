// A runestone's offer and the king below follow from the seed, and a frame may have shown both.
import { freeze } from "../../../../engine/freeze.js";
import type { Setup } from "../../../../engine/game.js";
import { memoByIdentity, memoByText } from "../../../../engine/memo.js";
import type { RogueView } from "../../frame/view.js";
import type { Rogue } from "../../types.js";
import { claimantsAt, kingAt } from "../kings/succession.js";
import { offerOf } from "../runes/runestone.js";
import type { RogueWorld } from "../world.js";

type Content = Setup<Rogue>["content"];

/** With the built-in content, one seed in 40 or so will do. A file may make a king very rare. */
const MOST_SEEDS = 100_000;

/**
 * One seed in thousands would give an offer, so the other runes are kept for the levels below this one.
 * The same offer gets the same content, for the sake of all that the rules remember by it.
 */
const narrowed = memoByIdentity((content: Content) => {
  return memoByText((text): Content => {
    const [depth, ...offer] = JSON.parse(text) as [number, ...string[]];
    const runes = Object.entries(content.runes).map(([id, row]) => {
      const minDepth = offer.includes(id) ? row.minDepth : Math.max(row.minDepth, depth + 1);
      return [id, { ...row, minDepth }];
    });
    return freeze({ ...content, runes: Object.fromEntries(runes) });
  });
});

/** A seed that starts with `given`, and content, by which the rules come to what the view has promised. */
export function keepPromises(
  whole: Content,
  { depth, runes, runestone, kingBelow }: RogueView,
  given: string,
): Pick<Setup<Rogue>, "seed" | "content"> {
  const offer = whole.trial ? undefined : runestone?.runes.map(({ type }) => type);
  const content = offer ? narrowed(whole)(JSON.stringify([depth, ...offer])) : whole;
  if (kingBelow && !claimantsAt(content, depth + 1).includes(kingBelow.type)) {
    throw new RangeError("the content has no such king below");
  }
  if (offer?.some((type) => !Object.hasOwn(content.runes, type))) {
    throw new RangeError("the content lacks a rune of the runestone");
  }
  // This is all of the state that an offer depends on.
  const state = { level: { depth }, player: { runes } };
  for (let count = 0; count < MOST_SEEDS; count++) {
    const setup = { seed: `${given} ${count}`, content };
    const hasKing = !kingBelow || kingAt(setup.seed, content, depth + 1) === kingBelow.type;
    if (
      hasKing &&
      (!offer || offerOf({ setup, state } as unknown as RogueWorld).join() === offer.join())
    ) {
      return setup;
    }
  }
  throw new RangeError("no seed gives its runestone and its king below");
}
