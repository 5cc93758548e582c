// Plays one thing out in every way that its unknowns allow.
import { createStream, pick } from "../../../../engine/random.js";

/** Stands for an unknown: it gives one of the options. The first playout takes the first of each. */
export type Guess = <T>(options: readonly [T, ...T[]]) => T;

export const firstOption: Guess = ([first]) => first;

export interface Search<Outcome> {
  readonly outcomes: readonly [Outcome, ...Outcome[]];
  /** If not, the outcomes are a sample. It is the same sample every time. */
  readonly isComplete: boolean;
}

/** In the tree of guesses. Its branches are the options of the next guess. */
interface Node {
  branches?: Node[];
  isDone: boolean;
}

const FIRST_WORDS = createStream("forecast", "search").words;

/**
 * `play` must depend on nothing but its guesses. No way is played twice, and no more once the
 * outcomes have cost the whole budget.
 */
export function search<Outcome>(
  play: (guess: Guess) => Outcome,
  budget: number,
  costOf: (outcome: Outcome) => number = () => 1,
): Search<Outcome> {
  let spent = 0;
  const root: Node = { isDone: false };
  const random = { words: FIRST_WORDS };
  const playOut = (choose: (open: Node[]) => Node | undefined): Outcome => {
    const path: Node[] = [];
    let node = root;
    const outcome = play((options) => {
      node.branches ??= options.map(() => ({ isDone: false }));
      const { branches } = node;
      path.push(node);
      node = choose(branches.filter(({ isDone }) => !isDone)) ?? node;
      return options[branches.indexOf(node)] ?? options[0];
    });
    spent += costOf(outcome);
    node.isDone = true;
    for (const fork of path.reverse()) {
      fork.isDone = fork.branches?.every(({ isDone }) => isDone) ?? true;
    }
    return outcome;
  };

  const outcomes: [Outcome, ...Outcome[]] = [playOut(([first]) => first)];
  while (!root.isDone && spent < budget) {
    outcomes.push(playOut((open) => pick(random, open)));
  }
  return { outcomes, isComplete: root.isDone };
}
