import { describe, expect, test } from "vitest";
import { start } from "../../../../src/apps/library/index.js";
import { arena, dummy } from "../../../support/arena.js";

const ROOM = `
  #####
  #...#
  #.@.#
  #...#
  #####`;

describe("commands", () => {
  test.each([
    [["move n", "move north", "north", "w", "W", "  MOVE   N \r"], { x: 2, y: 1 }],
    [["move e", "east", "d"], { x: 3, y: 2 }],
    [["move s", "south", "s"], { x: 2, y: 3 }],
    [["move w", "west", "a"], { x: 1, y: 2 }],
    [["wait", "."], { x: 2, y: 2 }],
  ])("%j take one turn and lead to %j", (spellings, place) => {
    for (const command of spellings) {
      const { frame } = arena(ROOM).play(command);
      expect(frame, command).toMatchObject({ turn: 1, view: { player: place } });
    }
  });

  test.each([
    ["e 1", "equip"],
    ["O 1", "drop"],
    ["u 2", "use"],
    ["i", "inventory"],
    ["l", "look"],
    ["q", "quit"],
  ])("the key in %j works as its command", (command, type) => {
    const game = arena(ROOM, {}, { pack: ["sword", "salve"] }).play(command);
    expect(game.events[0].type).toBe(type);
  });

  test("commands lists what would do something, and no more", () => {
    const game = arena(
      `
      #####
      #@<!#
      #####`,
      { "!": "salve" },
      { pack: ["sword", "bead"], player: { hp: 5 } },
    );
    const pack = ["equip 1", "drop 1", "drop 2"];
    expect(game.frame.commands).toEqual(["move e", "wait", ...pack]);
    expect(game.play("d").frame.commands).toEqual(["move e", "move w", "wait", "up", ...pack]);
    expect(game.play("d").frame.commands).toContain("pickup");
    expect(game.play("p").frame.commands).toContain("use 3");
  });
});

describe("what costs no turn", () => {
  const besideFoe = () => {
    return arena(
      `
      ####
      #@r#
      ####`,
      { r: dummy() },
      { pack: ["bead"] },
    );
  };

  test.each([
    ["move n", "wall"],
    ["move", "no-direction"],
    ["move ne", "no-direction"],
    ["down", "no-down-stairs"],
    ["up", "no-up-stairs"],
    ["pickup", "nothing-here"],
    ["equip", "no-slot"],
    ["drop -1", "no-slot"],
    ["drop 2", "empty-slot"],
    ["equip 1", "not-gear"],
    ["use 1", "not-consumable"],
    ["pray", "no-shrine"],
  ])("%j is refused, and says why", (command, reason) => {
    const game = besideFoe().play(command);
    expect(game.events).toEqual([{ type: "refused", reason }]);
    expect(game.frame).toMatchObject({ turn: 0, text: [expect.stringMatching(/\w/)] });
  });

  test.each(["look", "inventory", "map", "help", "dance", "", "constructor"])("%j", (command) => {
    const game = besideFoe().play(command);
    expect(game.frame.turn).toBe(0);
    expect(game.frame.text).not.toEqual([]);
    expect(game.blowsOn("player")).toEqual([]);
  });
});

test("look says what is in sight, with relative positions", () => {
  const game = arena(
    `
    ######
    #!..r#
    #....#
    #.@.>#
    ######`,
    { r: dummy(), "!": "salve" },
  );
  const text = game.play("look").frame.text.join("\n");
  expect(text).toMatch(/dummy.*2 north, 2 east/);
  expect(text).toMatch(/salve \+20.*2 north, 1 west/);
  expect(text).toMatch(/stairs down.*2 east/);
});

describe("the start and the end", () => {
  const BY_THE_STAIRS = `
    #####
    #<@r#
    #####`;

  test("play starts on level 1's up staircase", () => {
    const { view, turn } = start("rogue", { seed: 1 }).frame;
    expect([turn, view.depth, view.map[view.player.y][view.player.x]]).toEqual([0, 1, "<"]);
  });

  test("climbing it with experience wins, and the score is the experience", () => {
    const game = arena(BY_THE_STAIRS, { r: dummy([], { hp: 20, xp: 3 }) }).play(
      "move e",
      "move e",
      "move w",
    );
    expect(game.frame.score).toBe(0);
    expect(game.play("up").frame).toMatchObject({ status: "won", score: 3, commands: [] });
  });

  test("leaving with no experience loses", () => {
    const game = arena(BY_THE_STAIRS).play("move w", "up");
    expect(game.frame).toMatchObject({ status: "lost", score: 0 });
  });

  test.each([
    ["giving up", "quit"],
    ["death", "wait"],
  ])("%s scores 0, and shows what was lost", (_, command) => {
    const game = arena(BY_THE_STAIRS, { r: dummy() }, { player: { hp: 1, xp: 7 } }).play(command);
    expect(game.frame).toMatchObject({ status: "lost", score: 0 });
    expect(game.frame.text.at(-1)).toContain("7 experience");
  });

  test("nothing strikes the dead, and nothing heals them", () => {
    const regeneration = { every: 1, percent: 50 };
    const changes = { player: { hp: 1 }, content: { regeneration } };
    const game = arena("#r@r#", { r: dummy() }, changes).play("wait");
    expect(game.blowsOn("player")).toHaveLength(1);
    expect(game.view.player.hp).toBe(0);
  });
});

describe("timed events", () => {
  test("the player regains hp every so often, up to the maximum", () => {
    const content = { regeneration: { every: 12, percent: 1 } };
    const game = arena(ROOM, {}, { content, player: { hp: 98 } });
    expect(game.repeat(11, "wait").repeat(20, "look").view.player.hp).toBe(98);
    expect(game.play("wait").view.player.hp).toBe(99);
    expect(game.repeat(48, "wait").view.player.hp).toBe(100);
  });

  test("there is no regeneration while a creature gives chase, seen or not", () => {
    const changes = { content: { regeneration: { percent: 1 } }, player: { hp: 50 } };
    const game = arena("#@#r#", { r: dummy() }, changes);
    game.creatures[0].trail = 3;
    const turns = game.watch(4, "wait", ({ view }) => `${view.hunted} ${view.player.hp}`);
    expect(turns).toEqual(["true 50", "true 50", "false 51", "false 52"]);
  });

  test("creatures repopulate the level out of sight, up to a limit", () => {
    const content = { repopulation: { every: 5, chance: 100, limit: 3 } };
    const game = arena(
      `
      #############
      #.@..#......#
      #############`,
      {},
      { content },
    );
    expect(game.repeat(4, "wait").state.level.creatures).toHaveLength(0);
    expect(game.play("wait").state.level.creatures).toHaveLength(1);
    expect(game.repeat(50, "wait").state.level.creatures).toHaveLength(3);
    expect(game.view.creatures).toEqual([]);
    expect(new Set(game.events.map((event) => event.type))).toEqual(new Set(["wait"]));
  });
});
