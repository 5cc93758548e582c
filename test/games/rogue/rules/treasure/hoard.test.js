import { describe, expect, test } from "vitest";
import { describe as describeEvent } from "../../../../../src/games/rogue/frame/wording/events.js";
import { rogue } from "../../../../../src/games/rogue/index.js";
import { CURSES } from "../../../../../src/games/rogue/rules/treasure/curses.js";
import { LIFTING_WRATH } from "../../../../../src/games/rogue/rules/treasure/hoard.js";
import { scoreOf } from "../../../../../src/kit/scores/score.js";
import { describeEnd } from "../../../../../src/kit/scores/wording.js";
import { ARENA, arena, dummy, FACE_TO_FACE } from "../../../../support/arena.js";

const onPile = (pile, changes) => arena("#@$<#", { $: pile }, changes).play("move e");

describe("the stake", () => {
  test("a treasure says its worth and its curse where it lies", () => {
    expect(onPile("toll").view.items).toMatchObject([
      { name: "toll worth 50", kind: "other", glyph: "$", worth: 50, curse: "toll" },
    ]);
    expect(onPile("toll").view.items[0].rule).toContain(CURSES.toll.rule);
  });

  test("is experience and treasure, which gives no experience or level", () => {
    const changes = { player: { xp: 3 }, content: { player: { xpStep: 2 } } };
    const game = onPile(["toll", "gloom", "bead"], changes).play("pickup");
    expect(game.view).toMatchObject({ stake: 103, player: { xp: 3, level: 1 } });
    expect(game.play("drop 1").view.stake).toBe(53);
  });

  test("the curse is told as it comes, and as it lifts", () => {
    const game = onPile("toll").play("pickup");
    expect(game.frame.text.at(-1)).toBe(`Its curse is on you. ${CURSES.toll.rule}`);
    expect(game.play("drop 1").frame.events.at(-1)).toMatchObject({ type: "uncursed" });
  });

  test.each(["equip 1", "use 1", "temper 1"])("a treasure refuses %s", (command) => {
    const { frame } = onPile("toll").play("pickup", command);
    expect(frame.events).toMatchObject([{ type: "refused" }]);
  });

  test("no thief takes one", () => {
    const game = arena(FACE_TO_FACE, { c: dummy(["thieving"]) }, { pack: ["toll"] });
    expect(game.repeat(3, "wait").view.stake).toBe(50);
  });
});

describe("the price of lifting", () => {
  test("a treasure is free at first, and costs wrath each time that it has been dropped", () => {
    const game = onPile("toll").play("pickup");
    expect(game.view.wrath).toBe(1);
    const [dropped] = game.play("drop 1").view.items;
    expect(dropped.wrath).toBe(LIFTING_WRATH.dropped);
    expect(dropped.rule).toContain(`To lift it adds ${LIFTING_WRATH.dropped} wrath.`);
    expect(game.play("pickup", "drop 1", "pickup").view.wrath).toBe(1 + 2 * LIFTING_WRATH.dropped);
  });

  test("other things are free to drop and lift", () => {
    expect(onPile("bead").play("pickup", "drop 1", "pickup").view.wrath).toBe(1);
  });

  test("a second with the same curse costs more, as it says, and the curse lifts with the last", () => {
    const game = onPile("toll", { pack: ["toll"] });
    expect(game.view.items[0].wrath).toBe(LIFTING_WRATH.twin);
    expect(game.play("pickup").view).toMatchObject({ stake: 100, wrath: 1 + LIFTING_WRATH.twin });
    expect(game.play("drop 1").eventsOf("uncursed")).toHaveLength(0);
    expect(game.play("drop 1").eventsOf("uncursed")).toHaveLength(1);
  });
});

describe("endings", () => {
  const crown = { ...ARENA.treasures.toll, worth: 200, victory: "Crowned", ending: "Bells ring." };
  const cap = { ...crown, curse: "gloom", worth: 5, victory: "Capped" };
  const content = { treasures: { crown, cap } };
  const leaving = (pack, xp) => arena("#@<#", {}, { pack, player: { xp }, content }).play("move e");

  test("an escape scores both parts, and tells them apart", () => {
    const { frame } = leaving(["toll"], 7).play("up");
    expect(frame).toMatchObject({ status: "won", score: 57 });
    expect(frame.events).toEqual([{ type: "escape", xp: 7, treasure: 50 }]);
    expect(frame.text[0]).toMatch(/7 experience and treasure worth 50\. Your score is 57\.$/);
  });

  test("treasure wins without experience, but not once it is dropped", () => {
    expect(leaving(["toll"], 0).play("up").frame).toMatchObject({ status: "won", score: 50 });
    expect(leaving(["toll"], 0).play("drop 1", "up").frame).toMatchObject({ status: "lost" });
  });

  test("the richest victory is named, with its ending, and in the score", () => {
    const { frame, run } = leaving(["cap", "crown"], 1).play("up");
    expect(frame.events).toEqual([{ type: "escape", xp: 1, treasure: 205, victory: "Crowned" }]);
    expect(frame.text.at(-1)).toBe("Victory: Crowned. Bells ring.");
    const score = scoreOf(run, { id: "a", bots: [] }, { id: "b", date: "" });
    expect(describeEnd(score)).toBe("Won: Crowned");
  });

  test.each([
    ["quit", "quit"],
    ["death", "wait"],
  ])("%s loses it all, and shows what", (type, command) => {
    const changes = { pack: ["crown"], player: { hp: 1, xp: 7 }, content };
    const { frame } = arena(FACE_TO_FACE, { c: dummy() }, changes).play(command);
    expect(frame).toMatchObject({ status: "lost", score: 0 });
    expect(frame.events.at(-1)).toMatchObject({ type, xp: 7, treasure: 200 });
    expect(frame.text.at(-1)).toBe("The barrow keeps your 7 experience and treasure worth 200.");
  });

  test("an older recording's endings, which lack treasure, are worded as they were", () => {
    const { view, run } = leaving([], 7);
    const last = (type) => describeEvent({ type, xp: 7 }, { view, setup: run.setup }).at(-1);
    expect(last("escape")).toBe("You climb out into the daylight, alive. Your score is 7.");
    expect(last("quit")).toBe("The barrow keeps your 7 experience.");
    expect(rogue.facts.fate(leaving([], 7).play("up").run).victory).toBeUndefined();
  });
});
