// What a click or a tap on the level does.

import { expect, test } from "vitest";
import { Errands } from "../../../../src/games/rogue/play/errands/errands.js";
import { Drops } from "../../../../src/games/rogue/play/errands/explore.js";
import { examineAt } from "../../../../src/games/rogue/play/examine.js";
import { actionAt } from "../../../../src/games/rogue/play/pointing.js";
import { walk } from "../../../support/errands.js";

const chosen = ({ run }, x, y) => actionAt(run.frame.view, { x, y });

function click(game, x, y) {
  const stop = new Errands(game.run, new Drops()).complete(chosen(game, x, y), () => undefined);
  const { player } = game.run.frame.view;
  return { ...stop, at: [player.x, player.y] };
}

test("a place is walked to, round a trap", () => {
  const game = walk(`
    #######
    #@.^..#
    #.....#
    #######`);
  expect(click(game, 5, 1)).toEqual({ cause: "done", at: [5, 1] });
  expect(game.run.frame.view.player.hp).toBe(20);
});

test("a trap that bars the only way is named", () => {
  expect(click(walk("#@.^..#"), 5, 0).line).toBe(
    "The only known way to that place lies past a spike trap (2 east).",
  );
});

test("a far creature is walked up to, and a second click strikes it", () => {
  const game = walk("#@...g#");
  expect(click(game, 5, 0)).toEqual({ cause: "done", at: [4, 0] });
  expect(chosen(game, 5, 0)).toBe("east");
});

test("with a foe in sight, a click is one step", () => {
  expect(click(walk("#@.....i#"), 5, 0)).toMatchObject({ cause: "knownThreat", at: [2, 0] });
});

test("a foe within reach is struck", () => {
  const game = walk("#@p..i#");
  game.play("move e", "pickup", "equip 1", "move e");
  expect(chosen(game, 5, 0)).toBe("east");
});

test("the player's own tile picks up, takes stairs, or waits", () => {
  const game = walk("#@b>#");
  const wishes = [1, 2, 3].map((x) => {
    const here = chosen(game, x, 0);
    game.play("move e");
    return here;
  });
  expect(wishes).toEqual(["wait", "pickup", "down"]);
});

test("a wall leads to the nearest floor, and the far unknown nowhere", () => {
  const game = walk("#@...#");
  expect(chosen(game, 40, 10)).toBeUndefined();
  expect(chosen(game, -30, -30)).toBeUndefined();
  expect(click(game, 5, 0).at).toEqual([4, 0]);
});

test("a wall leads to its near side, even where the far side is as close to the finger", () => {
  const game = walk(`
    #########
    #.......#
    #######.#
    #@......#
    #########`);
  game.state.level.known.set(game.state.level.tiles);
  game.restart();
  expect(chosen(game, 1, 2)).toBeUndefined();
  expect(click(game, 3, 2).at).toEqual([3, 3]);
});

/** Clicks the creature until a click would strike it, and gives the hp that this cost. */
function closeWith(game) {
  for (let clicks = 0; clicks < 12; clicks++) {
    const { player, creatures } = game.run.frame.view;
    const [{ x, y }] = creatures;
    if (typeof chosen(game, x, y) === "string") {
      return player.maxHp - player.hp;
    }
    click(game, x, y);
  }
  return "never";
}

test("an archer is approached beside its line, or down it where there is no other way", () => {
  const inRoom = walk("########\n#......#\n#@....a#\n########");
  inRoom.play("wait");
  expect(closeWith(inRoom)).toBeLessThanOrEqual(2);
  expect(closeWith(walk("#@....a#"))).toBeGreaterThan(0);
});

test("a click never steps into a shot that would kill", () => {
  const game = walk("#@....a#", { player: { hp: 3 } });
  game.play("wait");
  expect(click(game, 6, 0)).toMatchObject({ at: [1, 0], line: expect.stringMatching(/attack/) });
});

test("examining tells what is there, and bare floor only if that is all", () => {
  const { run } = walk("#@b.^#");
  const titles = (x) =>
    examineAt(run.frame, run.setup.content, { x, y: 0 }).map(([title]) => title);
  expect([2, 3, 4].map(titles)).toEqual([
    ["A bead: 1 east."],
    ["Bare floor: 2 east."],
    ["Spike trap: 3 east."],
  ]);
});
