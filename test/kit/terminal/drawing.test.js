import { PassThrough } from "node:stream";
import { expect, test } from "vitest";
import { capabilitiesOf } from "../../../src/kit/terminal/screen/capabilities.js";
import { listenForKeys } from "../../../src/kit/terminal/screen/keyboard.js";
import { clip, wrap } from "../../../src/kit/terminal/screen/text.js";
import { openScreen } from "../../support/screen.js";

/** Each key shows the next picture. */
function slides(pictures, options) {
  return openScreen(async (terminal) => {
    for (const picture of pictures) {
      await terminal.ask(picture);
    }
  }, options);
}

test("only the cells that changed are written", async () => {
  const room = (row) => (canvas) => canvas.write(3, 2, row);
  const screen = await slides([room("#@..#"), room("#.@.#"), room("#.@.#")]);
  await screen.press("right", "right");
  expect(screen.written.slice(1)).toEqual(["\x1b[3;5H.@"]);
});

test("control characters are spelled out, not sent", async () => {
  const screen = await slides([(canvas) => canvas.write(0, 0, "a\x1b[2J\x07\x9bb\u202e")]);
  expect(screen.text.trim()).toBe("a\\u001b[2J\\u0007\\u009bb\\u202e");
});

test("wide characters take two cells, and are never left in halves", async () => {
  const name = (canvas) => canvas.write(canvas.write(0, 0, "地下牢"), 0, "|");
  const covered = (canvas) => name(canvas) && canvas.write(1, 0, "xx");
  const screen = await slides([name, covered]);
  expect(screen.cellAt(6, 0).getChars()).toBe("|");
  await screen.press("x");
  expect(screen.text.trimEnd()).toBe(" xx 牢|");
  expect(clip("地下牢の地図", 6)).toBe("地下…");
});

test("text wraps at spaces, and within a word only if it must", () => {
  expect(wrap("one two three", 7)).toEqual(["one two", "three"]);
  expect(wrap("a abcdefghij", 4)).toEqual(["a", "abcd", "efgh", "ij"]);
});

test("a window that is too small says so, takes no keys, and recovers", async () => {
  const word = (text) => (canvas) => canvas.write(0, 0, text);
  const screen = await slides([word("first"), word("second")]);
  expect(await screen.resize(60, 20)).toContain("needs 80 by 24, and this window is 60 by 20");
  await screen.press("x");
  expect((await screen.resize(100, 30)).trimEnd()).toBe(`${" ".repeat(10)}first`);
});

test("NO_COLOR leaves out color, and a locale without UTF-8 gets ASCII", async () => {
  const picture = (canvas) => canvas.write(0, 0, "┌·", "bad");
  const fancy = await slides([picture], capabilitiesOf({ LANG: "en_US.UTF-8", NO_COLOR: "" }, {}));
  const bare = await slides([picture], {
    ...capabilitiesOf({ NO_COLOR: "1" }, {}),
    unicode: false,
  });
  expect([fancy.text.trim(), fancy.cellAt(0, 0).isFgDefault()]).toEqual(["┌·", false]);
  expect([bare.text.trim(), bare.cellAt(0, 0).isFgDefault()]).toEqual(["+.", true]);
});

test.each([
  ["\x1b[A\x1bOB\x1b[5~", ["up", "down", "pageup"]],
  ["W> é\t\x7f", ["W", ">", " ", "é", "tab", "backspace"]],
  ["\r\n\r\r\n", ["enter", "enter", "enter"]],
  ["\x1b", ["escape"]],
  ["\x1bq", ["escape", "q"]],
  ["\x1b\x1b[A", ["escape", "up"]],
  ["\x1b[15~\x1b[I\x03", ["f5", "ctrl-c"]],
])("the bytes %j are the keys %j", async (bytes, expected) => {
  const input = new PassThrough();
  const keys = [];
  listenForKeys(input, (key) => keys.push(key));
  input.write(bytes);
  await expect.poll(() => keys).toEqual(expected);
});
