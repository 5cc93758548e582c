import { describe, expect, test } from "vitest";
import { start } from "../../../../src/apps/library/index.js";
import { createRecipe, startRun } from "../../../../src/engine/run.js";
import { CONTENT } from "../../../../src/games/small/content/index.js";
import { PROSE } from "../../../../src/games/small/frame/prose.js";
import { small } from "../../../../src/games/small/index.js";
import { createState, step } from "../../../../src/games/small/rules/classic.js";
import { seeds } from "../../../support/drawing.js";
import { expectShare, expectShares, expectUniform, range } from "../../../support/statistics.js";

function framesOf(run) {
  const frames = [run.frame];
  while (run.frame.status === "playing") {
    frames.push(run.send("next"));
  }
  return frames;
}

function withContent(seed, changes) {
  return startRun(small, { ...createRecipe(small, {}), seed, content: { ...CONTENT, ...changes } });
}

const games = seeds(5000).map((seed) => framesOf(start("small", { seed })));
/** Each beat, with the view before it. */
const beats = games.flatMap((frames) => {
  return frames.slice(1).map((frame, index) => ({ ...frame, before: frames[index].view }));
});
const eventsOf = (type) =>
  beats.flatMap(({ events }) => events.filter((event) => event.type === type));

describe("the dungeon", () => {
  const dungeons = games.map(([first]) => first.view.rooms);

  test("has 3 to 5 rooms, and the last is the boss's", () => {
    expectUniform(
      dungeons.map(({ length }) => length),
      [3, 4, 5],
    );
    expect(new Set(dungeons.map((rooms) => rooms.at(-1)))).toEqual(new Set(["boss"]));
  });

  test("the others are items, merchants and enemies", () => {
    const others = dungeons.flatMap((rooms) => rooms.slice(0, -1));
    expectShares(others, { item: 0.25, merchant: 0.25, enemy: 0.5 });
  });

  test("the hero waits at the door, with one of a dozen names or more", () => {
    expect(games[0][0]).toMatchObject({
      view: { room: -1, hero: { hp: 100, attack: 25 }, enemy: null },
      commands: ["next"],
    });
    expect(new Set(games.map(([first]) => first.view.hero.name)).size).toBeGreaterThanOrEqual(12);
  });
});

describe("items", () => {
  test("an item room has a potion or a sword", () => {
    expectShares(
      eventsOf("find").map(({ item }) => item),
      { potion: 0.7, sword: 0.3 },
    );
  });

  test("a merchant offers either, and half the time the hero can afford it", () => {
    const offers = eventsOf("offer").map(({ item, bought }) => `${item} ${bought}`);
    expectUniform(offers, ["potion true", "potion false", "sword true", "sword false"]);
  });

  test("a potion adds 0-50 hp, and a sword 0-25 attack", () => {
    expectUniform(
      eventsOf("potion").map(({ amount }) => amount),
      range(0, 50),
    );
    expectUniform(
      eventsOf("sword").map(({ amount }) => amount),
      range(0, 25),
    );
  });

  test("what is found or bought is used at once, and adds up with no maximum", () => {
    for (const { events, view, before } of beats.filter(
      (beat) => beat.events[0].type === "enter",
    )) {
      const [, meeting, gain] = events;
      const isTaken = meeting.type === "find" || meeting.bought;
      expect(gain?.type).toBe(isTaken ? meeting.item : undefined);
      const added = (type) => (gain?.type === type ? gain.amount : 0);
      expect(view.hero.hp).toBe(before.hero.hp + added("potion"));
      expect(view.hero.attack).toBe(before.hero.attack + added("sword"));
    }
  });
});

describe("fights", () => {
  const exchanges = beats.filter(({ before }) => before.enemy);

  test("the enemies and their shares", () => {
    const met = beats
      .filter(({ events }) => events[1]?.type === "meet")
      .map(({ view }) => view.enemy);
    const kinds = met.map(({ name, hp, damage }) => `${name} ${hp} ${damage}`);
    expect(kinds).toContain("Artorias 100 40");
    expectShares(
      kinds.filter((kind) => kind !== "Artorias 100 40"),
      { "Spider 35 15": 0.4, "Goblin 50 20": 0.4, "Dragon 75 30": 0.2 },
    );
  });

  test("the hero's blow is attack plus or minus 0-9, so 0 comes twice as often", () => {
    const luck = exchanges.map(({ events, before }) => events[0].damage - before.hero.attack);
    const shares = range(-9, 9).map((value) => [value, value === 0 ? 0.1 : 0.05]);
    expectShares(luck, Object.fromEntries(shares));
  });

  test("the hero strikes first, and a dead enemy strikes no more", () => {
    for (const { events, view, before } of exchanges) {
      const blows = events.filter(({ type }) => type === "attack");
      const left = before.enemy.hp - blows[0].damage;
      const harm = left > 0 ? before.enemy.damage : 0;
      expect(blows.map(({ attacker }) => attacker).join()).toBe(left > 0 ? "hero,enemy" : "hero");
      expect(view.enemy?.hp).toBe(left > 0 ? left : undefined);
      expect(view.hero.hp).toBe(Math.max(0, before.hero.hp - harm));
    }
  });

  test("the hero deals no less than 0, and an enemy no less than 1", () => {
    const content =
      "{ dungeon: { rooms: { min: 1, max: 1 } }, hero: { attack: 0 }, boss: { damage: 0 } }";
    const run = start("small", { seed: 1, content });
    const blows = framesOf(run).flatMap(({ events }) =>
      events.filter(({ type }) => type === "attack"),
    );
    const least = (by) => Math.min(...blows.filter((b) => b.attacker === by).map((b) => b.damage));
    expect([least("hero"), least("enemy")]).toEqual([0, 1]);
  });
});

describe("the story", () => {
  test("ends with the verdict, and a win scores the hero's hp", () => {
    for (const { status, score, view, text } of games.map((frames) => frames.at(-1))) {
      const { name, hp } = view.hero;
      const ending =
        hp > 0 ? ["won", hp, `${name} has beaten the dungeon!`] : ["lost", 0, "Game Over."];
      expect([status, score, text.at(-1)]).toEqual(ending);
    }
  });

  test("gives each gain and each blow with its figures, and who killed the hero", () => {
    const figuresOf = {
      potion: ({ amount, hp }) => [amount, hp],
      sword: ({ amount, attack }) => [amount, attack],
      attack: ({ damage, hpLeft }) => [damage, hpLeft],
    };
    for (const { events, text, view } of beats.slice(0, 5000)) {
      const figures = events.flatMap((event) => figuresOf[event.type]?.(event) ?? []);
      const told = text.join(" ").match(/\d+/g)?.map(Number) ?? [];
      expect(told.slice(0, figures.length), text.join(" ")).toEqual(figures);
      expect(text.join(" ")).not.toMatch(/[{}]|undefined/);
      if (events.at(-1).type === "death") {
        expect(text.at(-2).toLowerCase()).toContain(view.enemy.name.toLowerCase());
      }
    }
  });

  test("uses every wording of the opening, and never one blow's twice running", () => {
    const openings = games.map(([{ text, view }]) => text[0].replaceAll(view.hero.name, ""));
    expect(new Set(openings).size).toBe(PROSE.start.length);
    const deeds = beats.map(({ text, before }) => before.enemy && text[1].split(":")[0]);
    expect(deeds.filter((deed, index) => deed && deed === deeds[index - 1])).toEqual([]);
  });

  test("other wordings and names leave the rolls alone", () => {
    const changes = {
      hero: { ...CONTENT.hero, names: ["Al"] },
      boss: { ...CONTENT.boss, looks: ["Him."], blows: ["Ow", "Oof"] },
    };
    for (const seed of seeds(50)) {
      const events = (frames) => frames.map((frame) => frame.events);
      expect(events(framesOf(withContent(String(seed), changes)))).toEqual(events(games[seed - 1]));
    }
  });
});

describe("over 200,000 seeds", () => {
  // The rules alone, without frames, which would only add time.
  const results = seeds(200_000).map((seed) => {
    const setup = { seed: String(seed), content: CONTENT };
    const state = createState(setup);
    while (state.status === "playing") {
      step({ setup, state }, { words: ["next"] });
    }
    return { rooms: state.rooms.length, won: state.status === "won", score: state.score };
  });
  const wins = (some) => some.filter(({ won }) => won).length;

  test("those are the games that the library plays", () => {
    const scores = games.map((frames) => frames.at(-1).score);
    expect(results.slice(0, games.length).map(({ score }) => score)).toEqual(scores);
  });

  test("the win rate agrees with the exact odds", () => {
    expectShare(wins(results), results.length, 0.2354929842);
    for (const [rooms, odds] of Object.entries({
      3: 0.2113154865,
      4: 0.2362484971,
      5: 0.2589149691,
    })) {
      const some = results.filter((result) => result.rooms === Number(rooms));
      expectShare(wins(some), some.length, odds, `${rooms} rooms`);
    }
  });

  test.each([1, 2, 10, 1000])("seeds %i apart are independent", (gap) => {
    const afterWins = results.slice(gap).filter((_, index) => results[index].won);
    expectShare(wins(afterWins), afterWins.length, 0.2354929842);
    const sizes = results.slice(gap).map(({ rooms }, index) => `${results[index].rooms}${rooms}`);
    expectUniform(sizes, ["33", "34", "35", "43", "44", "45", "53", "54", "55"]);
  });
});
