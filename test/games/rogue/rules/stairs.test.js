import { describe, expect, test } from "vitest";
import { thaw } from "../../../../src/engine/codec.js";
import { CONTENT } from "../../../../src/games/rogue/content/index.js";
import { buildLevel } from "../../../../src/games/rogue/rules/levels/build.js";
import { arena, dummy, post } from "../../../support/arena.js";
import { heedless } from "../../../support/kings.js";
import { scenario } from "../../../support/rogue.js";

const LANDING = `
  #########
  #r#@>..!#
  #########`;
const legend = { r: dummy(), "!": "salve" };

test("stairs lead to the matching staircase, and take a turn", () => {
  const game = arena(LANDING, legend).play("move e", "down");
  const { depth, map, player } = game.view;
  expect([game.frame.turn, depth, map[player.y][player.x]]).toEqual([2, 2, "<"]);
  expect(game.play("up").view).toMatchObject({ depth: 1, deepest: 2, player: { x: 4, y: 1 } });
});

test("a level stays as it was left", () => {
  const game = arena(LANDING, legend, { pack: ["bead"] }).play("drop 1", "move e");
  const asLeft = thaw(game.state.level);
  game.play("down", "wait", "wait", "up");
  expect(game.state.level).toEqual(asLeft);
});

test("level N is the same whatever was played before", () => {
  const arrive = (...before) => {
    const { state } = scenario(LANDING, {}, { seed: 9 }).play(...before, "move e", "down");
    const { tiles, items, creatures } = state.level;
    return { tiles, items, creatures: creatures.map(({ type }) => type) };
  };
  expect(arrive("wait", "move e", "move w", "wait")).toEqual(arrive());
  expect(arrive().tiles).toEqual(buildLevel("9", CONTENT, 2).tiles);
});

test("a creature on the stairs where the player arrives is moved to the nearest free tile", () => {
  const game = arena("##@>n.nn#", { n: post() }).play("move e", "down");
  const level = thaw(game.state.levelsLeft[1]);
  for (const [index, at] of [3, 2, 4].entries()) {
    level.creatures[index].at = at;
  }
  game.state.levelsLeft = { 1: level };
  expect(game.play("up").view.creatures.map(({ x }) => x)).toEqual([5, 2, 4]);
});

describe("followers", () => {
  const onStairs = (drawing, kind, changes) => arena(drawing, { c: kind }, changes).play("move e");

  test("a hunter beside the player follows both ways, as itself, and loses no turn", () => {
    const game = onStairs("#@>c#", dummy()).play("move e", "down");
    expect(game.view).toMatchObject({
      depth: 2,
      creatures: [{ id: 1, hp: 90 }],
      player: { hp: 70 },
    });
    expect(game.state.levelsLeft[1].creatures).toEqual([]);
    expect(game.play("up").view).toMatchObject({ depth: 1, creatures: [{ id: 1 }], hunted: true });
    expect(game.player.hp).toBe(60);
  });

  test("a dance on the stairs does not slay a slow creature for nothing", () => {
    const game = onStairs("#@>c#", dummy(["slow"]));
    for (let round = 0; round < 4; round++) {
      game.play(heedless(game.view), round % 2 === 0 ? "down" : "up");
    }
    expect([game.foe.hp, game.player.hp]).toEqual([60, 60]);
  });

  test.each([
    ["farther off", "#@>...c#", dummy(), "wait"],
    ["rooted", "#@>c#", dummy(["rooted"]), "wait"],
    ["passive", "#@>c#", dummy([], { hostile: false }), "wait"],
    ["dazed", "#@>c#", dummy(), "use 1"],
  ])("one that is %s stays behind", (_, drawing, kind, command) => {
    const game = onStairs(drawing, kind, { pack: ["thunder"] }).play(command, "down");
    expect([game.view.depth, game.creatures, game.view.hunted]).toEqual([2, [], false]);
  });

  test("what was announced does not land on a player who comes back", () => {
    const game = onStairs("#@>...c#", dummy(["shooting"]));
    expect(game.foe.intent.type).toBe("shoot");
    expect(game.play("down", "up").player.hp).toBe(100);
  });
});

describe("the steps to the exit", () => {
  const stepsOf = ({ view }) => view.stepsToExit;

  test("add up over the levels", () => {
    const game = arena("#<@..>#");
    expect(game.watch(3, "move e", stepsOf)).toEqual([2, 3, 4]);
    expect(stepsOf(game.play("down"))).toBe(4);
    expect(stepsOf(game.play(game.frame.commands[0]))).toBe(5);
  });

  test("count only the ways that the player knows", () => {
    const game = arena(
      `
      #######
      #<:::@#
      #+###+#
      #.....#
      #######`,
      {},
      { pack: ["map"] },
    );
    expect([stepsOf(game), stepsOf(game.play("use 1"))]).toEqual([null, 8]);
  });

  test("are unknown in a practice game, whose upper levels were never seen", () => {
    expect(stepsOf(arena("#<@#", {}, { depth: 3 }))).toBeNull();
  });
});
