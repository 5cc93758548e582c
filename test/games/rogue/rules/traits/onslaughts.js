// Each onslaught: what it marks, and the way out.
import { expect, test } from "vitest";
import { marks } from "../../../../../src/games/rogue/frame/reading.js";
import {
  ONSLAUGHT_PERCENT,
  STALKING_FALLS,
} from "../../../../../src/games/rogue/rules/creatures/traits/onslaughts.js";
import { arena, dummy, FACE_TO_FACE, post } from "../../../../support/arena.js";
import { rowsOf } from "../../../../support/drawing.js";
import { reader } from "../../../../support/kings.js";

const HIT = 100 - ONSLAUGHT_PERCENT;

/** The drawing is a room without its walls, and `x` is a mark. */
function warned(trait, drawing, turn = 1) {
  const rows = rowsOf(drawing).map((row) => `#${row}#`);
  const room = ["#".repeat(rows[0].length), ...rows].join("\n");
  const game = arena(room, { c: dummy([trait]), p: post() });
  game.state.turn = turn;
  return game.restart().play("wait");
}

function expectMarks({ foe, player }, drawing) {
  const seen = rowsOf(drawing).map((row, y) => {
    const isMarked = (x) => marks(foe.intent, { x: x + 1, y: y + 1 });
    return [...row].map((_, x) => (isMarked(x) ? "x" : ".")).join("");
  });
  const isOnMark = marks(foe.intent, player);
  expect(seen).toEqual(rowsOf(drawing.replace("@", isOnMark ? "x" : ".").replace(/[cp]/g, ".")));
}

function proves(trait, drawing, answer) {
  test("marks its pattern, which falls on a player who stays", () => {
    const game = warned(trait, drawing);
    expectMarks(game, drawing);
    expect(marks(game.foe.intent, game.player)).toBe(true);
    expect([game.foe.intent.damage, game.play("wait").player.hp]).toEqual([ONSLAUGHT_PERCENT, HIT]);
  });

  test(`is answered by ${answer.join(", ")}`, () => {
    const game = warned(trait, drawing).play(...answer);
    expect([game.player.hp, game.foe.intent]).toEqual([100, undefined]);
    expect(game.eventsOf("onslaught")).toHaveLength(answer.length);
  });

  test("a plain blow comes between two of them", () => {
    const game = warned(trait, drawing).play(...answer);
    for (let turn = 0; turn < 10 && !game.foe.intent; turn++) {
      game.play(reader(game.view));
    }
    expect(game.blowsOn("player")).toHaveLength(1);
  });

  test("never marks a player who has no way out", () => {
    const game = arena(FACE_TO_FACE, { c: dummy([trait]) }).repeat(10, "wait");
    expect(game.eventsOf("harm")).toEqual([]);
  });
}

const RING = `
  .......
  ..xxx..
  ..@cx..
  ..xxx..
  .......`;

export const ONSLAUGHTS = {
  whirling() {
    proves("whirling", RING, ["move w"]);

    test("hurts the other creatures on its marks", () => {
      const game = warned("whirling", "..@cpp").play("move w");
      expect(game.creatures.map(({ hp }) => hp)).toEqual([100, HIT, 100]);
    });

    test("is not announced to a player who is stuck", () => {
      const player = { conditions: { stuck: 3 } };
      const game = arena("#..@c#", { c: dummy(["whirling"]) }, { player });
      expect(game.play("wait").foe.intent).toBeUndefined();
    });
  },

  reaping() {
    proves("reaping", RING, ["move w", "move e"]);

    test("its wide sweep catches a player who backs away", () => {
      const game = warned("reaping", RING).play("move w");
      expectMarks(game, ["..xxx..", ".xx.xx.", "x@.c.xx", ".xx.xx.", "..xxx.."].join("\n"));
      expect(game.play("move w").player.hp).toBe(HIT);
    });
  },

  rending() {
    const cross = `
      ....x.....
      ....x.....
      x@xxcxx#..
      ....x.....`;
    proves("rending", cross.replace("#..", "xxx"), ["move n"]);

    test("stops at a wall", () => {
      const { intent } = warned("rending", cross).foe;
      expect(Math.max(...intent.tiles.map(({ x }) => x))).toBe(7);
    });
  },

  leaping() {
    const afar = `
      ..x....
      .x@..c.
      ..x....`;
    proves("leaping", afar, ["move e"]);

    test("lands where the player stood", () => {
      expect(warned("leaping", afar).play("move e").foe).toMatchObject({ x: 3, y: 2 });
    });

    test("from beside the player, leaves the way back open", () => {
      expect(warned("leaping", "...\n.@c\n...").play("move w").player.hp).toBe(100);
    });
  },

  quaking() {
    const stones = `
      ...x...
      ..x.x..
      .x.@cx.
      ..x.x..
      ...x...`;
    proves("quaking", stones, ["move n"]);

    test("on other turns spares the player's tile, and catches one who steps", () => {
      const hpAfter = (command) => warned("quaking", stones, 3).play(command).player.hp;
      expect([hpAfter("move e"), hpAfter("move n")]).toEqual([100, HIT]);
    });
  },

  stalking() {
    proves("stalking", "....@c", Array(STALKING_FALLS).fill("move w"));

    test("catches a player who doubles back", () => {
      expect(warned("stalking", "....@c").play("move w", "move e").player.hp).toBe(HIT);
    });
  },

  walling() {
    const wall = `
      ..x..
      .x.x.
      xx@cx
      .xxx.
      ..x..`;
    proves("walling", wall, ["move n"]);

    test("moves its gap from one time to another", () => {
      const answers = [1, 4, 7].map((turn) => reader(warned("walling", wall, turn).view));
      expect(new Set(answers).size).toBe(3);
    });
  },
};
