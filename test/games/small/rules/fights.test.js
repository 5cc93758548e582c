import { describe, expect, test } from "vitest";
import { SPECIAL_IDS } from "../../../../src/games/small/content/specials.js";
import { seeds } from "../../../support/drawing.js";
import { fightWith, play } from "../../../support/small.js";
import { expectShares, range } from "../../../support/statistics.js";

const types = (run) => run.frame.events.map(({ type }) => type);

describe("the hero's moves", () => {
  test("a strike comes first, and then the enemy's blow, less armor", () => {
    const run = fightWith(null, { extended: { hero: { armor: 3 } } });
    expect(play(run, "strike")).toMatchObject({ hero: { hp: 83 }, enemy: { hp: 75 } });
  });

  test("a blow deals at least 1", () => {
    const run = fightWith(null, { extended: { hero: { armor: 99 } } });
    expect(play(run, "guard").hero.hp).toBe(99);
  });

  test("the special deals double and takes all focus, which four strikes bring back", () => {
    const run = fightWith(null, { hero: { hp: 999 }, enemy: { hp: 999 } });
    expect(play(run, "special")).toMatchObject({ hero: { focus: 0 }, enemy: { hp: 949 } });
    play(run, "strike", "strike", "strike");
    expect(run.send("special")).toMatchObject({ turn: 5, events: [{ type: "refused" }] });
    play(run, "strike");
    expect(run.frame.commands).toContain("special");
  });

  test("a guard lets a quarter through, and earns focus only against a special", () => {
    const run = fightWith("smash");
    play(run, "special");
    expect(play(run, "guard").hero).toMatchObject({ hp: 95, focus: 0 });
    expect(play(run, "guard").hero).toMatchObject({ hp: 85, focus: 2 });
  });

  test("a potion heals up to max hp, and takes the hero's move", () => {
    const run = fightWith(null);
    expect(run.frame.commands).not.toContain("drink");
    expect(play(run, "strike", "drink")).toMatchObject({
      hero: { hp: 80, potions: 0 },
      enemy: { hp: 75 },
    });
    expect(run.frame.events[0]).toEqual({ type: "potion", amount: 20, hp: 100 });
  });

  test("a dead enemy strikes no more, and drops its gold; the score is hp and gold", () => {
    const run = fightWith("smash", { enemy: { hp: 25 } });
    expect(play(run, "strike").hero).toMatchObject({ hp: 100, gold: 17, attack: 26 });
    expect(run.frame).toMatchObject({ status: "won", score: 117, commands: [] });
  });
});

describe("an enemy's special", () => {
  /** What it comes to after a strike, and after a guard. */
  const SCENARIOS = {
    smash: [{ hero: { hp: 60 } }, { hero: { hp: 90 } }],
    blast: [{ hero: { hp: 70 } }, { hero: { hp: 70 } }],
    venom: [{ hero: { hp: 80, poison: 6 } }, { hero: { hp: 95, poison: 0 } }],
    steal: [{ hero: { hp: 80, gold: 5 } }, { hero: { hp: 95, gold: 10 } }],
    gulp: [{ hero: { hp: 80, potions: 0 } }, { hero: { hp: 95, potions: 1 } }],
    drain: [{ hero: { hp: 70 }, enemy: { hp: 100 } }, { hero: { hp: 93 } }],
    parry: [{ hero: { hp: 70 }, enemy: { hp: 100 } }, { hero: { hp: 100 } }],
    rage: [{ hero: { hp: 100 }, enemy: { damage: 28 } }, { enemy: { damage: 28 } }],
  };

  test.each(SPECIAL_IDS.filter((id) => id !== "mend"))(
    "%s is announced, does as its rule says, and can be broken",
    (special) => {
      const [struck, guarded] = SCENARIOS[special];
      const run = fightWith(special);
      expect(run.frame.view.enemy.announced).toBe(special);
      expect(run.frame.text.at(-1)).toMatch(/!$/);
      expect(play(run.clone(), "strike")).toMatchObject(struck);
      expect(play(run.clone(), "guard")).toMatchObject(guarded);
      const { hero, enemy } = play(run, "special");
      expect(types(run)).toEqual(["attack", "break"]);
      expect([hero.hp, enemy.hp, enemy.damage]).toEqual([100, 50, 20]);
    },
  );

  test("mend is announced only by the wounded, heals a quarter, and can be broken", () => {
    const run = fightWith("mend");
    expect(run.frame.view.enemy.announced).toBeNull();
    expect(play(run, "strike").enemy).toMatchObject({ hp: 75, announced: "mend" });
    expect(play(run.clone(), "strike")).toMatchObject({ hero: { hp: 80 }, enemy: { hp: 75 } });
    expect(play(run, "special").enemy.hp).toBe(25);
  });

  test("a plain blow comes between two, and the announcement comes with it", () => {
    const run = fightWith("smash");
    expect(play(run, "guard").enemy.announced).toBeNull();
    expect(play(run, "guard").enemy.announced).toBe("smash");
    expect(types(run)).toEqual(["guard", "attack", "announce"]);
  });

  test("armor does not stop a blast", () => {
    expect(play(fightWith("blast", { extended: { hero: { armor: 9 } } }), "strike").hero.hp).toBe(
      70,
    );
  });

  test("poison fades by 1 a beat, never kills, and is cured by a potion", () => {
    const run = fightWith("venom", { enemy: { hp: 999 } });
    play(run, "strike");
    expect(play(run.clone(), "guard", "guard").hero).toMatchObject({
      hp: 80 - 5 - 6 - 5 - 5,
      poison: 4,
    });
    expect(play(run, "drink").hero).toMatchObject({ hp: 80, poison: 0 });
    const frail = fightWith("venom", { hero: { hp: 27 } });
    expect(play(frail, "strike", "guard").hero.hp).toBe(1);
  });
});

test("an enemy's damage varies as the hero's does", () => {
  const extended = { enemySpread: 9, guard: 100 };
  const run = fightWith(null, { hero: { hp: 1_000_000 }, extended });
  const blows = seeds(3000).map(() => run.send("guard").events[1].damage);
  const shares = range(11, 29).map((damage) => [damage, damage === 20 ? 0.1 : 0.05]);
  expectShares(blows, Object.fromEntries(shares));
});
