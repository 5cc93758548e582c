import { describe, expect, test } from "vitest";
import { RUNE_FAMILIES } from "../../../../src/games/rogue/content/schema.js";
import { ARENA, arena, dummy } from "../../../support/arena.js";
import { letPlay } from "../../../support/bots.js";
import { knowing } from "../../../support/runes.js";

describe("at a runestone", () => {
  /** The first is the rune that bots think best. */
  const POWERS = ["execute", "decoy", "bulwark", "millstone"];

  function learned(name, families) {
    const none = Object.entries(ARENA.runes).map(([id, row]) => [id, { ...row, weight: 0 }]);
    const offered = families.map((family, index) => {
      return [POWERS[index], { ...ARENA.runes[POWERS[index]], family }];
    });
    const game = arena(
      "#&.@>#",
      {},
      { content: { runes: Object.fromEntries([...none, ...offered]) } },
    );
    letPlay(game, name, 3);
    return game.view.runes;
  }

  test.each(["diver", "basher"])("the %s learns the rune that spares it most", (name) => {
    expect(learned(name, RUNE_FAMILIES.slice(0, 3))).toMatchObject([{ type: "execute" }]);
  });

  test.each(RUNE_FAMILIES)(
    "the %s-diver takes a poor rune of its family over a good one",
    (family) => {
      const [first, second] = RUNE_FAMILIES.filter((other) => other !== family);
      expect(learned(`${family}-diver`, [first, family, second])).toMatchObject([{ family }]);
    },
  );
});

describe("in a fight", () => {
  const HALL = `
    ###########
    #.........#
    #..@....c.#
    #.........#
    ###########`;

  function fight(name, rune, rows) {
    const legend = { c: dummy([], { hp: 60 }) };
    const game = knowing(rune, HALL, { legend, rows }).play("wait");
    const commands = letPlay(game, name, 20);
    expect(game.player.kills).toBe(1);
    return { hp: game.player.hp, invokes: commands.some((it) => it.startsWith("invoke")) };
  }

  test.each(["lunge", "vault", "hurl", "hook", "execute", "passing", "parting"])(
    "the diver is the better for %s, and the basher invokes nothing",
    (rune) => {
      const basher = fight("basher", rune);
      expect(fight("diver", rune).hp).toBeGreaterThan(basher.hp);
      expect(basher.invokes).toBe(false);
    },
  );

  test("the diver uses a rune of a content file's own", () => {
    const rows = { toss: { ...ARENA.runes.hurl, name: "Toss" } };
    expect(fight("diver", "toss", rows).invokes).toBe(true);
  });

  test("the diver pays for a rune in hp only against a foe that hits harder than the price", () => {
    const first = (attack) => {
      const game = knowing("lance", "#@.c#", { legend: { c: dummy([], { attack }) } });
      const commands = letPlay(game.play("wait"), "diver", 1);
      return [commands[0], game.view.player.hp];
    };
    expect(first(1)[0]).toBe("move e");
    expect(first(20)[0]).toBe("invoke lance e");
  });
});
