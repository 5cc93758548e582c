import { expect, test } from "vitest";
import { GRID } from "../../../../src/games/rogue/frame/terrain.js";
import { arena, dummy, post } from "../../../support/arena.js";
import { range } from "../../../support/statistics.js";

test("in the open, the player sees a circle of radius 8", () => {
  const hall = range(0, 19).map((y) => ".".repeat(10) + (y === 10 ? "@" : ".") + ".".repeat(10));
  const circle = range(0, GRID.size - 1).filter((tile) => {
    return ((tile % 79) - 10) ** 2 + (Math.floor(tile / 79) - 10) ** 2 <= 64;
  });
  expect(arena(hall.join("\n")).view.visible).toEqual(circle);
});

test("walls block sight", () => {
  const game = arena(
    `
    #######
    #@.#r!#
    #######`,
    { r: dummy(), "!": "salve" },
  );
  expect(game.view.map.slice(0, 4).map((row) => row.trimEnd())).toEqual([
    "####",
    "#..#",
    "####",
    "",
  ]);
  expect(game.view).toMatchObject({ creatures: [], items: [] });
});

test("terrain and items are remembered, and creatures are not", () => {
  const game = arena(
    `
    #########
    #@...!.n#
    #.#######
    #.#######`,
    { n: post(), "!": "salve" },
  );
  expect(game.view.creatures).toHaveLength(1);
  game.play("move s", "move s");
  expect(game.view.visible).not.toContain(GRID.tileAt(5, 1));
  expect(game.view.map[1].trimEnd()).toBe("#.......#");
  expect(game.view).toMatchObject({ creatures: [], items: [{ type: "salve", x: 5, y: 1 }] });
});
