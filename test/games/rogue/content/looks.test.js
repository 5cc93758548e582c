import { describe, expect, test } from "vitest";
import { DEFAULT_SETTINGS } from "../../../../src/apps/cli/settings/print.js";
import { load, start } from "../../../../src/apps/library/index.js";
import { ICON_NAMES } from "../../../../src/games/rogue/content/icons.js";
import { rogueFrontEnd } from "../../../../src/games/rogue/terminal/index.js";
import { creatureIcon, itemIcon } from "../../../../src/games/rogue/web/art.js";
import { iconNamed } from "../../../../src/games/rogue/web/named-icons.js";
import { COLOR_NAMES } from "../../../../src/kit/content/color-field.js";
import { luminanceOf, rgbOf } from "../../../../src/kit/play/color.js";
import { unstoredRun } from "../../../../src/kit/terminal/front-end.js";
import { ownColorCode } from "../../../../src/kit/terminal/screen/own-color.js";
import { ownColor, stoneIn } from "../../../../src/kit/web/art/colors.js";
import { scenario } from "../../../support/rogue.js";
import { openScreen } from "../../../support/screen.js";

const read = (content) => start("rogue", { seed: 1, content }).setup.content;
const ratWith = (keys) => read(`creatures:\n  rat: { ${keys} }`).creatures.rat;

describe("in a file", () => {
  test.each([
    ['"#C84"', "#cc8844"],
    ["cc8844", "#cc8844"],
    ["Red", "#ff0000"],
    ["dark green", "#004d00"],
    ["light-grey", "#c0c0c0"],
  ])("the color %s is %s", (written, color) => {
    expect(ratWith(`color: ${written}`).color).toBe(color);
  });

  test.each([
    ["color: #c84, hp: 3", /^content:2:17: .*Write "#c84" between quotes/],
    ["color: purpel", /^content:2:17: .*Did you mean "purple"/],
    ["color: 123456", /hex between quotes/],
    ['color: "url(x)"', /must be a color/],
    ["icon: spidr", /^content:2:16: .*barrow content icons.*Did you mean "spider"/],
    ["icon: giant spider", /Did you mean "spider"/],
  ])("%s is refused", (keys, message) => {
    expect(() => ratWith(keys)).toThrow(message);
  });

  test("a comment or a text may hold what looks like a bare color", () => {
    const text = '# color: #c84\ncreatures: { rat: { description: "color: #c84" } }';
    expect(read(text).creatures.rat.description).toBe("color: #c84");
  });
});

test("frames and saves have the looks of creatures, items and treasures", () => {
  const looks = "{ icon: Lantern, color: red }";
  const content = `{ creatures: { rat: ${looks} }, items: { mead: ${looks} }, treasures: { jet-lantern: ${looks} } }`;
  const trial =
    "name: T\ngoal: slay\nlegend: { r: rat, m: mead, j: jet-lantern }\nmap: |\n  ######\n  #@mjr#\n  ######";
  const { view } = load(
    JSON.parse(JSON.stringify(start("rogue", { content, trial }).save())),
  ).frame;
  expect([...view.creatures, ...view.items]).toMatchObject(
    Array(3).fill({ icon: "lantern", color: "#ff0000" }),
  );
});

describe("in the page", () => {
  test("every name has a picture", () => {
    expect(
      Object.values(ICON_NAMES)
        .flat()
        .filter((name) => !iconNamed(name)),
    ).toEqual([]);
  });

  test("a thing has its own icon, or the one that its name suggests, or a nondescript one", () => {
    const creature = (name, more) => creatureIcon({ type: "new", glyph: "q", name, ...more });
    const item = (name) => itemIcon({ type: "new", kind: "other", name });
    expect(creature("wolf spider", { icon: "ant" })).toBe(iconNamed("ant"));
    expect(creature("wolf spider")).toBe(iconNamed("spider"));
    expect(item("ring of fire +1")).toBe(iconNamed("ring"));
    expect(item("rat bait")).toBe(iconNamed("gem"));
    expect(creature("grue")).toEqual(expect.any(String));
    expect(creature("grue")).not.toBe(creature("grue", { glyph: "r" }));
  });
});

describe("every color can be read", () => {
  const rows = COLOR_NAMES.map((name) => `${name}: { name: x, rooms: caves, color: ${name} }`);
  const colors = Object.values(read(`styles: { ${rows} }`).styles).flatMap((it) => it.color ?? []);
  const contrast = (rgb, ground) => {
    const [dark, light] = [luminanceOf(rgb), luminanceOf(rgbOf(ground))].sort((a, b) => a - b);
    return (light + 0.05) / (dark + 0.05);
  };

  test("on the page's floor", () => {
    expect(colors).toHaveLength(COLOR_NAMES.length);
    expect(colors.filter((it) => contrast(rgbOf(ownColor(it)), "#4d453d") < 3)).toEqual([]);
  });

  test.each([
    ["dark", ["#000000"], 4.5],
    ["light", ["#ffffff"], 4.5],
    ["any", ["#000000", "#ffffff"], 3],
  ])("on a terminal whose background is %s", (background, grounds, least) => {
    const faint = colors.filter((color) => {
      const code = ownColorCode(color, { color: true, background, hasTrueColor: true });
      const rgb = code.match(/\d+/g).slice(2).map(Number);
      return grounds.some((ground) => contrast(rgb, ground) < least);
    });
    expect(faint).toEqual([]);
  });
});

test.each([
  [{ hasTrueColor: true }, "\x1b[38;2;204;136;68m"],
  [{}, "\x1b[38;5;173m"],
  [{ hasOnly16Colors: true }, "\x1b[33m"],
  [{ color: false }, ""],
])("a terminal with %j gets the color that it can show", (changes, code) => {
  expect(ownColorCode("#cc8844", { color: true, background: "dark", ...changes })).toBe(code);
});

test("a stored color that is none is never drawn", () => {
  for (const color of ["url(x)", "#ff0000\x1b[2J", 7]) {
    const code = ownColorCode(color, { color: true, background: "dark" });
    expect([ownColor(color), stoneIn(color), code]).toEqual([undefined, undefined, ""]);
  }
});

test("on the screen a hunter has its own color and is still underlined, and walls have their style's", async () => {
  const stone = "{ color: cyan }";
  const { creatures, styles } = read(
    `{ creatures: { rat: { color: lime } }, styles: { roots: ${stone}, tombs: ${stone} } }`,
  );
  const { run } = scenario(
    "\n######\n#@..r#\n######",
    { r: "rat" },
    { content: { creatures, styles } },
  );
  const screen = await openScreen((terminal) => rogueFrontEnd.play(terminal, unstoredRun(run)), {
    settings: { ...DEFAULT_SETTINGS, hints: false },
  });
  const rows = (await screen.press(".")).split("\n");
  const y = rows.findIndex((row) => row.startsWith("#@"));
  const rat = screen.cellAt(rows[y].indexOf("r"), y);
  expect([rat.getFgColor(), Boolean(rat.isUnderline())]).toEqual([46, true]);
  expect(screen.cellAt(0, y).getFgColor()).toBe(51);
});
