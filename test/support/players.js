import { findBot } from "../../src/kit/bots/index.js";

/** A built-in bot, as a function from frame to command. It is good for one game. */
export function botPlayer(game, name, seed = "1") {
  const bot = findBot(game, name).create(String(seed));
  return (frame) => bot.choose(frame);
}

/** Plays until the end or `limit` commands, and gives the commands. */
export function playOut(run, choose, limit = 20_000) {
  const commands = [];
  while (run.frame.status === "playing" && commands.length < limit) {
    commands.push(choose(run.frame));
    run.send(commands.at(-1));
  }
  return commands;
}
