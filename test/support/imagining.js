// Frames of bots' games, and the hidden state of the runs that are imagined from them.
import { start } from "../../src/apps/library/index.js";
import { decode } from "../../src/engine/codec.js";
import { botPlayer } from "./players.js";

/** Each frame of a game that is still on, with the command that the bot answers it with. */
export function* momentsOf(game, options, bot, limit = 3000) {
  const run = start(game, options);
  const choose = botPlayer(game, bot, options.seed);
  for (let count = 0; count < limit && run.frame.status === "playing"; count++) {
    const command = choose(run.frame);
    yield { run, frame: run.frame, command };
    run.send(command);
  }
}

export const stateOf = (run) => decode(run.save().state);
