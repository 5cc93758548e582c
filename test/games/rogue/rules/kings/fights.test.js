import { describe, expect, test } from "vitest";
import { forecast } from "../../../../../src/apps/library/rogue.js";
import { KINGS } from "../../../../../src/games/rogue/content/kings.js";
import { ONSLAUGHTS } from "../../../../../src/games/rogue/rules/creatures/traits/onslaughts.js";
import { FACE_TO_FACE } from "../../../../support/arena.js";
import { court, dummyKing, heedless, reader } from "../../../../support/kings.js";

const HALL = `
  ###########
  #.........#
  #..#...#..#
  #....K....#
  #....@....#
  #..#...#..#
  #.........#
  ###########`;

/** A door, a tunnel, a pillar and a dead end. */
const WARREN = `
  #########
  #...###.#
  #.#@+...#
  #..K###.#
  #########`;

/** Twelve blows slay him, and his own takes a twelfth of the hero's hp, as at his own depth. */
function meet(drawing, { phases }, changes) {
  return court(drawing, { K: dummyKing(phases, { hp: 120, attack: 8 }) }, changes);
}

function isOn({ frame, creatures }) {
  return frame.status === "playing" && creatures.length > 0 && frame.turn < 200;
}

function fight(game, choose) {
  while (isOn(game)) {
    game.play(choose(game.view));
  }
  return game;
}

/** The least hp that any way of playing leaves him with, before the player is first hurt. */
function leastHpUnharmed(game) {
  const waiting = [game.run];
  const seen = new Set();
  let least = Number.POSITIVE_INFINITY;
  for (const run of waiting) {
    expect(seen.size).toBeLessThan(5000);
    for (const command of run.frame.commands.filter((it) => /move|wait/.test(it))) {
      const next = run.clone();
      const { player, creatures } = next.send(command).view;
      const [{ x, y, hp, braced, mood, intent } = {}] = creatures;
      const key = JSON.stringify([player.x, player.y, x, y, hp, braced, mood, intent]);
      if (player.hp === player.maxHp && !seen.has(key)) {
        seen.add(key);
        waiting.push(next);
        least = Math.min(least, hp ?? least);
      }
    }
  }
  return least;
}

describe.each(Object.values(KINGS))("the $name", (king) => {
  test("kills a hero who ignores his marks, as the forecast says", () => {
    const game = meet(HALL, king);
    expect(forecast(game.frame).foes).toMatchObject([{ wins: false }]);
    expect(fight(game, heedless).eventsOf("death")).toMatchObject([{ king: true }]);
    expect(game.frame.text.join(" ")).toContain("killed by the Test King");
  });

  test("goes through his phases, and falls to one who reads them, for a price", () => {
    const game = fight(meet(HALL, king), reader);
    const later = king.phases.slice(1).map((traits, index) => ({ phase: index + 2, traits }));
    expect(game.eventsOf("phase")).toMatchObject(later);
    expect([game.creatures, game.eventsOf("harm")]).toEqual([[], []]);
    expect(game.player.hp).toBeGreaterThan(0);
    expect(game.player.hp).toBeLessThanOrEqual(70);
  });

  test("is foretold exactly in each turn of the fight", () => {
    const game = meet(HALL, king);
    while (isOn(game)) {
      const { hp } = game.run.clone().send("wait").view.player;
      const told = forecast(JSON.parse(JSON.stringify(game.frame)));
      expect(Math.min(told.danger, game.player.hp)).toBe(game.player.hp - hp);
      game.play(reader(game.view));
    }
  });

  test("with hp to spare, costs exactly what the forecast says", () => {
    const game = meet(HALL, king, { player: { baseAttack: 30, baseDefense: 5 } });
    const [told] = forecast(game.frame).foes;
    const chase = ({ player, creatures: [foe] }) => (foe.y < player.y ? "move n" : "wait");
    fight(game, chase);
    expect(told).toMatchObject({ hpLost: 100 - game.player.hp, turns: game.frame.turn });
  });
});

test.each(Object.keys(ONSLAUGHTS))(
  "no footwork gets a spear many free blows at a %s king",
  (trait) => {
    const game = meet(WARREN, { phases: [[trait]] }, { wearing: ["reach"] });
    expect(leastHpUnharmed(game)).toBeGreaterThanOrEqual(90);
  },
);

describe("phases", () => {
  const king = dummyKing([["whirling"], ["reaching"], ["piercing"]], {
    traits: ["flying"],
    hp: 30,
  });

  test("each takes the place of the last, and is told", () => {
    const game = court(FACE_TO_FACE, { c: king });
    expect(game.foe.king).toEqual({ rule: king.rule, phases: king.phases, phase: 1 });
    expect(game.play("move e").foe).toMatchObject({
      king: { phase: 2 },
      traits: ["kingly", "flying", "reaching"],
    });
    expect(game.frame.text).toContainEqual(expect.stringMatching(/Test King roars.*reaching/));
  });

  test("what he has announced still falls", () => {
    const game = court("#.@c#", { c: king }).play("wait", "move e");
    expect(game.frame.events.map(({ type }) => type)).toEqual([
      "attack",
      "onslaught",
      "harm",
      "phase",
    ]);
  });

  test("one great blow can skip a phase, and healing takes none back", () => {
    const mending = { ...king, hp: 100, traits: ["regenerating"] };
    const game = court(
      FACE_TO_FACE,
      { c: mending },
      { player: { baseAttack: 80, baseDefense: 9 } },
    );
    expect(game.play("move e").repeat(20, "wait").foe).toMatchObject({
      hp: 100,
      king: { phase: 3 },
    });
    expect(game.eventsOf("phase")).toHaveLength(1);
  });
});
