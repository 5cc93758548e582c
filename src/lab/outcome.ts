// What a simulation keeps of one game.
import { rowOf } from "../engine/table.js";
import type { HunterKind } from "../games/doom/types.js";
import { enemyOf } from "../games/small/content.js";
import type { GameId, Run } from "../start.js";
import type { Fault } from "./programs/fault.js";

export type Result = "won" | "lost" | "unfinished" | "fault";

interface Fate {
  /** `id` is the one in the content. */
  readonly killer?: { readonly id: string; readonly name: string } | undefined;
  /** The level where the game ended, the deepest reached, and the turns since that was left. */
  readonly depth?: { readonly last: number; readonly deepest: number; readonly climbTurns: number };
}

export interface Outcome extends Fate {
  readonly result: Result;
  readonly score: number;
  readonly turns: number;
  readonly fault?: Fault;
  /** Commands that the game could not read. */
  readonly unknown?: { readonly first: string; readonly count: number } | undefined;
  /** Each command and its replies, if that was asked for. */
  readonly trace?: readonly string[] | undefined;
}

const HUNTER_NAMES: Readonly<Record<HunterKind, string>> = {
  zombie: "the dungeon's bot",
  tracker: "a tracker",
  looter: "a looter",
};

const FATES: { readonly [Id in GameId]: (run: Run<Id>) => Fate } = {
  rogue({ frame: { events, view }, setup }) {
    const [id] = events.flatMap((event) => (event.type === "death" ? [event.creature] : []));
    return {
      killer: id === undefined ? undefined : { id, name: rowOf(setup.content.creatures, id).name },
      depth: { last: view.depth, deepest: view.deepest, climbTurns: view.climbTurns },
    };
  },
  doom({ frame: { events }, setup: { options } }) {
    switch (events[0]?.type) {
      case "caught":
        return { killer: { id: options.hunter, name: HUNTER_NAMES[options.hunter] } };
      case "outrun":
        return { killer: { id: "outrun", name: "a looter that left first" } };
      case "robbed":
        return { killer: { id: "robbed", name: "a looter that took too much" } };
      default:
        return {};
    }
  },
  small({ frame, setup }) {
    const id = frame.events.find((event) => event.type === "death")?.enemy;
    if (id === null) {
      return { killer: { id: "trap", name: "a trap" } };
    }
    return id === undefined ? {} : { killer: { id, name: enemyOf(setup.content, id).name } };
  },
};

export function outcomeOf<Id extends GameId>(run: Run<Id>, result: Result): Outcome {
  const { game, score, turn } = run.frame;
  const { killer, ...place } = FATES[game as Id](run);
  return {
    result,
    score: result === "won" ? score : 0,
    turns: turn,
    // The runner's own quit can walk into a hunter, and that is no death of the bot's.
    ...(result === "lost" && { killer }),
    ...place,
  };
}
