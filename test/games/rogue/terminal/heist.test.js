// Tombs, runes, treasure and kings on the full screen.
import { describe, expect, test } from "vitest";
import { DEFAULT_SETTINGS } from "../../../../src/apps/cli/settings/print.js";
import { CONTENT } from "../../../../src/games/rogue/content/index.js";
import { rogueFrontEnd } from "../../../../src/games/rogue/terminal/index.js";
import { unstoredRun } from "../../../../src/kit/terminal/front-end.js";
import { arena, dummy, post } from "../../../support/arena.js";
import { walkAmongTombs } from "../../../support/errands.js";
import { openScreen } from "../../../support/screen.js";

const settings = { ...DEFAULT_SETTINGS, hints: false };

/** It stays on the ending, if the game comes to one. */
function show(game, options) {
  const play = async (terminal) => {
    const ending = await rogueFrontEnd.play(terminal, unstoredRun(game.run));
    await terminal.ask((canvas) => ending.draw(canvas));
  };
  return openScreen(play, { settings, ...options });
}

/** The words of a box, however they are wrapped. */
const wordsOf = (text) => text.replace(/[│\s]+/g, " ");

test("the fight key fights, and says why it will not", async () => {
  const game = arena("#@..c#", { c: dummy([], { hp: 20 }) });
  const screen = await show(game.play("wait"));
  expect(screen.text).toMatch(/d dummy 20\/20 hunting, hits 10, 8 xp +B fight/);
  expect(await screen.tap("b", " ", "b", "b")).toContain("none is coming");
  expect([game.frame.turn, game.player.kills]).toEqual([4, 1]);
});

describe("a tomb", () => {
  const TOMB = `
    ##########
    #<@=.j.ww#
    ##########`;

  test("shows its guards, unlike the living even without color, and its terms", async () => {
    const screen = await show(walkAmongTombs(TOMB), { color: false });
    const guard = screen.cellAt(7, 2);
    expect([guard.getChars(), Boolean(guard.isDim()), Boolean(guard.isBold())]).toEqual([
      "w",
      true,
      false,
    ]);
    expect(screen.text).toMatch(/The Cist.*3 wrath \(1 → 4\).*\$ jewel worth 30\. Cursed/s);
    expect(screen.text).toMatch(/hits blows xp.*w wolf x2 +2 +2 +1/s);
    expect(screen.text).toContain("#<@=·$·ww#");
  });

  test("tells what a guard's announced attack would take", async () => {
    const game = walkAmongTombs("#<@=j..a#");
    const screen = await show(game);
    const [, told] = screen.text.match(/shooting for (\d+)/);
    game.play("move e", "move e", "pickup", "wait", "wait");
    expect(game.player.maxHp - game.player.hp).toBe(Number(told));
  });

  test("asks before the seal and before the prize, and hides neither", async () => {
    const game = walkAmongTombs(TOMB);
    const screen = await show(game);
    expect(await screen.tap("d")).toMatch(/#<@=.*Break the seal\?.*costs 3 wrath/s);
    await screen.tap("n");
    expect(game.view.wrath).toBe(1);
    expect(await screen.tap("d", "y", "d", "d")).toContain("P rob the tomb");
    expect(await screen.tap("p")).toMatch(/@.ww#.*Rob the tomb\?.*guards rise/s);
    expect(game.view.creatures).toEqual([]);
    const text = await screen.tap("y");
    expect([game.view.wrath, game.view.creatures.length]).toEqual([4, 2]);
    expect(text).toMatch(/Stake 30 \(\$30\).*Cursed: vigil/s);
  });

  test("is told of at the end", async () => {
    const game = walkAmongTombs("#<@=j.i#");
    const screen = await show(game);
    await screen.tap(..."dydpyaaa<");
    expect(wordsOf(screen.text)).toContain("a score of 30, of which 30 is treasure");
    expect(wordsOf(await screen.tap("y"))).toContain(
      "You robbed 1 tomb. Treasure carried out: jewel worth 30.",
    );
  });
});

describe("runes", () => {
  const HALL = `
    #########
    #c..@..c#
    #########`;
  const RUNES = { runes: ["pin", "lunge", "quake"] };

  test("a runestone can be put off, and a digit only selects", async () => {
    const game = arena("#@&#");
    const screen = await show(game);
    expect(await screen.tap("d")).toContain("T learn a rune");
    const offered = game.view.runestone.runes;
    expect(await screen.tap("t")).toContain("Learn which rune?");
    await screen.tap("escape", "p", "2");
    expect(game.view.runes).toEqual([]);
    await screen.tap("enter");
    expect(game.view.runes.map(({ type }) => type)).toEqual([offered[1].type]);
  });

  test("a rune's key shows each direction, and a direction uses it", async () => {
    const game = arena(HALL, { c: post([], { hostile: true }) }, RUNES);
    const screen = await show(game);
    expect(screen.text).toContain("1 Lunge ■  3 Quake ■");
    const text = await screen.tap("1");
    expect(text).toContain("#d@·@·@d#");
    expect(text).toMatch(/D East: the dummy \(3 east\) takes \d+; you go 2 east/);
    expect(await screen.tap("6")).toContain("1 Lunge ·");
    expect([game.frame.turn, game.player.x]).toEqual([1, 6]);
    expect(await screen.tap("1")).toContain("Lunge has no charge");
  });

  test.each([["w"], ["."], ["escape"], ["1"], ["b"]])(
    "%s puts it away for nothing",
    async (key) => {
      const game = arena(HALL, { c: post([], { hostile: true }) }, RUNES);
      const text = await (await show(game)).tap("1", key);
      expect([game.frame.turn, text.includes("which way?")]).toEqual([0, false]);
    },
  );

  test.each([[["3", "3"]], [["3", "enter"]], [["t", "3"]], [["t", "enter"]]])(
    "%s invokes one that needs no aim",
    async (keys) => {
      const game = arena("#@c#", { c: dummy() }, RUNES);
      const screen = await show(game);
      await screen.tap(keys[0]);
      expect(game.frame.turn).toBe(0);
      await screen.tap(keys[1]);
      expect(game.view.runes.find(({ type }) => type === "quake").charges).toBe(0);
    },
  );

  test("the list has charges and what brings them back, and the number pad walks it", async () => {
    const game = arena(HALL, { c: post([], { hostile: true }) }, RUNES);
    const screen = await show(game);
    expect(await screen.tap("t")).toMatch(/>1 Lunge +wind +1\/1 +kill +ready/);
    expect(await screen.tap("2", "2")).toMatch(/> +Pin .*works by itself/);
    expect(await screen.tap("t")).not.toContain("Your runes");
    expect(game.frame.turn).toBe(0);
  });

  test("a step that would set one off is marked, without color too", async () => {
    const game = arena("#####\n#.@c#", { c: dummy() }, { runes: ["parting"] });
    const screen = await show(game, { color: false });
    expect(screen.text).toMatch(/A Parting \d+/);
    expect(Boolean(screen.cellAt(1, 2).isInverse())).toBe(true);
  });

  test("charges stay in sight beside many states", async () => {
    const runes = ["lunge", "vault", "dash", "shove", "hurl", "hook"];
    const player = { conditions: { poisoned: 9, withered: 9 } };
    const game = arena("#@c#", { c: dummy() }, { runes, player, pack: ["toll", "vigil", "spite"] });
    const [, row] = (await (await show(game)).tap(".")).split("\n");
    expect(row).toMatch(/^Hunted .*poisoned.*3 curses/);
    expect(row.match(/■/g)).toHaveLength(runes.length);
  });
});

test("tempering is offered, previewed and done", async () => {
  const game = arena("#@#", {}, { pack: ["axe", "salve"], wearing: ["reach"] });
  const screen = await show(game);
  expect(screen.text).toContain("Y temper");
  const text = await screen.tap("y");
  expect(text).toMatch(/axe.*attack 10 → 13.*gains 3, and keeps its rule \(reach\).*is broken up/s);
  expect(text).not.toContain("salve");
  expect(await screen.tap("enter")).not.toContain("Y temper");
  expect([game.player.attack, game.pack]).toEqual([13, ["2 salve", "3 reach equipped"]]);
});

test("a treasure is the first thing to drop, and to lift it again asks", async () => {
  const game = arena("#@#", {}, { pack: ["salve", "toll"] });
  const screen = await show(game);
  expect(await screen.tap("o")).toMatch(/> 2 toll.*stake 50 → 0.*hunters gloat/s);
  expect(await screen.tap("enter", "p")).toMatch(/Lift the treasure\?.*adds \d+ wrath/s);
});

test("the wrath's pace and the cost of a rest are shown", async () => {
  const content = { resting: { percent: 10, turns: 500 } };
  const game = arena("#@#", {}, { content, player: { hp: 50 } });
  expect((await show(game)).text).toContain("Wrath +1 in 1,000 turns, a rest adds 2");
});

test("a crown carried out has an ending of its own", async () => {
  const [type, crown] = Object.entries(CONTENT.treasures).find(([, { victory }]) => victory);
  const game = arena("#@<#", {}, { pack: [type], content: { treasures: { [type]: crown } } });
  const text = await (await show(game)).tap("d", "<", "y");
  expect(text).toContain(`─ ${crown.victory} ─`);
  expect(wordsOf(text)).toContain(crown.ending);
});
