// Each announced attack, and the answer to it.
import { expect, test } from "vitest";
import {
  BURST_PERCENT,
  RANGES,
} from "../../../../../src/games/rogue/rules/creatures/traits/announced.js";
import { arena, dummy, FACE_TO_FACE, post } from "../../../../support/arena.js";

const AT_RANGE = `
  ########
  #.@..c.#
  #......#
  ########`;

const CLOSE = `
  ######
  #....#
  #.@c.#
  #....#
  ######`;

/** On the turn of the announcement. */
function warned(drawing, trait, changes) {
  return arena(drawing, { c: dummy([trait], changes) }).play("wait");
}

function provesRange(trait, range) {
  test(`aims from ${range} tiles at most, and not past another creature`, () => {
    const aims = (between) => {
      const game = arena(`#@${between}c#`, { c: dummy([trait]), p: post() }).play("wait");
      return game.eventsOf("announce").length > 0;
    };
    const lines = [".".repeat(range - 1), ".".repeat(range), "p"];
    expect(lines.map(aims)).toEqual([true, false, false]);
  });
}

export const ANNOUNCED = {
  shooting() {
    provesRange("shooting", RANGES.shoot);

    test("marks its line, and next turn shoots twice along it", () => {
      const game = warned(AT_RANGE, "shooting");
      const tiles = [4, 3, 2, 1].map((x) => ({ x, y: 1 }));
      expect([game.player.hp, game.foe.intent]).toEqual([
        100,
        { type: "shoot", tiles, damage: 20 },
      ]);
      expect(game.play("move w").player.hp).toBe(80);
    });

    test("misses a player who steps off the line", () => {
      const game = warned(AT_RANGE, "shooting").play("move s");
      expect([game.player.hp, game.eventsOf("missed").length]).toEqual([100, 1]);
    });

    test("never shoots from the dark, where its marks could not be seen", () => {
      const game = arena("#@.....c#", { c: dummy(["shooting", "snuffing"]) }).repeat(2, "wait");
      expect([game.view.creatures, game.player.hp]).toEqual([[], 100]);
    });
  },

  webbing() {
    provesRange("webbing", RANGES.web);

    test("leaves a player on its line stuck, and misses one who steps off", () => {
      const after = (command) => warned(AT_RANGE, "webbing").play(command).player.conditions;
      expect([after("wait"), after("move s")].map(Object.keys)).toEqual([["stuck"], []]);
    });

    test("never aims at a player who is stuck, so that webs cannot hold them for good", () => {
      const changes = { player: { conditions: { stuck: 3 } } };
      const game = arena(AT_RANGE, { c: dummy(["webbing", "rooted"]) }, changes).repeat(3, "wait");
      expect([game.eventsOf("announce"), game.player.conditions]).toEqual([[], {}]);
    });
  },

  charging() {
    provesRange("charging", RANGES.charge);

    test("runs up to a player on its line, and strikes twice", () => {
      const game = warned(AT_RANGE, "charging");
      expect(game.foe).toMatchObject({ x: 5, intent: { type: "charge", damage: 20 } });
      expect([game.play("wait").foe.x, game.player.hp]).toEqual([3, 80]);
    });

    test("runs past one who steps off, and is dazed", () => {
      const game = warned(AT_RANGE, "charging").play("move s");
      expect([game.foe.x, game.foe.mood, game.player.hp]).toEqual([1, "dazed", 100]);
    });

    test("does not charge over a chasm", () => {
      expect(warned("#@.:c#", "charging").eventsOf("announce")).toEqual([]);
    });
  },

  smashing() {
    test("marks a row of 3 tiles", () => {
      const { tiles, damage } = warned(CLOSE, "smashing").foe.intent;
      expect(tiles.map(({ x, y }) => `${x},${y}`).sort()).toEqual(["2,1", "2,2", "2,3"]);
      expect(damage).toBe(30);
    });

    test.each([
      ["wait", 70],
      ["move n", 70],
      ["move w", 100],
    ])("%s leaves %i hp", (command, hp) => {
      expect(warned(CLOSE, "smashing").play(command).player.hp).toBe(hp);
    });

    test("after a miss it strikes once, unannounced, and then winds up again", () => {
      const game = warned(CLOSE, "smashing").play("move w");
      expect(game.foe.braced).toBe(true);
      expect([game.play("move e").player.hp, game.foe.intent]).toEqual([90, undefined]);
      expect(game.play("wait").foe.intent.type).toBe("smash");
    });
  },

  bursting() {
    test.each([
      ["wait", 100 - BURST_PERCENT],
      ["move n", 100 - BURST_PERCENT],
      ["move w", 100],
    ])("%s leaves %i hp, and no experience", (command, hp) => {
      const game = warned(CLOSE, "bursting").play(command);
      expect(game.view).toMatchObject({ creatures: [], player: { hp, xp: 0 } });
    });

    test("slain in time, it does not burst", () => {
      const game = warned(CLOSE, "bursting", { hp: 10 }).play("move e");
      expect(game.player).toMatchObject({ hp: 100, xp: 8 });
    });

    test("hurts the creatures around it too", () => {
      const game = arena("#.@cp#", { c: dummy(["bursting"]), p: post() }).play("wait", "move w");
      expect(game.view.creatures).toMatchObject([{ hp: 100 - BURST_PERCENT }]);
    });

    test("kills nothing that is out of sight", () => {
      const legend = { c: dummy(["bursting", "snuffing"]), p: post([], { hp: 1 }) };
      const game = arena("#.@cp#", legend).play("wait");
      expect(game.foe.intent.tiles).toContainEqual({ x: 4, y: 0 });
      expect(game.play("move w").eventsOf("burst")).toHaveLength(1);
      expect([game.creatures.length, game.player.xp]).toEqual([1, 0]);
    });
  },

  guarding() {
    test("raises its shield between blows", () => {
      const game = arena(FACE_TO_FACE, { c: dummy(["guarding"]) });
      const turns = game.watch(4, "wait", ({ foe, player }) => `${foe.intent?.type} ${player.hp}`);
      expect(turns).toEqual(["guard 100", "undefined 90", "guard 90", "undefined 80"]);
    });

    test("follows a player who steps away from its shield, and strikes", () => {
      const game = warned(CLOSE, "guarding").play("move w");
      expect([game.foe.x, game.player.hp]).toEqual([2, 90]);
    });

    test("strikes back at a blow on the shield, and is open after its own", () => {
      const game = warned(FACE_TO_FACE, "guarding").play("move e");
      expect([game.foe.hp, game.player.hp]).toEqual([100, 80]);
      expect([game.play("move e").foe.hp, game.player.hp]).toEqual([90, 80]);
    });
  },

  summoning() {
    test("raises a hunter on its mark, which is worth nothing", () => {
      const game = warned("#@..c#", "summoning");
      expect(game.foe.intent).toMatchObject({ type: "summon", tiles: [{ x: 3, y: 0 }] });
      expect(game.play("wait").view.creatures[1]).toMatchObject({ x: 3, xp: 0, hunting: true });
    });

    test("raises nothing under a player on the mark", () => {
      expect(warned("#@.c#", "summoning").play("move e").creatures).toHaveLength(1);
    });
  },

  shrieking() {
    const seen = (command) => {
      const legend = { c: post(["shrieking"], { sight: 2 }), h: dummy() };
      return arena("#.@.c#h#", legend).play("wait", command).view.hunted;
    };

    test("sets the whole level hunting, unless the player gets away in time", () => {
      expect([seen("wait"), seen("move w")]).toEqual([true, false]);
    });
  },

  blinking() {
    test("appears on its mark, and strikes", () => {
      const game = warned(AT_RANGE, "blinking");
      expect(game.foe.intent).toMatchObject({ type: "blink", tiles: [{ x: 1, y: 1 }] });
      expect([game.play("wait").foe.x, game.player.hp]).toEqual([1, 90]);
    });

    test("is dazed by a player on the mark", () => {
      const game = warned(AT_RANGE, "blinking").play("move w");
      expect([game.foe.x, game.foe.mood, game.player.hp]).toEqual([5, "dazed", 100]);
    });
  },
};
