// Which king lies at which depth. It follows from the seed alone, so the level above can tell.
import { createStream, pickWeighted } from "../../../../engine/random.js";
import { memoByDepth, weightAt } from "../depth.js";
import type { Content } from "../world.js";

/** Within each run of so many kings' levels, none comes twice while there is another to come. */
const DYNASTY = 7;

export function kingAt(seed: string, content: Content, depth: number): string | undefined {
  const { kingEvery } = content.level;
  if (!isKingsLevel(content, depth)) {
    return undefined;
  }
  const earlier = (depth / kingEvery - 1) % DYNASTY;
  const line: (string | undefined)[] = [];
  for (let at = depth - earlier * kingEvery; at <= depth; at += kingEvery) {
    line.push(pickKing(seed, content, at, line));
  }
  return line.at(-1);
}

/**
 * Those who may lie at a depth. None lies without a tomb and a prize, and one who is found at a single
 * depth has it to himself.
 */
export const claimantsAt = memoByDepth((content, depth): readonly string[] => {
  const hasTomb = Object.values(content.tombs).some((row) => row.royal && weightAt(depth, row) > 0);
  if (!hasTomb || !isKingsLevel(content, depth)) {
    return [];
  }
  const found = Object.entries(content.kings).filter(([, row]) => {
    return weightAt(depth, row) > 0 && Object.hasOwn(content.treasures, row.prize);
  });
  const owners = found.filter(([, { minDepth, maxDepth }]) => minDepth === maxDepth);
  return (owners.length > 0 ? owners : found).map(([id]) => id);
});

function isKingsLevel({ level: { kingEvery } }: Content, depth: number): boolean {
  return kingEvery > 0 && depth % kingEvery === 0;
}

function pickKing(
  seed: string,
  content: Content,
  depth: number,
  before: readonly (string | undefined)[],
): string | undefined {
  const claimants = claimantsAt(content, depth);
  const heirs = [claimants.filter((id) => !before.includes(id)), claimants].find(
    (ids) => ids.length > 0,
  );
  const random = createStream(seed, `rogue king ${depth}`);
  return (
    heirs &&
    pickWeighted(random, content.kings, ({ weight }, id) => (heirs.includes(id) ? weight : 0))
  );
}
