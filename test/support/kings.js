// Kings of round figures, and two ways to fight one.
import { DIRECTIONS, stepFrom, stepsApart } from "../../src/engine/grid.js";
import { marks } from "../../src/games/rogue/frame/reading.js";
import { GRID } from "../../src/games/rogue/frame/terrain.js";
import { createCreature } from "../../src/games/rogue/rules/creatures/spawn.js";
import { crown } from "../../src/games/rogue/rules/kings/phases.js";
import { arena, dummy } from "./arena.js";
import { rowsOf } from "./drawing.js";

/** Its curse does nothing in the arena, where nothing rises. */
export const ORB = {
  name: "orb",
  glyph: "$",
  description: "",
  worth: 9,
  curse: "muster",
  deck: "none",
};

/** Like a `dummy`, with these phases. */
export function dummyKing(phases = [[]], changes = {}) {
  const reign = { rule: "He fights.", phases, prize: "orb" };
  return dummy([], { name: "Test King", glyph: "K", ...reign, ...changes });
}

/** An `arena` where the legend may also give a letter a king's row. He is risen, and hunts. */
export function court(drawing, legend, changes = {}) {
  const rows = Object.entries(legend);
  const kings = Object.fromEntries(rows.filter(([, row]) => row.phases));
  const others = Object.fromEntries(rows.filter(([, row]) => !row.phases));
  const content = { kings, treasures: { orb: ORB }, ...changes.content };
  const game = arena(drawing, others, { ...changes, content });
  const { setup } = game.run;
  rowsOf(drawing).forEach((row, y) => {
    [...row].forEach((mark, x) => {
      if (mark in kings) {
        const king = createCreature(setup.content, mark, 1, GRID.tileAt(x, y));
        game.creatures.push(Object.assign(crown(setup.content, king), { trail: 10 }));
      }
    });
  });
  return game.restart();
}

function stepsOf({ player, map, creatures }) {
  return DIRECTIONS.map((way) => ({ ...stepFrom(player, way), command: `move ${way}` }))
    .filter(({ x, y }) => !"#: ^".includes(map[y]?.[x] ?? "#"))
    .map((step) => ({ ...step, foe: creatures.find((it) => stepsApart(it, step) === 0) }));
}

/** Strikes what is beside it, or else waits for it, whatever is marked. */
export function heedless(view) {
  const [weakest] = stepsOf(view)
    .filter(({ foe }) => foe)
    .sort((a, b) => a.foe.hp - b.foe.hp);
  return weakest?.command ?? "wait";
}

/** The same, but it steps off any mark, and away from a wall that would leave it no dodge. */
export function reader(view) {
  const isMarked = (place) => view.creatures.some(({ intent }) => marks(intent, place));
  const clear = stepsOf(view).find((step) => !step.foe && !isMarked(step));
  return clear && (isMarked(view.player) || isPinned(view)) ? clear.command : heedless(view);
}

function isPinned({ player, map, creatures }) {
  return creatures.some((foe) => {
    const sweeps = foe.traits.some((trait) => trait === "whirling" || trait === "reaping");
    const behind = map[2 * player.y - foe.y]?.[2 * player.x - foe.x];
    return sweeps && !foe.braced && stepsApart(foe, player) === 1 && behind === "#";
  });
}
