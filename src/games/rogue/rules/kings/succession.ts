// Which king lies at which depth. It follows from the seed alone, so the level above can tell.
import { createStream, pickWeighted } from "../../../../engine/random.js";
import { memoByDepth, weightAt } from "../depth.js";
import type { Content } from "../world.js";

/** Within each run of so many kings' levels, none comes twice while there is another to come. */
const DYNASTY = 7;

export function kingAt(seed: string, content: Content, depth: number): string | undefined {
  const { kingEvery } = content.level;
  if (kingEvery === 0 || depth % kingEvery !== 0) {
    return undefined;
  }
  const earlier = (depth / kingEvery - 1) % DYNASTY;
  const line: (string | undefined)[] = [];
  for (let at = depth - earlier * kingEvery; at <= depth; at += kingEvery) {
    line.push(pickKing(seed, content, at, line));
  }
  return line.at(-1);
}

/** None lies without a tomb and a prize. */
const kingsFoundAt = memoByDepth((content, depth) => {
  const hasTomb = Object.values(content.tombs).some((row) => row.royal && weightAt(depth, row) > 0);
  return Object.entries(content.kings).filter(([, row]) => {
    return hasTomb && weightAt(depth, row) > 0 && Object.hasOwn(content.treasures, row.prize);
  });
});

/** One who is found at a single depth has it to himself. */
function pickKing(
  seed: string,
  content: Content,
  depth: number,
  before: readonly (string | undefined)[],
): string | undefined {
  const found = kingsFoundAt(content, depth);
  const heirs = [
    found.filter(([, { minDepth, maxDepth }]) => minDepth === maxDepth),
    found.filter(([id]) => !before.includes(id)),
    found,
  ].find((rows) => rows.length > 0);
  const random = createStream(seed, `rogue king ${depth}`);
  return (
    heirs &&
    pickWeighted(random, content.kings, ({ weight }, id) => {
      return heirs.some(([heir]) => heir === id) ? weight : 0;
    })
  );
}
