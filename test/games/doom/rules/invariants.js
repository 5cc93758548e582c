// What must hold after every command. Each gets the frames before and after it, and the state after.
import { stepsApart } from "../../../../src/engine/grid.js";

const terrainAt = ({ rows }, { x, y }) => rows[y]?.[x] ?? "#";
const has = (frame, type) => frame.events.some((event) => event.type === type);

export const INVARIANTS = {
  "every command takes one turn": ({ before, after }) => after.turn === before.turn + 1,

  "nobody is in a wall, and a zombie keeps to the floor": ({ state, content, options }) => {
    const isOnFloor = ({ at }) => terrainAt(content, at) === "." || state.taken[`${at.x},${at.y}`];
    const walkers = [state.player, ...state.hunters];
    return (
      walkers.every(({ at }) => terrainAt(content, at) !== "#") &&
      (options.hunter !== "zombie" || state.hunters.every(isOnFloor))
    );
  },

  "the player takes a step only by a move that succeeds": ({ before, after }) => {
    const [{ type, success, mover }] = after.events;
    const hasMoved = (type === "move" && success) || mover === "player";
    return stepsApart(before.view.player, after.view.player) === Number(hasMoved);
  },

  "all gold that is gone has an owner": ({ state }) => {
    const looted = state.hunters.reduce((sum, { mind }) => sum + mind.gold, 0);
    return Object.keys(state.taken).length === state.gold + looted;
  },

  "to share a tile with a hunter is to lose": ({ state, after }) => {
    const isTouched = state.hunters.some(({ at }) => stepsApart(at, state.player.at) === 0);
    return has(after, "caught") ? isTouched : !isTouched || after.status === "lost";
  },

  "a win is on an exit, with enough gold": ({ state, content, after }) => {
    const hasEarned = terrainAt(content, state.player.at) === "E" && state.gold >= content.win;
    const isWon = after.status === "won";
    return isWon === (has(after, "quit") && hasEarned) && after.score === (isWon ? state.gold : 0);
  },

  "the walls that a LOOK shows are the map's": ({ state, content, after }) => {
    const { x, y } = state.player.at;
    return after.events.every(({ rows = [] }) => {
      return rows.every((row, dy) => {
        const isTrue = (glyph, dx) => {
          return (glyph === "#") === (terrainAt(content, { x: x + dx - 2, y: y + dy - 2 }) === "#");
        };
        return [...row].every(isTrue);
      });
    });
  },
};
