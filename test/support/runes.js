// Drawn fights for a player who knows runes.
import { ARENA, arena, dummy, post } from "./arena.js";

const LEGEND = {
  c: dummy(),
  /** One blow slays it. */
  w: dummy([], { hp: 10 }),
  r: dummy(["rooted"]),
  z: dummy(["dormant"]),
  p: post(),
  a: dummy(["shooting"]),
  f: dummy(["flying"]),
  g: dummy(["guarding"]),
};

/** These have a limit of their own, so they are tried with no charges to hide it. */
const FREE = "passing pin millstone cleave rampage fray riposte decoy cutthroat".split(" ");
const RUNES = Object.fromEntries(FREE.map((id) => [id, { ...ARENA.runes[id], charges: 0 }]));

/** `runes` are ids, with spaces between. Everyone has 100 hp and deals 10, but for `w`. */
export function knowing(runes, drawing, { legend, rows, tombs, ...changes } = {}) {
  const content = { runes: { ...RUNES, ...rows }, tombs };
  return arena(drawing, { ...LEGEND, ...legend }, { runes: runes.split(" "), content, ...changes });
}

/** Of each living creature, in the order drawn. */
export const hpsOf = (game) => game.creatures.map(({ hp }) => hp);

export const chargesOf = (game) => game.view.runes.map(({ charges }) => charges);

export const commandsOf = (game) => game.view.moves.map(({ command }) => command);
