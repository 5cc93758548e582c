import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { overlooking } from "../../src/web/board/cameras.js";
import { fileOf, freshBrowser, inChromium, openPage } from "../support/browser.js";
import { barrow, folderWith, sim, TINY_MAP } from "../support/command.js";

const textOf = async (tab) => String((await tab.downloads("Download")).bytes);

async function fill(tab, label, value) {
  await tab.page.getByLabel(label, { exact: true }).fill(String(value));
  await tab.page.getByLabel(label, { exact: true }).blur();
}

inChromium("the editor", () => {
  test("a map is drawn, mended, downloaded, linked to and won", async () => {
    const tab = await openPage("#/editor");
    await fill(tab, "Name", "Tiny");
    await fill(tab, "Width", 5);
    await fill(tab, "Height", 3);
    await tab.sees("the map has no exit", ".problems");
    await tab.click(/^Play$/);
    await tab.sees("tiny.txt: error: the map has no exit", "dialog");
    await tab.press("Escape");

    const tile = (box) => overlooking(box, { width: 5, height: 3 }, { x: 0, y: 0 }).tile;
    for (const [east, tool] of [
      [-1, "Player"],
      [0, "Gold"],
      [1, "Exit"],
    ]) {
      await tab.click(tool);
      await tab.page.mouse.click(...(await tab.boardPoint(east, 0, tile)));
    }
    await tab.sees("Playable: 5 by 3, 1 gold (1 to win), 1 exit.");
    expect(await textOf(tab)).toBe(TINY_MAP);

    const link = await tab.copies("Copy a link");
    await tab.click(/^Play$/);
    for (const player of [tab, await openPage(new URL(link).hash)]) {
      await player.sees("Tiny", ".status");
      await player.press("Space", "ArrowRight", ",", "ArrowRight");
      await player.click("QUIT");
      await player.sees("WIN: you left the dungeon with 1 gold.");
    }
  });

  test("the keyboard paints, a problem shows on its tile, and undo takes it back", async () => {
    const tab = await openPage("#/editor");
    const before = await textOf(tab);
    await tab.page.locator("h1").focus();
    await tab.press("Digit2", "ArrowUp", "Shift+ArrowUp");
    await tab.sees("The border has a gap here", ".prompts");
    await tab.sees("Warning at column 2, row 1", ".problems");
    await tab.press("Control+z");
    expect(await textOf(tab)).toBe(before);
    await tab.click("Redo");
    await tab.reload();
    await tab.sees("Warning at column 2, row 1", ".problems");
  });

  test("a generated map is rated as the command rates it, and the page answers meanwhile", async () => {
    const tab = await openPage("#/editor");
    await tab.click("Cave");
    const cwd = folderWith({ "cave.txt": await textOf(tab) });
    expect(barrow(["map", "check", "--strict", "cave.txt"], "", { cwd }).status).toBe(0);
    const [{ won }] = sim(["doom", "--map", "cave.txt", "--games", "1000"], { cwd }).results;

    const progressSeen = tab.page.evaluate(async () => {
      const values = new Set();
      while (!document.querySelector("p.rating")) {
        await new Promise(requestAnimationFrame);
        values.add(document.querySelector("progress")?.value);
      }
      return [...values].filter(Boolean);
    });
    await tab.click("Rate");
    await tab.sees(`won ${won.toLocaleString("en")} of 1,000 games`, ".side");
    expect((await progressSeen).length).toBeGreaterThan(0);
  });

  test("a broken file gets the command's message, and can be mended", async () => {
    const cwd = folderWith({ "bad.txt": "name: Bad\r\nwin: 1\r\n#####\r\n#.GX#\r\n#####\r\n" });
    const [message] = barrow(["map", "check", "bad.txt"], "", { cwd }).stdout.split("\n");
    const tab = await openPage();
    await tab.drop(fileOf("bad.txt", fs.readFileSync(path.join(cwd, "bad.txt"))));
    await tab.sees(message);
    await tab.click("Edit this map");
    await tab.sees(message, "dialog");
    await tab.press("Escape");
    await tab.sees("the map has no exit", ".problems");
  });

  test("undo in a number's field undoes the resize", async () => {
    const tab = await openPage("#/editor");
    await tab.page.getByLabel("Width").fill("30");
    await tab.press("Enter");
    await tab.sees("30 by 11");
    await tab.press("Control+z");
    await tab.sees("19 by 11");
    expect(await tab.page.getByLabel("Width").inputValue()).toBe("19");
  });

  test("undo has its key on a keyboard without Latin letters", async () => {
    const tab = await openPage("#/editor");
    await fill(tab, "Width", 30);
    await tab.sees("30 by 11");
    await tab.page.dispatchEvent("body", "keydown", { code: "KeyZ", key: "я", ctrlKey: true });
    await tab.sees("19 by 11");
  });

  test("a file that cannot be stored has its warning before the first stroke", async () => {
    const before = () => {
      Storage.prototype.setItem = () => {
        throw new DOMException("No room.", "QuotaExceededError");
      };
    };
    const tab = await openPage("#/editor", { before });
    await tab.drop(fileOf("tiny.txt", TINY_MAP));
    await tab.sees("5 by 3");
    await tab.sees("Not saved: this browser's storage is full.", ".side");
  });

  test("a picture is refused, and offered as no map", async () => {
    const tab = await openPage();
    await tab.drop(fileOf("a.png", "PNG\0\0"));
    await tab.sees("a.png: error: this is not a plain text file", "dialog");
  });

  test("of several dropped maps, one in UTF-16 is played", async () => {
    const tab = await openPage();
    await tab.drop(
      fileOf("empty.txt", ""),
      fileOf("tiny.txt", Buffer.from(`\ufeff${TINY_MAP}`, "utf16le")),
    );
    await tab.sees("Broken");
    await tab.click(/^Play$/);
    await tab.sees("Tiny", ".status");
  });

  test("two tabs on one drawing each keep their own", async () => {
    const open = await freshBrowser();
    const first = await open("#/editor");
    await fill(first, "Name", "Shared");
    const second = await open(new URL(first.page.url()).hash);
    await fill(first, "Name", "Mine");
    await first.go("#/new/doom");
    await fill(second, "Name", "Yours");
    await second.click("Your maps");
    await second.sees("Mine", "dialog");
    await second.sees("Yours", "dialog");
  });
});
