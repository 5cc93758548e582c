import { PassThrough } from "node:stream";
import { setImmediate as tick } from "node:timers/promises";
import { expect, test } from "vitest";
import { DEFAULT_SETTINGS } from "../../../src/apps/cli/settings/print.js";
import { start } from "../../../src/apps/library/index.js";
import { Bindings } from "../../../src/games/rogue/play/keys.js";
import { latinKey } from "../../../src/kit/play/keyboard-layouts.js";
import { unstoredRun } from "../../../src/kit/terminal/front-end.js";
import {
  capabilitiesOf,
  paletteOf,
  shapeOf,
} from "../../../src/kit/terminal/screen/capabilities.js";
import { listenForKeys } from "../../../src/kit/terminal/screen/keyboard.js";
import { styleCode } from "../../../src/kit/terminal/screen/palette.js";
import { TINY_MAP } from "../../support/command.js";
import { scenario } from "../../support/rogue.js";
import { FRONT_ENDS, openScreen } from "../../support/screen.js";

async function keysIn(reads, platform = "linux") {
  const input = new PassThrough();
  const keys = [];
  listenForKeys(input, (key) => keys.push(key), platform);
  for (const read of reads) {
    input.write(read);
    await tick();
  }
  return keys;
}

function playing(run, settings) {
  const play = (terminal) => FRONT_ENDS[run.setup.game].play(terminal, unstoredRun(run));
  return openScreen(play, { settings: { ...DEFAULT_SETTINGS, hints: false, ...settings } });
}

const ROOM = "#####\n#...#\n#.@.#\n#...#\n#####";

test.each([
  ["by itself", "<", ["<"]],
  ["with AltGr as Alt", "\x1b>", [">"]],
  ["with AltGr as xterm's Ctrl and Alt", "\x1b[27;7;60~", ["<"]],
  ["with AltGr as CSI u", "\x1b[62;7u", [">"]],
  ["after Esc and a letter", "\x1bx<", ["escape", "x", "<"]],
])("a stairs key comes through %s", async (_, bytes, expected) => {
  expect(await keysIn([bytes])).toEqual(expected);
});

test.each([
  ["with Num Lock on", "8", "4", "2", "6", "5"],
  ["in application mode", "\x1bOx", "\x1bOt", "\x1bOr", "\x1bOv", "\x1bOu"],
  ["with Num Lock off", "\x1b[A", "\x1b[D", "\x1b[B", "\x1b[C", "\x1b[E"],
  ["on the Linux console", "\x1b[A", "\x1b[D", "\x1b[B", "\x1b[C", "\x1b[G"],
  ["as Russian letters do", "ц", "ф", "Ы", "в", "ю"],
  ["as Ukrainian letters do", "ц", "ф", "і", "в", "ю"],
  ["as Greek letters do", "ς", "α", "σ", "δ", "."],
  ["as full-width letters do", "ｗ", "Ａ", "２", "ｄ", "。"],
])("the number pad walks and waits %s", async (_, ...reads) => {
  const { run } = scenario(ROOM);
  const screen = await playing(run);
  const deeds = [];
  for (const key of await keysIn(reads)) {
    expect(await screen.press(key)).not.toContain("does nothing");
    deeds.push([run.frame.turn, run.frame.events[0].direction ?? run.frame.events[0].type]);
  }
  expect(deeds).toEqual(["n", "w", "s", "e", "wait"].map((deed, index) => [index + 1, deed]));
});

test("in Dungeon of Doom the pad walks and looks, and a command can be typed on another layout", async () => {
  const run = start("doom", { seed: 1, map: TINY_MAP, hunters: 0 });
  const screen = await playing(run);
  await screen.press("6");
  expect(run.frame.events[0]).toMatchObject({ type: "move", direction: "e" });
  await screen.press("5");
  expect(run.frame.events[0].type).toBe("look");
  await screen.press(..."руддщ", ...(await keysIn(["\x1bOM"])));
  expect(run.frame.events[0].type).toBe("hello");
  expect(await screen.press(..."go6")).toContain("> go6");
});

test("the stairs keys and the Greek Q key are found, and other letters are left alone", () => {
  expect([..."БЮ《》＞é"].map((key) => latinKey(key)).join("")).toBe("<><>>é");
  expect([latinKey(";", "δ"), latinKey(";", "d")]).toEqual(["q", ";"]);
});

test("a letter that the player has bound keeps that meaning", async () => {
  const { run } = scenario(ROOM);
  const screen = await playing(run, { bindings: new Bindings("wasd", { wait: ["в"] }) });
  await screen.press("в");
  expect(run.frame.events[0].type).toBe("wait");
});

test("an unbound key is named until the next, and a wait that shows nothing is not", async () => {
  const screen = await playing(scenario(ROOM).run);
  expect(await screen.press("k")).toContain("K does nothing here.");
  expect(await screen.press("ctrl-x")).toContain("Ctrl-X does nothing here.");
  expect(await screen.press("л")).toContain("Л does nothing here.");
  expect(await screen.press(".", ".", ".")).not.toContain("does nothing");
});

test("on Windows, one read of many different keys is a paste", async () => {
  expect(await keysIn(["qy and more\r", "d"], "win32")).toEqual(["paste:qy and more", "d"]);
  expect(await keysIn(["dddd", "wd", "\x1b[Aab"], "win32")).toEqual([..."ddddwd", "up", "a", "b"]);
  expect(await keysIn(["\x1b[200~a", "bcde", "\x1b[201~", "d"], "win32")).toHaveLength(2);
});

test("ascii keeps only what every terminal draws at one width", () => {
  const capabilities = capabilitiesOf({ LANG: "ja_JP.UTF-8" }, { theme: "auto", ascii: true });
  expect([..."·─█…é"].map((text) => shapeOf(text, 1, capabilities)).join("")).toBe(".-#~e");
  expect(shapeOf("牢", 2, capabilities)).toBe("牢");
});

test.each([
  [{ TERM: "xterm", XTERM_VERSION: "XTerm(379)" }, "auto", "38;5;130"],
  [{ TERM: "xterm" }, "auto", "39"],
  [{ TERM: "xterm" }, "light", "39"],
  [{ TERM: "linux" }, "auto", "33"],
])("walls are yellow only where the background is dark: %j, %s", (env, theme, color) => {
  expect(styleCode("wall", paletteOf(capabilitiesOf(env, { theme })))).toBe(`\x1b[0;${color}m`);
});
