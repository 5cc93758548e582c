import { expect, test } from "vitest";
import { barrow, folderWith, jsonLinesOf, sim } from "../../support/command.js";

test("what `content` prints can be fed back as PowerShell saves it", () => {
  const printed = barrow(["content", "rogue"]).stdout.replaceAll("\n", "\r\n");
  const cwd = folderWith({ "mine.yaml": Buffer.from(`\uFEFF${printed}`, "utf16le") });
  const play = (...more) => barrow(["rogue", "--seed", "1", "--json", ...more], "d\n", { cwd });
  expect(jsonLinesOf(play().stdout)).toHaveLength(2);
  expect(play("--content", "mine.yaml").stdout).toBe(play().stdout);
});

test("--content holds for every episode, and Windows-1252 is read", () => {
  const cwd = folderWith({ "c.yaml": Buffer.from("hero: { names: [Zoë] }", "latin1") });
  const args = ["small", "--json", "--episodes", "--content", "c.yaml"];
  const frames = jsonLinesOf(barrow(args, "reset 4\n", { cwd }).stdout);
  expect(frames.map(({ view }) => view.hero.name)).toEqual(["Zoë", "Zoë"]);
});

test.each([
  ["small", "typo.yaml", /^typo\.yaml:2:3: error: .*Did you mean "hp"\?\n$/],
  ["sim small", "missing.yaml", /^missing\.yaml: error: there is no such file/],
  ["odds small", "/dev/zero", /over the limit of 1 MB/],
  ["odds small", "huge.yaml", /too large for exact odds.*barrow sim small --content huge\.yaml/s],
])("barrow %s --content %s is refused", (command, file, message) => {
  const cwd = folderWith({
    "typo.yaml": "boss:\n  hpp: 3\n",
    "huge.yaml": "hero: { hp: 1000000 }\npotion: { max: 1000000 }",
  });
  const { status, stdout, stderr } = barrow([...command.split(" "), "--content", file], "", {
    cwd,
  });
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toMatch(message);
});

test("wide characters keep a table's columns in line", () => {
  const cwd = folderWith({ "c.yaml": "boss: { name: 黒騎士 }" });
  const { stdout } = barrow(["odds", "small", "--content", "c.yaml"], "", { cwd });
  expect(stdout).toContain("黒騎士     65.2970%\nDragon      6.7274%");
});

test("odds gives the chance by size and by cause of death", () => {
  expect(barrow(["odds", "small"]).stdout).toMatch(/23\.5493%.*^3 +21\.1315%.*^Artorias +65\./ms);
});

test("`content check` tells the changes, or else the errors as playing does", () => {
  const cwd = folderWith({ "a.yaml": "boss: { hp: 80 }", "b.yaml": "boss:\n  hpp: 3" });
  const check = (...more) => barrow(["content", "check", "small", "a.yaml", ...more], "", { cwd });
  expect(check()).toMatchObject({ status: 0, stdout: expect.stringContaining("hp: 100 -> 80") });
  const { status, stdout } = check("b.yaml", "--json");
  expect([status, JSON.parse(stdout)]).toMatchObject([
    1,
    { ok: false, problems: [{ file: "b.yaml", line: 2, column: 3, code: "unknown-key" }] },
  ]);
});

test("--against-built-in pairs the games with the content and without it", () => {
  const cwd = folderWith({ "c.yaml": "enemies: { imp: { name: Imp, hp: 50, damage: 30 } }" });
  const resultOf = (...more) => sim(["small", "--games", "200", ...more], { cwd }).results[0];
  const { againstBuiltIn, ...own } = resultOf(
    "--content",
    "c.yaml",
    "--against-built-in",
    "--jobs",
    "2",
  );
  const { builtIn, added, winRate, meanScore } = againstBuiltIn;
  expect(own).toEqual(resultOf("--content", "c.yaml", "--jobs", "1"));
  expect(builtIn).toEqual(resultOf("--jobs", "1"));
  expect(winRate).toBeCloseTo(own.winRate - builtIn.winRate);
  expect(meanScore).toBeCloseTo(own.meanScore - builtIn.meanScore);
  const { games } = own.killedBy.find(({ id }) => id === "imp");
  expect(added).toMatchObject([{ table: "enemies", id: "imp", used: null, fatal: games }]);
  expect(added[0].met).toBeGreaterThan(games);
  expect(barrow(["sim", "small", "--against-built-in"]).status).toBe(2);
});
