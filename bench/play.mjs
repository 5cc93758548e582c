// Games for the benchmarks to play again.

import { start } from "../dist/apps/library/index.js";
import { findBot } from "../dist/kit/bots/index.js";

/** @import { Frame, GameId, Options, Run } from "../dist/apps/library/index.js" */

/**
 * Has a bot play, and gives its commands.
 * @param {Run} run
 * @param {string | undefined} name
 * @param {(frame: Frame) => boolean} isEnough
 */
export function letPlay(run, name, isEnough = (frame) => frame.turn >= 20_000) {
  const { game, seed } = run.setup;
  const bot = /** @type {{ choose(frame: Frame): string }} */ (findBot(game, name).create(seed));
  const commands = [];
  while (run.frame.status === "playing" && !isEnough(run.frame)) {
    const command = bot.choose(run.frame);
    commands.push(command);
    run.send(command);
  }
  return commands;
}

/**
 * Gives work that replays the default bot's games through the library, and tells the turns.
 * @param {GameId} game
 * @param {number} games
 */
export function replays(game, games) {
  const scripts = Array.from({ length: games }, (_, index) => {
    /** @type {Options} */
    const options = { seed: index + 1 };
    return { options, commands: letPlay(start(game, options), undefined) };
  });
  return () => {
    let turns = 0;
    for (const { options, commands } of scripts) {
      const run = start(game, options);
      for (const command of commands) {
        run.send(command);
      }
      turns += run.frame.turn;
    }
    return turns;
  };
}
