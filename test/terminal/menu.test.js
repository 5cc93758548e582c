import { expect, test } from "vitest";
import { runMainMenu } from "../../src/terminal/main-menu.js";
import { openScreen } from "../support/screen.js";

const seedOn = (text) => /Seed (\d+)/.exec(text)[1];

test.each([
  ["The Barrow", ["enter"], ["q", "y"]],
  ["Dungeon of Doom", ["down", "enter"], [..."quit", "enter", "y"]],
  ["Small Dungeon", ["3"], ["s"]],
])(
  "%s starts from the menu, has help, and its ending offers another",
  async (title, opening, ending) => {
    const screen = await openScreen(runMainMenu);
    expect(screen.text).toContain(title);
    const seed = seedOn(await screen.press(...opening));
    expect(await screen.press("?")).toContain(`─ ${title} ─`);
    expect(await screen.press("escape", ...ending)).toContain("N new game");
    expect(seedOn(await screen.press("r"))).toBe(seed);
    expect(seedOn(await screen.press(...ending, "n"))).not.toBe(seed);
    expect(await screen.press(...ending, "m")).toContain("B  A  R  R  O  W");
    await screen.press("q");
    await expect(screen.result).resolves.toBeUndefined();
  },
);
