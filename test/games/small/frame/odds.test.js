import { expect, test } from "vitest";
import { start } from "../../../../src/apps/library/index.js";
import { chanceFrom, oddsOf } from "../../../../src/games/small/frame/classic/odds.js";
import { describeChance } from "../../../../src/games/small/play/chance.js";
import { seeds } from "../../../support/drawing.js";

const STEPS = 1e8;
const oddsFor = (content) => oddsOf(start("small", { content }).setup.content, STEPS);

test("the built-in content has the known odds", () => {
  const { win, bySize, killedBy } = oddsFor("");
  expect(win).toBeCloseTo(0.2354929842, 9);
  expect(bySize.map((size) => [size.rooms, size.win.toFixed(10)])).toEqual([
    [3, "0.2113154865"],
    [4, "0.2362484971"],
    [5, "0.2589149691"],
  ]);
  expect(killedBy.reduce((sum, { chance }) => sum + chance, win)).toBeCloseTo(1, 12);
});

test("a duel that can be worked out by hand", () => {
  // A blow deals 1 with a chance of 1 in 4, and else 0. The hero gets two, and needs one to land.
  const odds = oddsFor(`
    dungeon: { rooms: { min: 1, max: 1 } }
    hero: { hp: 2, attack: 0, spread: 1 }
    boss: { hp: 1, damage: 1 }`);
  expect(odds.win).toBe(1 / 4 + 3 / 16);
  expect(odds.meanScore).toBe(2 / 4 + 3 / 16);
  expect(odds.killedBy.at(-1)).toEqual({ id: "boss", name: "Artorias", chance: 9 / 16 });
});

test("a hero who can do no harm never wins", () => {
  expect(oddsFor("{ hero: { attack: 0, spread: 0 }, sword: { max: 0 } }").win).toBe(0);
});

test("content that is too large gets no answer", () => {
  expect(oddsFor("{ potion: { max: 1000000 }, sword: { max: 1000000 } }")).toBeUndefined();
});

test("the chances at the door, over all dungeons of a size, make that size's odds", () => {
  const { frame, setup } = start("small");
  const shares = Object.entries({ item: 0.25, merchant: 0.25, enemy: 0.5 });
  let win = 0;
  for (const [first, firstShare] of shares) {
    for (const [second, secondShare] of shares) {
      const view = { ...frame.view, rooms: [first, second, "boss"] };
      win += firstShare * secondShare * chanceFrom(view, setup.content, STEPS);
    }
  }
  expect(win).toBeCloseTo(0.2113154865, 9);
});

test("in mid-fight, the chance is the mean of the chances after each possible blow", () => {
  let checked = 0;
  for (const seed of seeds(12)) {
    const run = start("small", { seed });
    const chanceOf = (view) => chanceFrom(view, run.setup.content, STEPS);
    while (run.send("next").status === "playing") {
      const { view } = run.frame;
      const { hero, enemy } = view;
      const after = (luck) => {
        const hp = enemy.hp - hero.attack - luck;
        if (hp <= 0) {
          return enemy.type === "boss" ? 1 : chanceOf({ ...view, enemy: null });
        }
        const hurt = { ...hero, hp: hero.hp - enemy.damage };
        return hurt.hp > 0 ? chanceOf({ ...view, hero: hurt, enemy: { ...enemy, hp } }) : 0;
      };
      if (enemy) {
        const chances = Array.from({ length: 10 }, (_, luck) => after(luck) + after(-luck));
        expect(chanceOf(view)).toBeCloseTo(chances.reduce((a, b) => a + b) / 20, 12);
        checked++;
      }
    }
  }
  expect(checked).toBeGreaterThan(50);
});

test("only what is certain is shown as 0% or 100%", () => {
  const shown = [0, 0.00001, 0.5, 0.99999, 1].map(describeChance);
  expect(shown).toEqual(["0%", "under 0.1%", "50.0%", "over 99.9%", "100%"]);
});
