// A key that is held down, with a keyboard's rhythm and a clock that the tests move.
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { DEFAULT_SETTINGS } from "../../../../src/apps/cli/settings/print.js";
import { start } from "../../../../src/apps/library/index.js";
import { unstoredRun } from "../../../../src/kit/terminal/front-end.js";
import { Terminal } from "../../../../src/kit/terminal/screen/terminal.js";
import { arena, dummy } from "../../../support/arena.js";
import { walk } from "../../../support/errands.js";
import { scenario } from "../../../support/rogue.js";
import { FRONT_ENDS } from "../../../support/screen.js";
import { fightWith, inRespite } from "../../../support/small.js";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function keyboardFor(run) {
  const display = { columns: 80, rows: 24, write() {} };
  const terminal = new Terminal(display, {}, { ...DEFAULT_SETTINGS, hints: false });
  FRONT_ENDS[run.setup.game].play(terminal, unstoredRun(run));
  /** Presses the key once before each pause, and gives the turn after the last. */
  const play = async (key, pauses) => {
    for (const pause of pauses) {
      terminal.press(key);
      await vi.advanceTimersByTimeAsync(pause);
    }
    return run.frame.turn;
  };
  const hold = (key, { delay = 500, pace = 33 } = {}) => {
    return play(key, [delay, ...Array(60).fill(pace), 400]);
  };
  const sendAtOnce = async (keys) => {
    for (const key of keys) {
      terminal.press(key);
    }
    await vi.advanceTimersByTimeAsync(2000);
    return run.frame.turn;
  };
  return { play, hold, sendAtOnce };
}

const inFight = () => arena("#@c#", { c: dummy([], { attack: 1 }) }).run;

test("a held key takes one turn of a fight at a time, whatever the keyboard's delay", async () => {
  const { hold } = keyboardFor(inFight());
  const turns = [];
  for (const delay of [33, 250, 500, 660, 1000]) {
    turns.push(await hold("right", { delay }));
  }
  expect(turns).toEqual([1, 2, 3, 4, 5]);
});

test("a slow keyboard's pace is learned from its repeats", async () => {
  const { hold } = keyboardFor(inFight());
  const first = await hold("d", { pace: 85 });
  expect(await hold("d", { pace: 85 })).toBe(first + 1);
});

test("repeats that come late, or all at once, are no fresh press", async () => {
  const { play } = keyboardFor(inFight());
  expect(await play("d", [500, 33, 33, 180, 0, 0, 0, 33, 120, 33, 33])).toBe(1);
});

test("one key many times in one read is held, but a script's keys all count", async () => {
  const { sendAtOnce } = keyboardFor(inFight());
  expect(await sendAtOnce("dddddddd")).toBe(1);
  expect(await sendAtOnce(["d", "d", ".", ".", "right", "right"])).toBe(7);
});

test.each([110, 150, 250, 600, 1500])("taps %i ms apart all count", async (pause) => {
  expect(await keyboardFor(inFight()).play("d", Array(6).fill(pause))).toBe(6);
});

test("a held key walks until a foe comes into sight, and then up to its first blow", async () => {
  const { run } = walk("#@...................s#");
  const { hold } = keyboardFor(run);
  await hold("6");
  const { player, creatures } = run.frame.view;
  expect([creatures[0].x - player.x > 3, player.x > 5, player.hp]).toEqual([true, true, 20]);
  await hold("6");
  expect(run.frame.view.player.hp).toBe(18);
});

test("a held key stops at an announced attack", async () => {
  const game = walk("#######\n#@....#\n#.....#\n#...a.#\n#######");
  game.play("wait");
  await keyboardFor(game.run).hold("d");
  expect(game.run.frame.events.at(-1).type).toBe("announce");
  expect(game.run.frame.view.player).toMatchObject({ x: 4, hp: 20 });
});

test("a held errand's key goes as far as one press does, and stays stopped by a threat", async () => {
  const drawing = "#@.............................................................s#";
  const [held, pressed] = [walk(drawing).run, walk(drawing).run];
  const turn = await keyboardFor(pressed).play("x", [5000]);
  expect(await keyboardFor(held).hold("x", { delay: 250 })).toBe(turn);
  expect(held.frame.view.creatures).toHaveLength(1);
});

test("the number of a slot, held, does not walk off", async () => {
  const { run } = scenario(
    "###\n#@#\n#.#\n###",
    {},
    { pack: ["flint-knife", "mead"], player: { hp: 5 } },
  );
  const { play, hold } = keyboardFor(run);
  await play("u", [500]);
  await hold("2");
  expect(run.frame.events[0].type).toBe("use");
});

test("in Dungeon of Doom a held key stops at the first bump", async () => {
  const run = start("doom", { seed: 1, map: "win 0\n######\n#P..E#\n######", hunters: 0 });
  expect(await keyboardFor(run).hold("right")).toBe(4);
});

test("in Small Dungeon neither a double tap nor a held key makes the next choice", async () => {
  const run = inRespite("merchant", { extended: { rooms: 8 } });
  run.send("left");
  const { turn } = run.send("crawl");
  const { play } = keyboardFor(run);
  expect(await play("left", [150, 1500])).toBe(turn + 1);
  expect(await play("left", [150])).toBe(turn + 2);

  const fight = keyboardFor(fightWith("smash"));
  expect(await fight.hold("g")).toBe(2);
  expect(await fight.play("g", [150, 150])).toBe(4);
});
