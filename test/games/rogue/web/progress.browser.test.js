import axe from "axe-core";
import { expect, test } from "vitest";
import { gzip } from "../../../../src/kit/files/gzip.js";
import { GameSession } from "../../../../src/kit/sessions/game-session.js";
import { fileOf, freshBrowser, inChromium, PHONE } from "../../../support/browser.js";
import { scenario } from "../../../support/rogue.js";
import "../../../../src/apps/library/index.js";

/** A save that a person has played, unlike the library's. */
function personsSave({ run }) {
  const session = GameSession.begin(gzip, { run, isSeedChosen: true });
  return fileOf("own.json", session.saveText());
}

inChromium("the player's progress in the page", () => {
  test("a feat is told in play and at the ending, and another tab lists it", async () => {
    const openTab = await freshBrowser({ ...PHONE, reducedMotion: "reduce" });
    const tab = await openTab();
    const game = scenario("######\n#<@T:#\n######", { T: "troll" }, { runes: ["shove"] });
    await tab.drop(personsSave(game));
    await tab.sees("Depth", ".status");
    await tab.press("1", "ArrowRight");
    await tab.sees("Feat earned: The Long Drop.", ".toast");
    await tab.press("ArrowLeft", "<", "y");
    await tab.sees("Feats of this game: Daylight and The Long Drop.", ".ending");

    const other = await openTab("#/feats");
    await other.sees("Daylight", ".earned");
    await tab.click("Menu");
    await tab.click("Bestiary");
    await tab.page.locator("summary", { hasText: "Howe troll" }).press("Enter");
    await tab.sees("It regains a twentieth of its hp", "dialog");
    for (const { page } of [tab, other]) {
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => {
        return window.axe.run(document.querySelector(".collection"), { preload: false });
      });
      expect(violations.map(({ id }) => id)).toEqual([]);
    }
  });
});
