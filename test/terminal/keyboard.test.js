import { PassThrough } from "node:stream";
import { setImmediate as tick } from "node:timers/promises";
import { expect, test } from "vitest";
import { listenForKeys } from "../../src/terminal/screen/keyboard.js";

test.each([
  ["by itself", "<", ["<"]],
  ["with AltGr as Alt", "\x1b>", [">"]],
  ["with AltGr as xterm's Ctrl and Alt", "\x1b[27;7;60~", ["<"]],
  ["with AltGr as CSI u", "\x1b[62;7u", [">"]],
  ["after Esc and a letter", "\x1bx<", ["escape", "x", "<"]],
])("a stairs key comes through %s", async (_, bytes, expected) => {
  const input = new PassThrough();
  const keys = [];
  listenForKeys(input, (key) => keys.push(key));
  input.write(bytes);
  await tick();
  expect(keys).toEqual(expected);
});
