import { describe, expect, test } from "vitest";
import { load, start } from "../../../../src/apps/library/index.js";
import { forecast } from "../../../../src/apps/library/rogue.js";
import { HEROES } from "../../../../src/games/rogue/content/heroes.js";
import { preview } from "../../../../src/games/rogue/play/preview.js";
import {
  BLOODLUST_PERCENT,
  CUNNING,
  HERO_POWERS,
  MIGHT_OF_CURSE,
} from "../../../../src/games/rogue/rules/heroes/powers.js";
import { arena, dummy, FACE_TO_FACE, post, proveEach } from "../../../support/arena.js";
import { go, walkAmongTombs } from "../../../support/errands.js";

const HEALING = { regeneration: { percent: 5 }, resting: { percent: 10, turns: 80 } };

proveEach(HERO_POWERS, {
  plain() {
    test("is the default hero's, who has no kit and goes unmentioned", () => {
      const { frame, setup } = start("rogue", { seed: 1 });
      expect(setup.options).toEqual({ hero: "digger", oaths: 0, depth: 1 });
      expect(frame.view).toMatchObject({ hero: { power: "plain" }, inventory: [], runes: [] });
      expect(frame.text.join()).not.toContain("Digger");
      expect(start("rogue", { seed: 1, hero: "digger", oaths: 0 }).frame).toEqual(frame);
    });
  },

  bloodlust() {
    const changes = { hero: "bloodlust", player: { hp: 50 }, content: HEALING };

    test("a kill heals, and waiting does not", () => {
      const game = arena(FACE_TO_FACE, { c: post([], { hp: 1 }) }, changes);
      expect(game.repeat(5, "wait").player.hp).toBe(50);
      expect(game.play("move e").player.hp).toBe(50 + BLOODLUST_PERCENT);
    });

    test("the rest key says why, and takes no turn", () => {
      const stop = go(arena("#@#", {}, changes).run, "rest");
      expect(stop).toMatchObject({ line: "The bloodlust does not rest.", turns: 0 });
    });
  },

  cunning() {
    test("a tomb's guards lose that many more turns", () => {
      const firstBlow = (hero) => {
        const game = walkAmongTombs("#@=kw#", { hero }).play("move e", "move e", "pickup");
        return game.watch(6, "wait", ({ player }) => player.hp < 20).indexOf(true);
      };
      expect([firstBlow("digger"), firstBlow("thief")]).toEqual([0, CUNNING.turns]);
    });

    test("only the attack on a foe that is unaware is longer", () => {
      const game = arena(FACE_TO_FACE, { c: dummy() }, { hero: "cunning" });
      const hp = game.watch(2, "move e", ({ foe }) => foe.hp);
      expect(hp).toEqual([90 - 10 * CUNNING.blows, 80 - 10 * CUNNING.blows]);
    });
  },

  steadfast() {
    const hero = "steadfast";

    test("a wait strikes each hunter that is beside you by the end of it", () => {
      const game = arena("#c.@c#", { c: dummy() }, { hero }).play("wait");
      expect(game.creatures.map(({ hp }) => hp)).toEqual([90, 90]);
      expect(game.player.hp).toBe(90);
    });

    test("the hunter strikes first, as the forecast says", () => {
      const game = arena(FACE_TO_FACE, { c: dummy([], { hp: 1 }) }, { hero });
      expect(forecast(game.frame).danger).toBe(10);
      expect([game.play("wait").player.hp, game.creatures]).toEqual([90, []]);
    });

    test.each([
      ["the harmless", post()],
      ["a sleeper", dummy(["dormant"])],
      ["a raised shield", dummy(["guarding"])],
    ])("it spares %s", (_, c) => {
      const game = arena(FACE_TO_FACE, { c }, { hero }).play("wait");
      expect([game.foe.hp, game.eventsOf("parried")]).toEqual([100, []]);
    });

    test("it does not end the gloating", () => {
      const game = arena(FACE_TO_FACE, { c: dummy() }, { hero, pack: ["toll"] });
      expect(game.play("move e", "drop 1", "wait").foe.hp).toBe(90);
    });

    test("the wait that ends a fight is no rest", () => {
      const game = arena(FACE_TO_FACE, { c: dummy([], { hp: 1 }) }, { hero, content: HEALING });
      expect(game.play("wait").state.stirred).toBe(0);
    });
  },

  attuned() {
    test.each([
      ["attuned", 3],
      ["plain", 0],
    ])("after a killing blow, %s has %i charges of a rune that asks another deed", (hero, left) => {
      const smoke = {
        name: "smoke",
        family: "shade",
        power: "smoke",
        charges: 3,
        recharge: "depth",
      };
      const changes = { hero, runes: ["smoke"], content: { runes: { smoke } } };
      const game = arena(FACE_TO_FACE, { c: dummy([], { hp: 20 }) }, changes);
      expect(game.repeat(3, "invoke smoke").play("move e").view.runes[0].charges).toBe(0);
      expect(game.play("move e").view.runes[0].charges).toBe(left);
    });
  },

  birthright() {
    const changes = { hero: "birthright", pack: ["toll", "toll", "muster", "sword"] };
    const might = 2 * MIGHT_OF_CURSE;

    test("each different curse adds to both figures, while it is borne", () => {
      const game = arena("#@#", {}, changes);
      expect(game.player).toMatchObject({ attack: 10 + might, defense: might });
      expect(game.play("drop 3").player.defense).toBe(MIGHT_OF_CURSE);
    });

    test("the forecast and the pack's preview count it", () => {
      const { frame, view } = arena(FACE_TO_FACE, { c: dummy() }, changes);
      expect(forecast(JSON.parse(JSON.stringify(frame))).danger).toBe(10 - might);
      expect(preview(view, "equip", view.inventory[3]).to).toBe(12 + might);
    });
  },
});

const packOf = ({ frame }) => {
  return frame.view.inventory.map(({ type, count, equipped }) => [type, count, equipped]);
};

describe.each(Object.entries(HEROES).slice(1))("the %s", (hero, row) => {
  test("starts with the kit and the figures of the row, and is told the rule", () => {
    const { view, text } = start("rogue", { hero, content: "player: { hp: 200 }" }).frame;
    expect(view.player.maxHp).toBe(200 + row.extraHp);
    expect(view.inventory.map(({ type }) => type)).toEqual([...new Set(row.items)]);
    expect(view.runes.map(({ type }) => type)).toEqual(row.runes);
    expect(text).toContain(`You are the ${row.name}. ${HERO_POWERS[row.power].rule}`);
  });

  test("keeps the kit in practice, with one weapon, one armor and no rune twice", () => {
    const run = load(start("rogue", { hero, depth: 30, seed: 1 }).save());
    const { inventory, runes } = run.send("wait").view;
    const worn = inventory.filter(({ equipped }) => equipped).map(({ kind }) => kind);
    expect(worn.sort()).toEqual(["armor", "weapon"]);
    expect(inventory.map(({ type }) => type)).toEqual(expect.arrayContaining(row.items));
    expect(new Set(runes.map(({ type }) => type)).size).toBe(row.runes.length + 15);
  });
});

describe("content", () => {
  const MONK = "heroes: { monk: { name: Monk, power: steadfast, extraHp: -999, runes: [pin] } }";

  test("adds a hero, who has at least 1 hp", () => {
    const { view } = start("rogue", { hero: "monk", content: MONK }).frame;
    expect(view).toMatchObject({ hero: { id: "monk", name: "Monk" }, player: { hp: 1 } });
  });

  test("gives the default hero a kit, of which the first weapon is equipped", () => {
    const content = "heroes: { digger: { items: [mead, thighbone, mead, ash-spear] } }";
    expect(packOf(start("rogue", { content }))).toEqual([
      ["mead", 2, false],
      ["thighbone", 1, true],
      ["ash-spear", 1, false],
    ]);
  });

  test("may remove what a built-in kit names", () => {
    const content = "items: { agaric: null }\nrunes: { cleave: null }";
    const run = start("rogue", { hero: "berserker", content });
    expect([packOf(run), run.frame.view.runes]).toEqual([[["bronze-axe", 1, true]], []]);
  });

  test.each([
    ["heroes: { thief: { items: [woad, meed] } }", /1:34.*"meed".*Did you mean "mead"/],
    ["heroes: { thief: { runes: [mead] } }", /not the id of one of the runes/],
    ["heroes: { thief: { power: sly } }", /must be plain, bloodlust/],
    [`heroes: { thief: { items: [${"mead,".repeat(51)}] } }`, /more than 50/],
    ["heroes: { digger: null }", /default hero/],
  ])("refuses %s", (content, message) => {
    expect(() => start("rogue", { content })).toThrow(message);
  });

  test.each([
    [{ hero: "theif" }, /unknown hero "theif"\. Did you mean "thief"/],
    [{ hero: "constructor" }, /unknown hero/],
    [{ hero: "munk", content: MONK }, /Did you mean "monk"/],
    [{ hero: "seer", content: "heroes: { seer: null }" }, /unknown hero "seer"/],
    [{ hero: 2 }, /hero must be text/],
    [{ oaths: 11 }, /from 0 to 10/],
    [{ hardship: "dust" }, /Did you mean "dusk"/],
    [{ hero: "thief", trial: "name: A\ngoal: escape\nmap: '#@<#'" }, /its own hero/],
  ])("decides whether %j is a bad option", (options, message) => {
    const refusal = { code: "bad-option", message: expect.stringMatching(message) };
    expect(() => start("rogue", options)).toThrow(expect.objectContaining(refusal));
  });
});
