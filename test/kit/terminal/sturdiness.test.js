import { PassThrough } from "node:stream";
import { setImmediate as tick } from "node:timers/promises";
import { afterEach, describe, expect, test, vi } from "vitest";
import { DEFAULT_SETTINGS } from "../../../src/apps/cli/settings/print.js";
import { start } from "../../../src/apps/library/index.js";
import { unstoredRun } from "../../../src/kit/terminal/front-end.js";
import { capabilitiesOf } from "../../../src/kit/terminal/screen/capabilities.js";
import { listenForKeys } from "../../../src/kit/terminal/screen/keyboard.js";
import { Terminal } from "../../../src/kit/terminal/screen/terminal.js";
import { TypeAhead } from "../../../src/kit/terminal/screen/type-ahead.js";
import { TINY_MAP } from "../../support/command.js";
import { FRONT_ENDS, openScreen } from "../../support/screen.js";

afterEach(() => vi.useRealTimers());

describe("keys that wait", () => {
  /** Each read is a time and its keys. The game takes a key after each, and the rest at `pace`. */
  function played(reads, pace = 1) {
    const keys = new TypeAhead();
    let taken = "";
    for (const [at, typed] of reads) {
      for (const key of typed) {
        keys.add(key, at);
      }
      taken += keys.take(at);
    }
    for (let at = reads.at(-1)[0]; !keys.isEmpty; at += pace) {
      taken += keys.take(at + pace);
    }
    return taken;
  }
  const holding = [1000, 1030, 1060, 1090].map((at) => [at, "d"]);

  test("the repeats of a held key that a stall piles up are played once", () => {
    expect(played([...holding, [2000, `${"d".repeat(30)}s`]])).toBe("ddddds");
  });

  test("so are those that a slow screen has left waiting", () => {
    expect(played([[1000, "d".repeat(30)]], 200)).toBe("dd");
  });

  test("what is typed ahead is all played", () => {
    expect(played([[1000, "dddsssd"]], 200)).toBe("dddsssd");
    expect(played([...holding, [2000, "d"], [3000, "ddd"]])).toBe("dddddddd");
  });
});

async function keysIn(...reads) {
  const input = new PassThrough();
  const keys = [];
  listenForKeys(input, (key) => keys.push(key));
  for (const read of reads) {
    input.write(read);
    await tick();
  }
  return keys;
}

test("a paste is one key, which plays nothing, and which a prompt takes in", async () => {
  const keys = await keysIn("\x1b[200~move e\rqy\x1b[A", "ddd\x1b[20", "1~");
  expect(keys).toHaveLength(1);
  for (const game of ["rogue", "doom"]) {
    const run = start(game, { seed: 1 });
    const screen = await openScreen((terminal) =>
      FRONT_ENDS[game].play(terminal, unstoredRun(run)),
    );
    expect((await screen.press(...keys)).includes("> move e")).toBe(game === "doom");
    expect(run.frame).toMatchObject({ turn: 0, status: "playing" });
  }
});

test("Ctrl-C gets through a paste that never ends", async () => {
  expect(await keysIn("\x1b[200~abc\x03")).toEqual(["ctrl-c"]);
});

test("a story waits while the window is too small", async () => {
  vi.useFakeTimers();
  const run = start("small", { seed: 1 });
  const display = { columns: 60, rows: 24, write() {} };
  const terminal = new Terminal(display, {}, DEFAULT_SETTINGS);
  FRONT_ENDS.small.play(terminal, unstoredRun(run));
  await vi.advanceTimersByTimeAsync(600_000);
  expect([run.frame.turn, vi.getTimerCount()]).toEqual([0, 0]);
  display.columns = 80;
  terminal.repaint();
  await vi.advanceTimersByTimeAsync(600_000);
  expect(run.frame.status).not.toBe("playing");
});

test.each([
  [{ TERM: "linux" }, "auto", false],
  [{ TERM: "xterm" }, "light", false],
  [{ TERM: "screen", CI: "1" }, "auto", false],
  [{ TERM: "tmux-256color", CI: "1" }, "auto", true],
  [{ TERM: "xterm", COLORTERM: "truecolor" }, "auto", true],
])("with %j and the theme %s, 256 colors: %s; and only ASCII", async (env, theme, has256) => {
  let written = "";
  const display = { columns: 80, rows: 24, write: (codes) => (written += codes) };
  const run = start("doom", { seed: 1, map: TINY_MAP.replace("Tiny", "Café 洞窟"), lantern: true });
  FRONT_ENDS.doom.play(
    new Terminal(display, capabilitiesOf(env, { theme }), DEFAULT_SETTINGS),
    unstoredRun(run),
  );
  expect(written.includes("38;5;")).toBe(has256);
  expect(has256 || /;3[1-6]m/.test(written)).toBe(true);
  expect(written).toMatch(/^\p{ASCII}*Cafe\p{ASCII}*$/u);
});
