import { expect, onTestFinished, test, vi } from "vitest";
import { runMainMenu } from "../../../src/apps/cli/main-menu.js";
import { CONTENT } from "../../../src/games/rogue/content/index.js";
import { heroCards, nameKit, oathLadder } from "../../../src/games/rogue/play/heroes.js";
import { folderWith } from "../../support/command.js";
import { openScreen } from "../../support/screen.js";

/** The roguelike's map may leave no room for the seed, but help always ends with it. */
async function seedOn(screen, ...keys) {
  const help = await screen.press(...keys, "?");
  const end = help.includes("scroll") ? await screen.press(...Array(4).fill("pagedown")) : help;
  await screen.press("escape");
  return /seed is (\d+)/.exec(end)[1];
}

test.each([
  ["The Barrow", ["enter", "enter"], ["q", "y"]],
  ["Dungeon of Doom", ["down", "enter", "enter"], [..."quit", "enter", "y"]],
  ["Small Dungeon", ["3", "enter"], ["s"]],
])(
  "%s starts from the menu, has help, and its ending offers another",
  async (title, opening, ending) => {
    const screen = await openScreen(runMainMenu);
    expect(screen.text).toContain(title);
    const seed = await seedOn(screen, ...opening);
    expect(await screen.press("?")).toContain(`─ ${title} ─`);
    expect(await screen.press("escape", ...ending)).toContain("N new game");
    expect(await seedOn(screen, "r")).toBe(seed);
    expect(await seedOn(screen, ...ending, "n")).not.toBe(seed);
    expect(await screen.press(...ending, "m")).toContain("B  A  R  R  O  W");
    await screen.press("q");
    await expect(screen.result).resolves.toBeUndefined();
  },
);

test("The Barrow's menu states each hero and oath in full, and sets them", async () => {
  const screen = await openScreen(runMainMenu);
  const words = (text) => text.replace(/^.{18}/gm, "").replace(/\s+/g, " ");
  await screen.press("1");
  for (const [index, card] of heroCards(CONTENT).entries()) {
    const text = await screen.press(String(index + 1));
    expect(words(text)).toContain(`${card.rule} ${card.figures} ${nameKit(card)}`);
    expect(oathLadder().filter(({ rule }) => !text.includes(rule))).toEqual([]);
  }
  const chosen = "rogue --hero thief --oaths 2";
  expect(await screen.press("3", "right", "+", "+", "left")).toContain(chosen);
  expect(await screen.press("?")).toContain("Flint knife +1. It adds 1 attack.");
  expect(await screen.press("escape", "enter", "?")).toMatch(/You are the Thief.*Oath of/s);
  expect(await screen.press("escape", "q", "y", "m", "1")).toContain(chosen);
});

test("the daily dungeon names its hero, and has that one whoever was chosen before", async () => {
  const screen = await openScreen(runMainMenu);
  const [, hero, oath] = /today: the (\w+), under the oath of (\w+)/.exec(screen.text);
  const key = /(\d) +The daily dungeon/.exec(screen.text)[1];
  const ending = await screen.press("1", "2", "+", "enter", "q", "y", "m", key, "q", "y");
  expect(ending).toContain(`Played as the ${hero}, under the oath of ${oath}.`);
});

test("the daily dungeon states its rules on the first turn, and goes on from today's save", async () => {
  vi.stubEnv("BARROW_HOME", folderWith());
  onTestFinished(() => vi.unstubAllEnvs());
  const screen = await openScreen(runMainMenu);
  const key = /(\d) +The daily dungeon/.exec(screen.text)[1];
  expect(await screen.press(key)).toMatch(/This game.*Oath of/s);
  await screen.tap(".", ".", "q", "s");
  const again = await openScreen(runMainMenu);
  expect(again.text).toContain("turn 2, Daily");
  expect(await again.press(key)).toMatch(/Depth 1/);
  expect(again.text).not.toContain("This game");
});

test("Dungeon of Doom's menu shows sizes and win rates, and sets the map, hunters and lantern", async () => {
  const screen = await openScreen(runMainMenu);
  expect(await screen.press("2")).toMatch(/> 2 +Example Map +20 by 10 +2 of 3 +\d+% +\d+% +\d+%/);
  const chosen = "barrow doom --map cloister --hunter looter --hunters 2 --lantern";
  expect(await screen.press("3", "down", "left", "+", "l")).toContain(chosen);
  expect(await screen.press("enter")).toMatch(/The Cloister.*lantern is lit.*looters/s);
  await screen.type("quit");
  expect(await screen.press("y", "m", "2")).toContain(chosen);
  expect(await screen.press("escape")).toContain("B  A  R  R  O  W");
});

test("Small Dungeon's menu leads to the extended rules, played or told", async () => {
  const screen = await openScreen(runMainMenu);
  expect(await screen.press("3", "2", "+", "enter")).toMatch(/Floor 1 of 4.*L +Left/s);
  const told = await screen.press("q", "y", "m", "3", "down", "enter");
  expect(told).toMatch(/Floor 1 of 4.*skip to end/s);
  expect(await screen.press("s")).toMatch(/has beaten the dungeon!|Game Over/);
});

test("a bot is offered only where there is one", async () => {
  const screen = await openScreen(runMainMenu);
  expect(await screen.press("2", "escape")).toContain("B watch a bot");
  const onScores = await screen.press("5", "escape");
  expect(onScores).not.toContain("watch a bot");
  expect(await screen.press("b")).toContain("B does nothing here.");
});
