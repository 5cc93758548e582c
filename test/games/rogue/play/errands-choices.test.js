import { describe, expect, test } from "vitest";
import { Errands } from "../../../../src/games/rogue/play/errands/errands.js";
import { Drops } from "../../../../src/games/rogue/play/errands/explore.js";
import { go, PURSUER, seeing, walk, walkAmongTombs } from "../../../support/errands.js";

const TWO_TOMBS = `
  #########
  #wb###kw#
  #..###..#
  ##=###=##
  #..@....#
  #########`;

function twoTombs() {
  const game = walkAmongTombs(TWO_TOMBS);
  const errands = new Errands(game.run, new Drops());
  return { game, press: (words) => go(game.run, words, errands) };
}

describe("explore", () => {
  test("neither fetches a trinket nor stops for one", () => {
    const { run } = walk("#@...........r.b#");
    const causes = [go(run, "explore").cause, go(run, "explore").cause];
    expect(causes).toEqual(["item", "done"]);
    expect(run.frame.view.inventory.map(({ type }) => type)).toEqual(["bead"]);
  });

  test("stops once for a new tomb, and not for its prize", () => {
    const { run } = walkAmongTombs("#@..........=.bw#");
    expect(go(run, "explore")).toMatchObject({ cause: "found", line: "Its seal: 8 east." });
    expect(go(run, "explore").cause).toBe("done");
  });

  test("names the tombs that are left, and then walks to each in turn", () => {
    const { game, press } = twoTombs();
    expect(press("explore").line).toMatch(
      /You have left The Cist \(.*\) and The Cist \(.*\): explore again/,
    );
    const stops = [press("explore"), press("explore"), press("explore")];
    expect(stops.map(({ cause }) => cause)).toEqual(["landmark", "landmark", "done"]);
    expect(
      stops
        .slice(0, 2)
        .map(({ at }) => at)
        .sort(),
    ).toEqual([
      [2, 4],
      [6, 4],
    ]);
    expect(game.view.tombs.map(({ sealed }) => sealed)).toEqual([true, true]);
  });

  test("sums up again, if the player has done something else since", () => {
    const { game, press } = twoTombs();
    press("explore");
    game.play("wait");
    expect(press("explore")).toMatchObject({ cause: "done", turns: 0 });
  });
});

describe("travel", () => {
  test("tomb ends before the nearest seal, and then goes on to the other", () => {
    const { press } = twoTombs();
    expect(press("travel tomb")).toMatchObject({
      at: [2, 4],
      line: "The Cist is to the north. Guards: a wolf. Prize: a bead. Seal: 3 wrath.",
    });
    expect(press("travel tomb").at).toEqual([6, 4]);
    expect(press("travel tomb 2").at).toEqual([2, 4]);
    expect(press("travel tomb 3").line).toBe("You know of 2 tombs on this level.");
  });

  test("prize needs an open tomb, and leaves the prize lying", () => {
    const { game, press } = twoTombs();
    expect(press("travel prize")).toMatchObject({ cause: "blocked", turns: 0 });
    game.play("west", "north");
    expect(press("travel prize").at).toEqual([2, 1]);
    press("explore");
    expect([game.pack, game.view.tombs.length]).toEqual([[], 2]);
  });
});

test("run stops beside a seal, and does not step on it", () => {
  const { run } = walkAmongTombs("#@..=.b#");
  expect(go(run, "run east")).toMatchObject({
    at: [3, 0],
    line: "The seal of The Cist is in the way.",
  });
});

describe("a runestone", () => {
  test("stops explore once, and is left for the player to use", () => {
    const game = walk("#@..........&#");
    expect(go(game.run, "explore")).toMatchObject({ line: "You see a runestone: 8 east." });
    expect(go(game.run, "explore").line).toContain("You have left the runestone");
    expect(go(game.run, "travel rune")).toMatchObject({ cause: "landmark", at: [12, 0] });
    expect(game.view.runes).toEqual([]);
  });
});

test.each(["travel down", "run east"])("%s sets off no rune's attack", (words) => {
  const game = walk("#@...>\n##i###", { runes: ["passing"] });
  const stops = Array.from({ length: 4 }, () => go(game.run, words));
  expect(stops.at(-1).line).toBe("That step would set off Passing Strike.");
  expect(game.foe.hp).toBe(game.foe.maxHp);
});

describe("a king who comes a step nearer each turn", () => {
  function pursued(game, stepsBehind) {
    return {
      setup: game.run.setup,
      get frame() {
        const king = { ...PURSUER, stepsBehind: stepsBehind - game.frame.turn };
        return seeing(game, { pursuers: [king] });
      },
      send(command) {
        game.play(command);
        return this.frame;
      },
    };
  }

  test("ends a rest, and no other can begin", () => {
    const run = pursued(walk("#@#", { player: { hp: 1 } }), 18);
    expect(go(run, "rest")).toMatchObject({ cause: "pursued", turns: 3 });
    expect(go(run, "rest")).toMatchObject({
      line: "This is no time to rest. The Old King is 15 steps behind you.",
      turns: 0,
    });
  });

  test("stops a flight only once", () => {
    const run = pursued(walk("#@......<"), 18);
    expect(go(run, "travel up")).toMatchObject({ cause: "pursued", turns: 3 });
    expect(go(run, "travel up")).toMatchObject({ cause: "done", at: [8, 0] });
  });
});
