import { expect, test } from "vitest";
import { overlooking } from "../../../../src/kit/web/board/camera.js";
import { fileOf, inChromium, openPage } from "../../../support/browser.js";
import { barrow, folderWith } from "../../../support/command.js";

const SAMPLE_SIZE = { width: 11, height: 7 };

/** Far too many positions to try. */
const FIELD = `goal: slay
hero: { hp: 900, attack: 1 }
legend: { r: rat, T: troll }
map: |
  #@${".".repeat(30)}T#
${`  #${"...r".repeat(8)}#\n`.repeat(6)}`;

inChromium("the trial editor", () => {
  test("a trial is painted, solved, downloaded, played and edited again, and won from its link", async () => {
    const tab = await openPage("#/editor");
    await tab.click("Trial editor");
    await tab.page.getByLabel("Name").fill("Way Out");
    await tab.page.getByLabel("Goal").selectOption("escape");
    await tab.sees("the map has no stairs up", ".problems");
    await tab.click("Stairs");
    const tile = (box) => overlooking(box, SAMPLE_SIZE, { x: 0, y: 0 }).tile;
    await tab.page.mouse.click(...(await tab.boardPoint(-2, 0, tile)));
    await tab.press("p");
    await tab.page.getByLabel("Find").fill("urn");
    await tab.press("Enter", "ArrowUp", "Space");
    await tab.click("Solve");
    await tab.sees("par is 2 turns", ".findings");
    await tab.click("See how");
    await tab.sees("move e", "dialog");
    await tab.press("Escape");

    const { name, bytes } = await tab.downloads("Download");
    expect(String(bytes)).toMatch(/^par: 2\n.*\$: widows-urn.*#\.\.\$#.*#\.@<#/ms);
    const cwd = folderWith({ "way-out.yaml": bytes });
    const report = JSON.parse(barrow(["trial", "check", "--json", name], "", { cwd }).stdout);
    expect(report).toMatchObject({ ok: true, par: 2, problems: [] });

    const link = await tab.copies("Copy a link");
    const address = tab.page.url();
    await tab.click(/^Play$/);
    await tab.sees("Escape by the stairs", ".game");
    await tab.click(/^Edit$/);
    await tab.click("Undo");
    await tab.sees("11 by 7, escape.", ".problems");
    expect(tab.page.url()).toBe(address);

    const friend = await openPage(new URL(link).hash);
    await friend.press("ArrowRight", "<");
    await friend.sees("You win the trial in 2 turns, which is par!");
  });

  test("a file is mended, and the page answers while it is searched, until Stop or an edit", async () => {
    const tab = await openPage("#/trials");
    await tab.drop(fileOf("field.yaml", FIELD.replace("slay", "sly")));
    await tab.sees("field.yaml:1:7: error: goal must be", "dialog");
    await tab.page.getByLabel("in YAML").fill(FIELD);
    await tab.click(/^Open$/);
    const findings = tab.page.locator(".findings");
    for (const stop of [
      () => tab.click("Stop"),
      () => tab.press("ArrowUp", "ArrowRight", "Space"),
    ]) {
      await tab.click("Solve");
      await tab.page.getByLabel("Hint").pressSequentially("Run");
      await tab.page.locator("h1").focus();
      await tab.sees("Searching", ".findings");
      await stop();
      await findings.waitFor({ state: "detached" });
    }
    await tab.click("Edit as text");
    await tab.page.getByLabel("in YAML").fill("half typed");
    await tab.press("Escape");
    await tab.click("Edit as text");
    expect(await tab.page.getByLabel("in YAML").inputValue()).toBe("half typed");
    await tab.go("#/trials");
    await tab.click("Edit Untitled");
    expect(await tab.page.getByLabel("Hint").inputValue()).toBe("RunRun");
  });
});
