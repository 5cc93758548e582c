import fs from "node:fs";
import path from "node:path";
import { describe, expect, test, vi } from "vitest";
import { DEFAULT_SETTINGS, printSettings } from "../../../src/apps/cli/settings/print.js";
import { readSettings } from "../../../src/apps/cli/settings/read.js";
import { ACTIONS, Bindings, PRESETS } from "../../../src/games/rogue/play/keys.js";
import { HintFile } from "../../../src/kit/files/hints.js";
import { barrow, folderWith } from "../../support/command.js";

const read = (text) => readSettings(text, "settings.yaml");

describe("a settings file", () => {
  test("may leave everything out", () => {
    expect(read("# nothing\n")).toEqual(DEFAULT_SETTINGS);
  });

  test("rebinds single actions of a preset", () => {
    const { bindings } = read('keys: { preset: vi, explore: [O, Tab], drop: "é" }');
    const actions = ["o", "O", "tab", "É", "h", "left", "x"].map((key) => bindings.actionFor(key));
    expect(actions).toEqual(["explore", "explore", "explore", "drop", "west", "west", undefined]);
  });

  test("may give the keys of fight, runes and temper to others, and those then take spares", () => {
    const settings = read("keys: { explore: [b, Space], rest: t, run: y, pray: n }");
    const actions = [..."b tyn,/'"].map((key) => settings.bindings.actionFor(key)).join(" ");
    expect(actions).toBe("explore explore rest run pray fight runes temper");
    expect(read(printSettings(settings, "settings.yaml"))).toEqual(settings);
  });

  test("is printed so that it reads back the same", () => {
    const settings = read('theme: light\nhints: false\nkeys: { preset: azerty, up: ["#", Space] }');
    expect(read(printSettings(settings, "settings.yaml"))).toEqual(settings);
  });

  test.each([
    ["theme: drak", /1:8: .*auto, dark or light/],
    ["theme: ｌｉｇｈｔ", /1:8: .*Did you mean "light"/],
    ["version: 2", /1:10: .*must be 1/],
    ["keys: { explor: z }", /1:9: .*Did you mean "explore"/],
    ["keys: { rest: z, run: z }", /1:23: .*bound to both rest and run/],
    ["keys: { rest: x }", /1:15: .*takes "x" from explore/],
    ["keys: { rest: 5 }", /1:15: .*digits choose slots/],
    ["keys: { rest: ctrl-r }", /1:15: .*one key alone/],
    ["keys: { rest: [] }", /1:9: .*no key/],
  ])("%s is refused with its place", (text, message) => {
    expect(() => read(text)).toThrow(message);
  });
});

test.each(PRESETS)("the preset %s gives every action a key of its own", (preset) => {
  const bindings = new Bindings(preset);
  expect(ACTIONS.map((action) => bindings.actionFor(bindings.keysFor(action)[0]))).toEqual(ACTIONS);
});

describe("the command", () => {
  const run = (home, ...args) => barrow(args, "", { env: { ...process.env, BARROW_HOME: home } });

  test("starts the file, and never writes over it", () => {
    const home = path.join(folderWith(), "new");
    const file = path.join(home, "settings.yaml");
    expect(run(home, "settings", "--create").stdout).toBe(`${file}\n`);
    fs.writeFileSync(file, "theme: light\n");
    expect(run(home, "settings", "--create").status).toBe(1);
    expect(run(home, "settings").stdout).toContain("\ntheme: light\n");
  });

  test("names a broken file, which does not stop a program's game", () => {
    const home = folderWith({ "settings.yaml": "theme: pink\n" });
    expect(run(home, "settings")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("settings.yaml:1:8"),
    });
    expect(run(home, "rogue", "--json").status).toBe(0);
  });
});

test.each([
  ["a damaged file of hints is replaced", "{", '{"version":1,"told":["rest"]}\n'],
  ["a newer Barrow's is left alone", '{"version":2}', '{"version":2}'],
])("%s", (_, before, after) => {
  const home = folderWith({ "hints.json": before });
  vi.stubEnv("BARROW_HOME", home);
  new HintFile().add("rest");
  vi.unstubAllEnvs();
  expect(fs.readFileSync(path.join(home, "hints.json"), "utf8")).toBe(after);
});
