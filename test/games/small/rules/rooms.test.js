import { describe, expect, test } from "vitest";
import { seeds } from "../../../support/drawing.js";
import { playOut } from "../../../support/players.js";
import { extendedGame, inRespite, play } from "../../../support/small.js";
import { expectShare } from "../../../support/statistics.js";

const DOORS = ["left", "right"];
const behind = (dangers, more) =>
  extendedGame({ ...more, extended: { dangers: { enemy: 0, lair: 0, trap: 0, ...dangers } } });

describe("dangers", () => {
  test("the enemy behind a door is the one that its sign shows", () => {
    const run = behind({ enemy: 1 });
    const { left, right } = run.frame.view.doors[0];
    expect(left.enemy.type).not.toBe(right.enemy.type);
    expect(play(run, "right").enemy).toMatchObject({ ...right.enemy, hp: right.enemy.maxHp });
    expect(run.frame.view.rooms).toEqual(["enemy", ...Array(5).fill("ahead"), "boss"]);
  });

  test("a lair's enemy is stronger and richer", () => {
    const doors = seeds(20).map((seed) => behind({ lair: 1 }, { seed }).frame.view.doors[0].left);
    const { enemy } = doors.find((door) => door.enemy.type === "goblin");
    expect(enemy).toMatchObject({ maxHp: 80, damage: 22, gold: 60 });
  });

  test("a trap has to be crawled or dashed through", () => {
    const run = behind({ trap: 1 });
    play(run, "left");
    expect(run.frame.commands).toEqual(["crawl", "dash"]);
    expect(play(run, "crawl").hero.hp).toBe(92);
    expect(run.frame.commands).toEqual([...DOORS, "drink"]);
  });

  test("a dash wins a purse, and goes wrong half of the time", () => {
    const heroes = seeds(60).map(
      (seed) => play(behind({ trap: 1 }, { seed }), "left", "dash").hero,
    );
    expect(new Set(heroes.map(({ hp, gold }) => `${hp} ${gold}`))).toEqual(
      new Set(["100 30", "60 30"]),
    );
    expectShare(heroes.filter(({ hp }) => hp === 60).length, 60, 0.5);
  });

  test("a trap can kill", () => {
    const run = behind({ trap: 1 }, { hero: { hp: 8, attack: 99 } });
    play(run, "left", "crawl");
    expect(run.frame.events.at(-1)).toEqual({ type: "death", enemy: null });
    expect(run.frame.text.at(-1)).toBe("Game Over.");
  });
});

describe("respites", () => {
  test.each([
    ["shrine", "pray", { gold: 35, maxHp: 115, hp: 107 }],
    ["shrine", "bleed", { maxHp: 88, hp: 88, attack: 29 }],
    ["fountain", "bathe", { hp: 100 }],
    ["fountain", "fill flask", { hp: 92, potions: 2 }],
    ["camp", "rest", { hp: 100 }],
    ["camp", "hone", { attack: 27 }],
  ])("at a %s, %s is the one thing that can be done", (kind, command, hero) => {
    const run = inRespite(kind);
    expect(play(run, command).hero).toMatchObject(hero);
    expect(run.frame.commands.filter((each) => each !== "drink")).toEqual(DOORS);
  });

  test("a merchant sells each ware once, to a hero who can pay", () => {
    const run = inRespite("merchant", { extended: { hero: { gold: 60 } } });
    expect(play(run, "buy potion").hero).toMatchObject({ gold: 40, potions: 2 });
    expect(run.frame.commands).toEqual(["buy sword", "buy armor", ...DOORS, "drink"]);
    expect(play(run.clone(), "buy sword").hero).toMatchObject({ gold: 0, attack: 30 });
    const { hero, choices } = play(run, "buy armor");
    expect(hero).toMatchObject({ gold: 5, armor: 3 });
    expect(choices[0]).toEqual({ command: "buy potion", lacks: "stock" });
    expect(choices[1]).toEqual({
      command: "buy sword",
      lacks: "gold",
      changes: { gold: -40, attack: 5 },
    });
    expect(run.send("buy sword").text[0]).toMatch(/not enough gold/);
    expect(run.frame.view.hero).toEqual(hero);
  });

  test("a chest holds one of four finds", () => {
    const finds = seeds(25).map(
      (seed) => inRespite("chest", { seed }).send("open").events[2].changes,
    );
    expect(new Set(finds.map((find) => JSON.stringify(find)))).toEqual(
      new Set(['{"potions":1}', '{"attack":3}', '{"armor":2}', '{"gold":30}']),
    );
  });

  test("a mimic looks like a chest until it is opened", () => {
    const run = inRespite("chest", { extended: { mimicChance: 100 } });
    expect(run.frame).toEqual(inRespite("chest").frame);
    expect(play(run, "open").enemy.name).toBe("Mimic");
    expect(play(run, "special").hero.gold).toBe(90);
  });

  test("at a fork, the shortcut skips a room and the detour adds one", () => {
    const run = inRespite("fork");
    expect(run.frame.commands).toEqual(["shortcut", "detour", "drink"]);
    expect(play(run.clone(), "shortcut").rooms).toEqual([
      "trap",
      "fork",
      "skipped",
      "ahead",
      "boss",
    ]);
    const { rooms, here } = play(run, "detour");
    expect(rooms).toEqual(["trap", "fork", "ahead", "ahead", "boss"]);
    expect(["trap", "camp"]).toContain(here);
  });

  test("an offer from a content file is a command", () => {
    const offers = { "pet cat": { room: "camp", price: 1, maxHp: 2 } };
    const run = inRespite("camp", { extended: { offers } });
    expect(run.send("Pet  Cat").view.hero).toMatchObject({ gold: 49, maxHp: 102 });
  });
});

describe("floors", () => {
  const straightToBosses = (floors) =>
    extendedGame({ floors, hero: { hp: 5000, attack: 100 }, extended: { rooms: 0 } });

  test("a boss leaves a choice of three, and the stairs restore all hp", () => {
    const run = straightToBosses(2);
    expect(play(run, "next", "strike", "strike").hero.hp).toBeLessThan(5000);
    expect(run.frame.commands).toEqual(["take sword", "take armor", "take charm"]);
    expect(play(run, "take charm", "next")).toMatchObject({
      floor: 2,
      room: -1,
      hero: { hp: 5030 },
    });
    expect(run.frame.view.boss).toMatchObject({ name: "Artorias", maxHp: 150, damage: 49 });
  });

  test("each of twenty has a boss of its own, and the last is Artorias", () => {
    const run = straightToBosses(20);
    const bosses = new Map();
    playOut(run, ({ view, commands }) => {
      bosses.set(view.floor, view.boss.name);
      return commands[0];
    });
    expect(run.frame.status).toBe("won");
    expect(new Set(bosses.values()).size).toBe(20);
    expect(bosses.get(20)).toBe("Artorias");
  });
});
