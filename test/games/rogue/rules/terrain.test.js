import { expect, test } from "vitest";
import * as terrain from "../../../../src/games/rogue/frame/terrain.js";
import { TERRAIN } from "../../../../src/games/rogue/frame/wording/terrain.js";
import { arena, dummy, post, proveEach } from "../../../support/arena.js";

const { PRAYER_WRATH, SEAL_WRATH, SNARE_PERCENT, SNARE_TURNS, TRAP_PERCENT, ...codes } = terrain;

const on = (drawing, changes, kind = dummy()) => arena(drawing, { c: kind, p: post() }, changes);
const topRow = ({ view }) => view.map[0].trimEnd();

test("all terrain but walls, floor and stairs has a rule", () => {
  const glyphs = Object.values(codes)
    .filter((code) => code > " ".charCodeAt(0))
    .map((code) => String.fromCharCode(code));
  expect(glyphs.sort()).toEqual([..."#.<>", ...Object.keys(TERRAIN)].sort());
});

proveEach(TERRAIN, {
  "+"() {
    test("blocks sight and arrows, except for one who stands in it", () => {
      const game = on("#@+.c#", {}, dummy(["shooting", "rooted"])).repeat(3, "wait");
      expect(game.view).toMatchObject({ creatures: [], hunted: false });
      expect(game.play("move e", "wait").player.hp).toBe(80);
    });

    test.each([[[]], [["fast"]]])("costs a hunter with %j a turn", (traits) => {
      const game = on("#.@+c#", {}, dummy(traits));
      game.creatures[0].trail = 9;
      expect(game.play("wait").foe).toMatchObject({ x: 3, mood: "dazed" });
      expect(game.watch(2, "wait", ({ player }) => player.hp)).toEqual([100, 90]);
    });

    test("gives a spear one free blow, and no more", () => {
      const game = on("#...@+.c#", { wearing: ["reach"] });
      game.creatures[0].trail = 9;
      game.play("move w", "wait", "move e");
      expect(game.foe).toMatchObject({ hp: 90, braced: true });
      game.play("move e");
      expect([game.foe.hp, game.player.hp]).toEqual([90, 90]);
    });

    test("gives no second free blow, until the hunter has struck", () => {
      const moodAtNextDoor = (...inTheFirst) => {
        const game = on("#.+@+c#");
        game.creatures[0].trail = 9;
        return game.play("wait", ...inTheFirst, "move w", "move w").foe.mood;
      };
      expect(moodAtNextDoor("wait")).toBe("dazed");
      expect(moodAtNextDoor("move e")).toBe("hunting");
      expect(moodAtNextDoor("move e", "wait")).toBe("dazed");
    });
  },

  '"'() {
    test("hides the player even from the next tile", () => {
      const game = on('#@"c#', {}, dummy(["rooted"])).play("move e", "wait");
      expect([game.view.hunted, game.player.hp]).toEqual([false, 100]);
    });

    test.each([
      ['#"@.c#', false],
      ['#"@c#', true],
    ])("a hunter keeps the trail only from the next tile: %s", (drawing, hunted) => {
      const traits = hunted ? [] : ["rooted"];
      const game = on(drawing, {}, dummy(traits, { persistence: 2 })).play("wait", "move w");
      expect(game.repeat(5, "wait").view.hunted).toBe(hunted);
    });
  },

  "~"() {
    test("halves the defense of the player and of a creature", () => {
      const game = on("#@~~c#", { wearing: ["mail"] }, dummy([], { defense: 4 }));
      expect(game.foe).toMatchObject({ damageToYou: 6, damageFromYou: 6 });
      expect(game.play("move e", "move e").eventsOf("attack")).toMatchObject([
        { attacker: "player", damage: 8 },
        { target: "player", damage: 8 },
      ]);
    });

    test("shakes off the hunters that are out of sight, and no others", () => {
      const game = on("#c#@~.c#", {}, dummy(["rooted"], { sight: 0 }));
      for (const creature of game.creatures) {
        creature.trail = 9;
      }
      expect(game.play("move e").creatures.map(({ trail }) => trail > 0)).toEqual([false, true]);
    });
  },

  ":"() {
    test("refuses a step, but lets sight and arrows across", () => {
      const game = on("#@::c#", {}, dummy(["shooting"])).play("move e");
      expect(game.frame).toMatchObject({ turn: 0, events: [{ reason: "chasm" }] });
      expect(game.repeat(2, "wait").player.hp).toBe(80);
    });

    test("a fall is told even if it is out of sight", () => {
      const game = on("#@+:#\n#.c.#", { wearing: ["knockback"] });
      game.creatures[0].at = 2;
      const { text } = game.restart().play("move e").frame;
      expect(text.slice(-2)).toEqual([
        "The chasm swallows the dummy.",
        "It dies, and you gain 8 experience.",
      ]);
    });
  },

  "^"() {
    test("wounds the player, once", () => {
      const game = on("#@^#").play("move e", "move w", "move e");
      expect([game.player.hp, topRow(game)]).toEqual([100 - TRAP_PERCENT, "#..#"]);
    });

    test("never takes the last hp", () => {
      expect(on("#@^^#", { player: { hp: 3 } }).repeat(2, "move e").player.hp).toBe(1);
      const game = on("#@.^c#", {}, dummy([], { hp: 1 })).play("wait");
      expect([game.foe.hp, game.eventsOf("harm")]).toEqual([1, []]);
    });

    test("a hunter blunders in, and a wanderer keeps off", () => {
      const hpAfter = (sight) => {
        return on("#@.^c#", { player: { hp: 999 } }, dummy([], { sight })).repeat(20, "wait").foe
          .hp;
      };
      expect([8, 0].map(hpAfter)).toEqual([100 - TRAP_PERCENT, 100]);
    });
  },

  _() {
    test("a prayer heals in full and angers the barrow, once", () => {
      const game = on("#@_#", { player: { hp: 1 } }).play("move e");
      expect(game.view).toMatchObject({ wrath: 1, player: { hp: 1 } });
      expect(game.frame.commands).toContain("pray");
      expect(game.play("pray").view).toMatchObject({
        wrath: 1 + PRAYER_WRATH,
        player: { hp: 100 },
      });
      expect(game.play("pray").frame).toMatchObject({ turn: 2, events: [{ reason: "no-shrine" }] });
    });
  },

  "="() {
    test("angers the barrow, once", () => {
      const game = on("#@=#").play("move e", "move w", "move e");
      expect(game.eventsOf("wrath")).toMatchObject([{ from: 1, to: 1 + SEAL_WRATH }]);
    });

    test("is not broken by a creature", () => {
      const game = on("#@.=c#");
      game.creatures[0].trail = 9;
      game.repeat(2, "wait");
      expect([game.creatures[0].at, game.view.wrath, topRow(game)]).toEqual([4, 1, "#..="]);
    });
  },

  "&"() {
    test("is walked on like floor, by the player and by hunters", () => {
      const game = on("#@&.&c#").play("move e");
      expect([game.player.x, game.foe.x, game.foe.mood]).toEqual([2, 4, "hunting"]);
    });
  },

  ";"() {
    test("is safe for the player", () => {
      const game = on("#@;.#").repeat(2, "move e");
      expect([game.player.hp, topRow(game)]).toEqual([100, "#.;.#"]);
    });

    test("hurts the first hunter and holds it, once", () => {
      const game = on("#@.;c#").play("wait");
      expect([game.foe.hp, topRow(game)]).toEqual([100 - SNARE_PERCENT, "#....#"]);
      expect(game.repeat(SNARE_TURNS, "wait").foe.x).toBe(3);
      expect(game.play("wait").foe.x).toBe(2);
    });

    test.each([
      ["a flier", dummy(["flying"])],
      ["a wanderer", dummy([], { hostile: false })],
    ])("is not sprung by %s", (_, kind) => {
      const game = on("#@;c#", { player: { hp: 1000 } }, kind);
      expect(game.watch(20, "wait", ({ foe }) => foe.x)).toContain(2);
      expect([game.foe.hp, topRow(game)]).toEqual([100, "#.;.#"]);
    });

    test("is heard from out of sight, and leaves the map", () => {
      const game = on("#@+.;c#");
      game.creatures[0].trail = 9;
      game.state.level.known.set(game.state.level.tiles);
      expect(game.restart().play("wait").frame.text).toEqual([expect.stringContaining("snare")]);
      expect(topRow(game)).not.toContain(";");
    });
  },
});
