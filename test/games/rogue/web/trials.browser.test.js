import { expect, test } from "vitest";
import { TRIALS } from "../../../../src/games/rogue/content/trials/index.js";
import { freshBrowser, inChromium, PHONE } from "../../../support/browser.js";

inChromium("trials in the page", () => {
  test("a newcomer is offered the tutorial, undoes, wins at par, and sees that in the list", async () => {
    const [first, second] = Object.values(TRIALS);
    const open = await freshBrowser(PHONE);
    const tab = await open();
    await tab.click("Tutorial");
    await tab.sees(first.hint, ".task");
    await tab.press("d", "d", "a");
    await tab.click("Undo");
    await tab.sees("You are back at turn 2");
    await tab.press("d", "d", "d");
    await tab.sees("which is par!", ".ending");
    await tab.click("Next trial");
    await tab.sees(second.hint, ".task");
    await tab.press("d", "d", ".", ".");
    await tab.sees("You died", ".ending");
    await tab.press("r");
    await tab.sees("You are at the start");

    await tab.go("#/trials");
    await tab.sees(`1 of ${Object.keys(TRIALS).length} won, 1 at par`);
    await tab.go("#/");
    await tab.sees("Go on with trial 2 of 5");
    expect(await tab.page.locator(".saves").count()).toBe(0);
    await tab.click("No thanks");
    await tab.reload();
    expect(await tab.page.locator(".tutorial").count()).toBe(0);
  });
});
