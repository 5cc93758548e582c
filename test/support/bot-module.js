/** As source code: the commands that win on TINY_MAP. */
export const WINNING = JSON.stringify(["MOVE E", "PICKUP", "MOVE E", "QUIT"]);

/** A module that wins on TINY_MAP, but runs `deed` on turn 2 of each process's second game. */
export function botThat(deed) {
  return `let games = 0;
export default class {
  game = ++games;
  choose(frame) {
    console.log("turn", frame.turn);
    if (this.game === 2 && frame.turn === 2) { ${deed} }
    return ${WINNING}[frame.turn];
  }
}`;
}
