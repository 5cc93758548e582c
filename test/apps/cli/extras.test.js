// The flags that take Dungeon of Doom and Small Dungeon beyond their classic rules.
import { expect, test } from "vitest";
import { start } from "../../../src/apps/library/index.js";
import { factsAbout } from "../../../src/kit/simulation/wording.js";
import { barrow, linesOf, sim } from "../../support/command.js";

test("map new prints the map that --map random plays, and its fresh seed on standard error", () => {
  const { stdout, stderr } = barrow(["map", "new"]);
  const [, seed] = /^Seed: (\d+)\n$/.exec(stderr);
  const { content } = start("doom", { seed, mapName: "random" }).setup;
  expect(start("doom", { map: stdout }).setup.content).toEqual(content);
});

test.each([
  ["map new --size 40", "a width and a height"],
  ["map new --gold 1 --win 2", "cannot be won"],
  ["small --floors 2", "floors works only with rules"],
  ["odds small --rules extended", "covers only the classic rules"],
])("%s is wrong usage", (line, reason) => {
  const { status, stdout, stderr } = barrow(line.split(" "));
  expect([status, stdout, stderr]).toEqual([2, "", expect.stringContaining(reason)]);
});

test("sim takes the hunters' flags, and says how to watch such a game", () => {
  const flags = "--map random --hunter looter --hunters 2 --lantern";
  const { stdout } = barrow(`sim doom --games 20 --jobs 1 ${flags}`.split(" "));
  expect(stdout).toContain("a looter that");
  expect(stdout).toContain(`barrow doom ${flags} --bot explorer --seed`);
});

test("sim plays the extended rules with the tactician", () => {
  const { results } = sim("small --rules extended --floors 1 --games 60 --jobs 1".split(" "));
  expect(results).toMatchObject([{ bot: "tactician", unfinished: 0 }]);
  const [{ depths, lost, climb }] = results;
  expect(depths).toEqual([{ depth: 1, deepest: 60, deaths: lost }]);
  expect(climb).toBeUndefined();
  expect(factsAbout(results[0], 60)).toContainEqual(["Died on", `floor 1 (${lost}, 100.0%)`]);
});

test("line mode numbers the frame's commands, and --auto reads no input", () => {
  const flags = ["small", "--rules", "extended", "--seed", "3"];
  const run = start("small", { rules: "extended", seed: 3 });
  const numbered = [run.frame, run.send("right"), run.send("guard")].flatMap(({ commands }) => {
    return commands.map((command, index) => `${index + 1}. ${command}`);
  });
  expect(barrow(flags, "2\nguard\n").stdout.match(/^\d\. \w+/gm)).toEqual(numbered);

  const story = barrow([...flags, "--auto"]).stdout;
  expect(story).not.toMatch(/^\d\./m);
  expect(linesOf(story).at(-1)).toMatch(/^(\w+ has beaten the dungeon!|Game Over\.)$/);
});
