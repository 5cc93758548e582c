// A Dungeon of Doom bot that searches with clone().
//
//     npx tsc -p examples && node examples/build/search_bot.js
//
// A clone knows the hidden state and the coming rolls. So this bot finds a short win without one LOOK,
// and its results cannot be compared with those of a bot that sees only frames.
import { type Run, start } from "barrow";

const GAMES = 20;
const TRIES = ["QUIT", "PICKUP", "MOVE N", "MOVE E", "MOVE S", "MOVE W"];

interface Attempt {
  readonly run: Run<"doom">;
  readonly commands: readonly string[];
  /** The tiles whose gold has been taken, in sorted order. */
  readonly taken: readonly string[];
}

/** Breadth first. Of the attempts that stand on one tile with the same gold, only the first goes on. */
function findWin(game: Run<"doom">): readonly string[] | undefined {
  const attempts: Attempt[] = [{ run: game, commands: [], taken: [] }];
  const reached = new Set<string>();
  for (const attempt of attempts) {
    for (const command of TRIES) {
      const next = extend(attempt, command);
      const { status } = next.run.frame;
      if (status === "won") {
        return next.commands;
      }
      const position = [tileOf(next.run), ...next.taken].join(" ");
      if (status === "playing" && !reached.has(position)) {
        reached.add(position);
        attempts.push(next);
      }
    }
  }
  return undefined;
}

function extend(attempt: Attempt, command: string): Attempt {
  const run = attempt.run.clone();
  const hasTakenGold = run.send(command).view.gold > attempt.taken.length;
  return {
    run,
    commands: [...attempt.commands, command],
    taken: hasTakenGold ? [...attempt.taken, tileOf(run)].sort() : attempt.taken,
  };
}

function tileOf(run: Run<"doom">): string {
  const { x, y } = run.frame.view.player;
  return `${x},${y}`;
}

let wins = 0;
for (let seed = 1; seed <= GAMES; seed++) {
  const game = start("doom", { seed });
  // The search has played only clones, so the game itself is still at its start.
  for (const command of findWin(game) ?? ["QUIT"]) {
    game.send(command);
  }
  const { status, turn } = game.frame;
  console.log(`Seed ${seed}: ${status} on turn ${turn}`);
  if (status === "won") {
    wins++;
  }
}
console.log(`Won ${wins} of ${GAMES}.`);
