import { describe, expect, test } from "vitest";
import { load } from "../../../../src/apps/library/index.js";
import { freeze } from "../../../../src/engine/freeze.js";
import { GRID, SEAL, WALL } from "../../../../src/games/rogue/frame/terrain.js";
import { arena, dummy } from "../../../support/arena.js";

const CRYPT = { name: "The Crypt", description: "Damp.", wrath: 3, royal: false, legend: {} };

/** An `arena` in which all east of the seal is a tomb, and what is drawn there its guards and prizes. */
function withTomb(drawing, legend = {}, changes = {}) {
  const tombs = { crypt: { ...CRYPT, map: "", minDepth: 1, weight: 0 } };
  const content = { tombs, ...changes };
  const game = arena(
    drawing.replace("@", "<"),
    { g: dummy(), "!": "sword", ...legend },
    { content },
  );
  const { level, player } = game.state;
  const seal = level.tiles.indexOf(SEAL);
  const isInside = (at) => GRID.x(at) > GRID.x(seal);
  const floor = [...level.tiles.keys()].filter((at) => isInside(at) && level.tiles[at] !== WALL);
  const guards = level.creatures.filter(({ at }) => isInside(at));
  level.creatures = level.creatures.filter(({ at }) => !isInside(at));
  level.items = level.items.map((item) => (isInside(item.at) ? { ...item, price: "seal" } : item));
  level.tombs = freeze([{ type: "crypt", seal, floor, guards, isSeen: false }]);
  player.at = level.up;
  return game.restart();
}

const AT_THE_SEAL = `
  ##########
  #..#....g#
  #.@=.!..!#
  #..#....g#
  ##########`;

describe("a seal", () => {
  test("shows all behind it when it is first seen, and nothing before", () => {
    const game = withTomb(`
      ###########
      #@+.=.~!g.#
      ###########`);
    expect([game.view.tombs, game.view.items, game.view.map[1][6]]).toEqual([[], [], " "]);
    const { view } = game.play("move e", "move e");
    const prizes = [{ type: "sword", price: "seal", x: 7 }];
    const tomb = { name: "The Crypt", x: 4, y: 1, sealed: true, wrath: 3, prizes };
    expect(view.tombs).toMatchObject([{ ...tomb, guards: [{ id: 0, x: 8 }] }]);
    expect([view.creatures, view.map[1].slice(4, 11)]).toEqual([[], "=.~...#"]);
    expect(game.eventsOf("tomb")).toMatchObject([{ tomb: "crypt", name: "The Crypt" }]);
  });

  test("costs its tomb's wrath, once, and raises nobody", () => {
    const game = withTomb(AT_THE_SEAL);
    const { wrath } = game.view;
    const moves = ["move e", "move w", "move e", "move e"];
    expect(moves.map((move) => game.play(move).view.wrath - wrath)).toEqual([3, 3, 3, 3]);
    expect([game.view.tombs[0].sealed, game.creatures]).toEqual([false, []]);
  });

  test.each([[[]], [["flying"]], [["charging"]], [["erratic", "fast"]]])(
    "lets no creature pass: %j",
    (traits) => {
      const drawing = `
        #########
        #c.#....#
        #..=.@.!#
        #########`;
      const game = withTomb(drawing, { c: dummy(traits) });
      game.creatures[0].trail = 100;
      const columns = game.watch(40, "wait", ({ creatures }) => GRID.x(creatures[0].at));
      expect(Math.max(...columns)).toBeLessThan(3);
    },
  );

  test("is not broken by a shove", () => {
    const game = withTomb("#######\n#c@=.!#\n#######", { c: dummy(["shoving"]) });
    const { wrath } = game.view;
    game.repeat(3, "wait");
    expect(game.blowsOn("player").length).toBeGreaterThan(0);
    expect([game.player.x, game.view.wrath, game.view.tombs[0].sealed]).toEqual([2, wrath, true]);
  });

  test("stops a creature that is knocked back", () => {
    const game = withTomb("#######\n#@c=.!#\n#######", { c: dummy() });
    game.state.player.pack = [{ type: "knockback", bonus: 0, slot: 1, count: 1, equipped: true }];
    expect(game.restart().play("move e").foe).toMatchObject({ x: 2, hp: 90 });
  });
});

test("no newcomer appears in a tomb", () => {
  const outside = ".".repeat(30);
  const repopulation = { every: 1, chance: 100, limit: 8 };
  const creatures = { plain: dummy([], { sight: 0 }) };
  const game = withTomb(`#@+${outside}=${outside}!#`, {}, { repopulation, creatures });
  const columns = game.repeat(30, "wait").creatures.map(({ at }) => GRID.x(at));
  expect(columns).toHaveLength(8);
  expect(Math.max(...columns)).toBeLessThan(33);
});

describe("taking a prize", () => {
  test("raises the guards where they lie, which takes their turn, and frees the other prizes", () => {
    const game = withTomb(AT_THE_SEAL).repeat(3, "move e").play("pickup");
    const risen = [1, 3].map((y) => ({ x: 8, y, hunting: true }));
    expect(game.view).toMatchObject({ tombs: [], creatures: risen });
    expect(game.view.items.map(({ price }) => price)).toEqual([undefined]);
    expect(game.eventsOf("graves")).toMatchObject([{ tomb: "crypt" }]);
    expect(game.play("wait").view.creatures.map(({ x }) => x)).toEqual([7, 7]);
  });

  test("is the only way to raise them: a grave can be walked on", () => {
    const game = withTomb("########\n#@=.g.!#\n########").repeat(3, "move e");
    expect([game.player.x, game.creatures, game.eventsOf("attack")]).toEqual([4, [], []]);
  });

  test("raises a guard beside its grave, if that is taken", () => {
    const game = withTomb("#########\n#c@=.g!.#\n#########", { c: dummy() });
    game.repeat(4, "move e");
    expect(game.foe.x).toBe(5);
    expect(
      game
        .play("pickup")
        .view.creatures.map(({ x }) => x)
        .sort(),
    ).toEqual([4, 5]);
  });
});

test.each([0, 1, 3, 4])("a save after %i commands of a robbery plays on the same", (count) => {
  const commands = ["move e", "move e", "move e", "pickup", "wait", "wait", "wait"];
  const game = withTomb(AT_THE_SEAL).play(...commands.slice(0, count));
  const loaded = load(JSON.parse(JSON.stringify(game.run.save())));
  for (const command of commands.slice(count)) {
    expect(loaded.send(command)).toEqual(game.run.send(command));
  }
  expect(loaded.frame.view.creatures).toHaveLength(2);
});
