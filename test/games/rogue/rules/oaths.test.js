import { expect, test } from "vitest";
import { start } from "../../../../src/apps/library/index.js";
import { forecast } from "../../../../src/apps/library/rogue.js";
import { LIGHT_RADIUS } from "../../../../src/games/rogue/frame/terrain.js";
import { ranksOf } from "../../../../src/games/rogue/frame/wording/tombs.js";
import { HERO_POWERS } from "../../../../src/games/rogue/rules/heroes/powers.js";
import { GEAR_TRAITS } from "../../../../src/games/rogue/rules/items/powers.js";
import {
  DUSK_RADIUS,
  ECHOES,
  OATH_IDS,
  OATHS,
  SACRIFICE_PERCENT,
  SCARS_PERCENT,
  TITHE_TURNS,
} from "../../../../src/games/rogue/rules/oaths.js";
import { CURSES } from "../../../../src/games/rogue/rules/treasure/curses.js";
import { arena, dummy, FACE_TO_FACE, post, proveEach } from "../../../support/arena.js";
import { go, walkAmongTombs } from "../../../support/errands.js";

/** What `play` gives without the oath, and with it. */
const beforeAndAfter = (oath, play) => [play(undefined), play(oath)];

proveEach(OATHS, {
  echoes() {
    test("a robbery is heard through walls, as far as it says", () => {
      const hunters = beforeAndAfter("echoes", (oath) => {
        const drawing = `#w${"#".repeat(ECHOES.steps)}w#@=k#`;
        const game = walkAmongTombs(drawing, { oath }).play("move e", "move e", "pickup");
        return game.creatures.map(({ trail }) => trail > 0);
      });
      expect(hunters).toEqual([
        [false, false],
        [false, true],
      ]);
    });
  },

  want() {
    test("a common creature drops nothing", () => {
      const drops = beforeAndAfter("want", (oath) => {
        const c = post([], { hp: 1, dropChance: 100 });
        return arena(FACE_TO_FACE, { c }, { oath }).play("move e").view.items.length;
      });
      expect(drops).toEqual([1, 0]);
    });

    test.each([{ title: "Grim" }, { stolen: { type: "salve", bonus: 0 } }])(
      "one with %j does",
      (more) => {
        const game = arena(
          FACE_TO_FACE,
          { c: post([], { hp: 1, dropChance: 100 }) },
          { oath: "want" },
        );
        Object.assign(game.creatures[0], more);
        expect(game.play("move e").view.items).toHaveLength(1);
      },
    );
  },

  unrest() {
    test("one guard is undying, on the tomb's card as when it rises", () => {
      const game = walkAmongTombs("#@=k.ww#", { oath: "unrest" }).play("move e", "move e");
      const ranks = ranksOf(game.view.tombs[0]).map(({ guard, blows }) => [guard.traits, blows]);
      expect(ranks).toEqual([
        [["undying"], 3],
        [[], 2],
      ]);
      expect(game.play("pickup").creatures.map(({ traits }) => traits)).toEqual([["undying"], []]);
    });
  },

  dusk() {
    test.each([
      [1, [], LIGHT_RADIUS],
      [2, [], DUSK_RADIUS],
      [2, ["bright"], LIGHT_RADIUS],
    ])("after depth %i, in %j, the light on depth 1 reaches %i", (deepest, wearing, radius) => {
      const game = arena("#@#", {}, { oath: "dusk", wearing });
      game.state.deepest = deepest;
      expect(game.play("wait").view.lightRadius).toBe(radius);
    });
  },

  sacrifice() {
    test.each([
      [100, 100 - SACRIFICE_PERCENT],
      [1, 1],
    ])("a rune takes %i max hp to %i", (hp, left) => {
      const game = arena("#@&#", {}, { oath: "sacrifice", player: { hp, maxHp: hp } });
      expect(game.play("move e", "learn 1").player).toMatchObject({ hp: left, maxHp: left });
    });
  },

  hounds() {
    test("a newcomer is fast, and one that was there is not", () => {
      const changes = { oath: "hounds", content: { repopulation: { chance: 100 } } };
      const game = arena("#@#c#......#", { c: dummy() }, changes).play("wait");
      expect(game.creatures.map(({ traits }) => traits)).toEqual([[], ["fast"]]);
    });
  },

  ebb() {
    test("stairs empty the runes", () => {
      const charges = beforeAndAfter("ebb", (oath) => {
        const game = arena("#@>#", {}, { oath, runes: ["hook"] });
        return game.play("move e", "down").view.runes[0].charges;
      });
      expect(charges).toEqual([1, 0]);
    });
  },

  scars() {
    const content = {
      regeneration: { every: 9, percent: 1 },
      resting: { percent: 10, turns: 999 },
    };
    const hurt = () => {
      const changes = {
        oath: "scars",
        player: { hp: SCARS_PERCENT - 15 },
        pack: ["salve"],
        content,
      };
      return arena("#@#", {}, changes);
    };

    test("rest stops there, at the price that the view states, and a salve does not", () => {
      const game = hurt();
      const { restWrath } = game.view;
      expect(game.repeat(20, "wait").view).toMatchObject({ wrath: 1 + restWrath, restWrath: 0 });
      expect(game.player.hp).toBe(SCARS_PERCENT);
      expect(game.play("use 1").player.hp).toBeGreaterThan(SCARS_PERCENT);
    });

    test("the rest key stops there too, and then says why", () => {
      const { run } = hurt();
      expect(go(run, "rest")).toMatchObject({ cause: "done", turns: 2 });
      expect(go(run, "rest").line).toBe(`By your oath, rest stops at ${SCARS_PERCENT} hp.`);
    });
  },

  tithe() {
    test("an item brings the next wrath nearer", () => {
      const [plain, sworn] = beforeAndAfter("tithe", (oath) => {
        return arena("#@#", {}, { oath, pack: ["salve"] }).play("use 1").view.turnsToWrath;
      });
      expect(plain - sworn).toBe(TITHE_TURNS);
    });
  },

  pride() {
    test("a foe strikes twice until it is hurt, as the forecast says", () => {
      const game = arena(FACE_TO_FACE, { c: dummy() }, { oath: "pride" });
      expect(forecast(JSON.parse(JSON.stringify(game.frame))).danger).toBe(20);
      expect([game.play("wait").player.hp, game.play("move e").player.hp]).toEqual([80, 70]);
    });
  },
});

test("the ladder adds up, and a hardship is sworn once", () => {
  const sworn = (options) => start("rogue", options).frame.view.oaths.map(({ id }) => id);
  expect(sworn({ oaths: 10 })).toEqual(OATH_IDS);
  expect(sworn({ oaths: 2, hardship: OATH_IDS[1] })).toEqual(OATH_IDS.slice(0, 2));
  expect(sworn({ oaths: 1, hardship: OATH_IDS[5] })).toEqual([OATH_IDS[0], OATH_IDS[5]]);
});

test("the start names every oath, and the help states it", () => {
  const run = start("rogue", { oaths: 10 });
  const [opening, help] = [run.frame, run.send("help")].map(({ text }) => text.join(" "));
  for (const { name, rule } of Object.values(OATHS)) {
    expect(opening).toContain(name);
    expect(help).toContain(rule);
  }
});

test("no oath, hero's power, curse or trait of gear has another's name", () => {
  const names = [OATHS, HERO_POWERS, CURSES, GEAR_TRAITS].flatMap(Object.keys);
  expect(new Set(names).size).toBe(names.length);
});
