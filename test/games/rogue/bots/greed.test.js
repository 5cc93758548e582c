import { describe, expect, test } from "vitest";
import { ARENA, arena, dummy } from "../../../support/arena.js";
import { letPlay } from "../../../support/bots.js";
import { walkAmongTombs } from "../../../support/errands.js";

describe("a tomb", () => {
  const TOMB = `
    #########
    #.m...w.#
    ####=####
    #..<@..>#
    #########`;

  function robs(name, player, waking = { turns: 1000, strength: 10, chance: 0 }) {
    const game = walkAmongTombs(TOMB, { player, content: { waking } });
    expect(letPlay(game, name, 60).length).toBeGreaterThan(3);
    return game.eventsOf("graves").some(({ tomb }) => tomb === "cist");
  }

  const STRONG = { baseAttack: 10 };
  const FEEBLE = { baseAttack: 1, baseDefense: 0 };

  test.each(["diver", "basher"])("the %s robs it only if it can beat the guards", (name) => {
    expect([robs(name, STRONG), robs(name, FEEBLE)]).toEqual([true, false]);
  });

  test("the diver leaves it where its wrath would raise far stronger hunters", () => {
    expect(robs("diver", STRONG, { turns: 1000, strength: 500, chance: 0 })).toBe(false);
  });

  test("the diver rests before a fight that it would win only when healed", () => {
    expect(robs("diver", { baseAttack: 3, hp: 5 })).toBe(true);
  });

  test("the glutton robs it whatever the odds, and the ascetic never", () => {
    expect([robs("glutton", FEEBLE), robs("ascetic", STRONG)]).toEqual([true, false]);
  });
});

describe("treasure", () => {
  const ROOM = "#<.@t.>#";
  const takes = (name, curse, worth) => {
    const treasures = { [curse]: { ...ARENA.treasures[curse], worth } };
    const game = arena(ROOM, { t: curse }, { content: { treasures }, player: { xp: 100 } });
    letPlay(game, name, 7);
    return game.view.depth === 2 && game.view.stake > game.player.xp;
  };

  test("the diver carries it down if its worth outweighs its curse", () => {
    expect(takes("diver:2", "hounded", 30)).toBe(true);
    expect(takes("diver:2", "vigil", 30)).toBe(false);
    expect(takes("diver:2", "vigil", 3000)).toBe(true);
  });

  test("the glutton carries the worst, and the ascetic not even the best", () => {
    expect([takes("glutton:2", "vigil", 1), takes("ascetic:2", "hounded", 3000)]).toEqual([
      true,
      false,
    ]);
  });

  test("the diver drops it to save its life, and spends the respite on the stairs", () => {
    const changes = { depth: 2, player: { hp: 15, xp: 10 }, pack: ["hounded"] };
    const game = arena("#<..@.c#", { c: dummy([], { attack: 20 }) }, changes).play("wait");
    expect(letPlay(game, "diver", 5)).toEqual(["drop 1", "move w", "move w", "move w", "up"]);
    expect(game.player.hp).toBe(15);
  });
});

test("the diver never lifts and drops one treasure by turns, whatever it is worth", () => {
  for (let worth = 1; worth <= 60; worth++) {
    const treasures = { vigil: { ...ARENA.treasures.vigil, worth } };
    const changes = { depth: 5, content: { treasures }, player: { xp: 100 } };
    const commands = letPlay(arena("#<.@t.>#", { t: "vigil" }, changes), "diver:5", 6);
    expect(commands.filter((command) => command === "pickup").length).toBeLessThan(2);
  }
});
