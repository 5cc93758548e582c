import { botPlayer, playOut } from "./players.js";

/** Lets a bot of the roguelike play a scenario for some commands, and gives those. */
export function letPlay(game, name, limit) {
  const player = botPlayer("rogue", name);
  const commands = [];
  while (game.frame.status === "playing" && commands.length < limit) {
    commands.push(player(game.frame));
    game.play(commands.at(-1));
  }
  return commands;
}

/** The last frame of its game. */
export function finish(name, run) {
  playOut(run, botPlayer("rogue", name));
  return run.frame;
}
