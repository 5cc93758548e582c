// How creatures move, wait and keep company.
import { expect, test } from "vitest";
import { GRID } from "../../../../../src/games/rogue/frame/terrain.js";
import { MIMIC_TELL } from "../../../../../src/games/rogue/rules/creatures/mimics.js";
import { STUMBLE_EVERY } from "../../../../../src/games/rogue/rules/creatures/moves.js";
import {
  ALOOF_STEPS,
  PACK_SIZE,
} from "../../../../../src/games/rogue/rules/creatures/traits/habits.js";
import { buildLevel } from "../../../../../src/games/rogue/rules/levels/build.js";
import { arena, arenaContent, dummy, FACE_TO_FACE } from "../../../../support/arena.js";
import { seeds } from "../../../../support/drawing.js";
import { expectShare } from "../../../../support/statistics.js";

const placeOfFoe = (game) => game.foe.x;

/** A new level with one of this kind, and whatever comes with it. */
function levelWith(traits) {
  const creatures = { plain: dummy([], { weight: 1 }), one: dummy(traits, { weight: 10_000 }) };
  return buildLevel("1", arenaContent({ creatures, level: { creatures: 1 } }), 1);
}

/** The second of two creatures cannot see the player. Gives whether it hunts all the same. */
function isCalled(bands) {
  const game = arena("#@.c#c#", { c: dummy() });
  [game.creatures[0].band, game.creatures[1].band] = bands;
  return game.play("wait").creatures[1].trail > 0;
}

function besideFalseItem() {
  const game = arena("#@..c#", { c: dummy(["disguised"]) });
  const [mimic] = game.creatures.splice(0);
  game.state.level.items.push({ type: "sword", bonus: 0, at: mimic.at, seen: false, mimic });
  return game.restart();
}

export const HABITS = {
  slow() {
    test("acts every other turn", () => {
      const game = arena("#@..c#", { c: dummy(["slow"]) });
      expect(game.watch(4, "wait", placeOfFoe)).toEqual([4, 3, 3, 2]);
      expect(game.repeat(6, "wait").blowsOn("player")).toHaveLength(3);
    });

    test("once hurt, it steps and strikes in one act, so a blow and a step back is not free", () => {
      const hpAfter = (first) =>
        arena("#..@c#", { c: dummy(["slow"]) }).play(first, "move w").player.hp;
      expect([hpAfter("wait"), hpAfter("move e")]).toEqual([100, 90]);
    });
  },

  fast() {
    test("takes two steps a turn, and still strikes once", () => {
      const game = arena("#@....c#", { c: dummy(["fast"]) });
      expect(game.watch(2, "wait", placeOfFoe)).toEqual([4, 2]);
      expect(game.play("wait").player.hp).toBe(90);
    });

    test("catches a player who runs, as no other does", () => {
      const hpAfterFlight = (traits) => {
        return arena("#....@c#", { c: dummy(traits) }).repeat(3, "move w").player.hp;
      };
      expect([hpAfterFlight(["fast"]), hpAfterFlight([])]).toEqual([70, 100]);
    });
  },

  erratic() {
    test("strays in half of its steps", () => {
      const closer = seeds(200).filter((seed) => {
        return arena("#@...c.#", { c: dummy(["erratic"]) }, { seed }).play("wait").foe.x === 4;
      });
      expectShare(closer.length, 200, 1 / 2 + 1 / 8);
    });
  },

  flying() {
    test("crosses a chasm, where a walker cannot", () => {
      const after = (traits) => arena("#@::c#", { c: dummy(traits) }).repeat(3, "wait").player.hp;
      expect([after(["flying"]), after([])]).toEqual([90, 100]);
    });

    test("springs no trap, and keeps its defense over water", () => {
      const game = arena("#@~^c#", { c: dummy(["flying"], { defense: 4 }) }).repeat(2, "wait");
      expect(game.foe).toMatchObject({ x: 2, hp: 100, damageFromYou: 6 });
      expect(game.view.map[0]).toContain("^");
    });
  },

  rooted() {
    test("never steps, even to charge or blink, but strikes what comes beside it", () => {
      const game = arena("#@.c.#", { c: dummy(["rooted", "charging", "blinking"]) });
      expect(new Set(game.watch(10, "wait", placeOfFoe))).toEqual(new Set([3]));
      expect(game.play("move e").player.hp).toBe(90);
    });
  },

  timid() {
    test("runs and never strikes, but stumbles", () => {
      const game = arena("#@c.........#", { c: dummy(["timid"]) }).repeat(STUMBLE_EVERY, "wait");
      expect(game.foe).toMatchObject({ x: 2 + STUMBLE_EVERY - 1, mood: "fleeing" });
      const cornered = arena(FACE_TO_FACE, { c: dummy(["timid"]) }).repeat(5, "move e");
      expect([cornered.player.hp, cornered.foe.hp]).toEqual([100, 50]);
    });
  },

  aloof() {
    test.each([[[]], [["fast"]]])("keeps its distance, with %j", (more) => {
      const game = arena("#@......c#", { c: dummy(["aloof", ...more]) }).repeat(10, "wait");
      expect(game.foe).toMatchObject({ x: 1 + ALOOF_STEPS, hunting: true });
    });
  },

  dormant() {
    test("sleeps until it is hurt", () => {
      const game = arena(FACE_TO_FACE, { c: dummy(["dormant"]) }).repeat(5, "wait");
      expect([game.foe.mood, game.player.hp]).toEqual(["asleep", 100]);
      expect([game.play("move e").foe.mood, game.player.hp]).toEqual(["hunting", 90]);
    });
  },

  disguised() {
    test.each([
      [[], 1],
      [["pack"], PACK_SIZE],
    ])("lies on a new level as an item, with %j", (more, count) => {
      const { creatures, items } = levelWith(["disguised", ...more]);
      expect(creatures).toEqual([]);
      expect(items.map(({ mimic }) => mimic.type)).toEqual(Array(count).fill("one"));
    });

    test("can be told by a careful player, and otherwise strikes first", () => {
      const game = besideFalseItem().play("move e");
      expect(game.view).toMatchObject({ creatures: [], items: [{ description: MIMIC_TELL }] });
      expect(game.play("move e").view).toMatchObject({
        creatures: [{ x: 4, hp: 100 }],
        items: [],
        player: { hp: 90 },
      });
    });
  },

  pack() {
    test("comes as one band, close together", () => {
      const { creatures } = levelWith(["pack"]);
      expect(creatures).toMatchObject(Array(PACK_SIZE).fill({ type: "one", band: 0 }));
      expect(GRID.steps(creatures[0].at, creatures[1].at)).toBe(1);
    });

    test("all of a band hunt when one does, and no others", () => {
      expect([isCalled([0, 0]), isCalled([0, 1]), isCalled([null, null])]).toEqual([
        true,
        false,
        false,
      ]);
    });
  },

  escorted() {
    test("comes in a band with a guard that will fight", () => {
      expect(levelWith(["escorted", "aloof"]).creatures).toMatchObject([
        { type: "one", band: 0 },
        { type: "plain", band: 0 },
      ]);
    });
  },
};
