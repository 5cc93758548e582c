import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { overlooking } from "../../../../src/kit/web/board/camera.js";
import { fileOf, freshBrowser, inChromium, openPage, PHONE } from "../../../support/browser.js";
import { barrow, folderWith, sim, TINY_MAP } from "../../../support/command.js";

const textOf = async (tab) => String((await tab.downloads("Download")).bytes);

async function fill(tab, label, value) {
  await tab.page.getByLabel(label, { exact: true }).fill(String(value));
  await tab.page.getByLabel(label, { exact: true }).blur();
}

const storedMaps = (tab) =>
  tab.page.evaluate(() =>
    Object.keys(localStorage)
      .filter((key) => key.startsWith("barrow:map:"))
      .map((key) => JSON.parse(localStorage[key])),
  );

/** Gives a function that puts fingers down, moves them or lifts them: each is [id, east, south] of the board's middle. */
async function fingersOn(tab) {
  const session = await tab.page.context().newCDPSession(tab.page);
  const [x, y] = await tab.boardPoint(0, 0, () => 1);
  return (type, ...fingers) =>
    session.send("Input.dispatchTouchEvent", {
      type: `touch${type}`,
      touchPoints: fingers.map(([id, east, south]) => ({ id, x: x + east, y: y + south })),
    });
}

const TALL_PHONE = { ...PHONE, viewport: { width: 390, height: 844 } };

const PINCHES = {
  "both fingers at once": [
    ["Start", [0, -30, 0], [1, 30, 0]],
    ["Move", [0, -60, 0], [1, 60, 0]],
  ],
  "a first finger that slides before the second lands": [
    ["Start", [0, 0, 0]],
    ["Move", [0, -30, 0]],
    ["Start", [0, -30, 0], [1, 30, 0]],
    ["Move", [0, -60, 0], [1, 60, 0]],
  ],
  "a still finger that outstays the other": [
    ["Start", [0, -30, 0]],
    ["Start", [0, -30, 0], [1, 30, 0]],
    ["Move", [0, -30, 0], [1, 90, 0]],
    ["End", [1, 90, 0]],
  ],
  "a first finger that lifts first": [
    ["Start", [0, -30, 0]],
    ["Start", [0, -30, 0], [1, 30, 0]],
    ["Move", [0, -30, 0], [1, 90, 0]],
    ["End", [0, -30, 0]],
    ["Move", [1, 40, 40]],
  ],
  "a second finger beside the board": [
    ["Start", [0, 0, 40]],
    ["Start", [0, 0, 40], [1, 0, 220]],
    ["Move", [0, 0, 40], [1, 0, 400]],
  ],
};

async function pinch(touch, steps) {
  for (const step of [...steps, ["End"]]) {
    await touch(...step);
  }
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
    await second.sees("Both versions are in Your maps", ".toast");
    await second.click("Your maps");
    await second.sees("Mine", "dialog");
    await second.sees("Yours", "dialog");
  });

  test("generating leaves the drawing as it is, and undo returns to it", async () => {
    const tab = await openPage("#/editor");
    await fill(tab, "Name", "Mine");
    const mine = await textOf(tab);
    for (const style of ["Rooms", "Maze", "Cave"]) {
      await tab.click(style);
    }
    const cave = await textOf(tab);
    expect((await storedMaps(tab)).sort()).toEqual([mine, cave]);
    await tab.press("Control+z", "Control+z", "Control+z");
    await tab.reload();
    expect(await textOf(tab)).toBe(mine);
  });

  test("a generated map from an earlier visit is a drawing like any other", async () => {
    const tab = await openPage("#/editor");
    await tab.click("Cave");
    const cave = await textOf(tab);
    await tab.reload();
    await tab.click("Maze");
    expect((await storedMaps(tab)).sort()).toEqual([cave, await textOf(tab)].sort());
  });

  test("it opens on the last drawing, and a new map or a namesake replaces none", async () => {
    const tab = await openPage("#/editor");
    await fill(tab, "Name", "Tiny");
    const first = await textOf(tab);
    await tab.drop(fileOf("a.txt", TINY_MAP), fileOf("b.txt", TINY_MAP.replace("Tiny", "B")));
    await tab.sees("5 by 3");
    await tab.click("Your maps");
    await tab.click("New map");
    await tab.sees("the map has no exit", ".problems");
    await fill(tab, "Name", "Tiny");
    const last = await textOf(tab);
    await tab.go("#/");
    await tab.click("Map editor");
    expect(await textOf(tab)).toBe(last);
    expect((await storedMaps(tab)).sort()).toEqual(
      [first, last, TINY_MAP, TINY_MAP.replace("Tiny", "B")].sort(),
    );
  });

  test("a drawing as release 0.1.0 stored it opens whole, also without its link", async () => {
    const text = "name: Old\nwin: 1\nGGGGG\n#P.E#\n#####\n";
    const tab = await openPage();
    await tab.page.evaluate(
      (map) => localStorage.setItem("barrow:map:k3x", map),
      JSON.stringify(text),
    );
    for (const hash of ["#/editor", "#/editor/k3x"]) {
      await tab.go(hash);
      expect(await textOf(tab)).toBe(text);
    }
  });

  test("a cut and a deletion can be taken back after a reload", async () => {
    const tab = await openPage("#/editor");
    await fill(tab, "Name", "Mine");
    const whole = await textOf(tab);
    await fill(tab, "Width", 9);
    await fill(tab, "Width", 4);
    const cut = await textOf(tab);
    await tab.click("Your maps");
    await tab.click("Delete Mine");
    await tab.reload();
    expect(await storedMaps(tab)).toEqual([]);
    for (const text of [cut, whole]) {
      await tab.click("Your maps");
      await tab.click("Restore Mine");
      expect(await textOf(tab)).toBe(text);
    }
    expect(await storedMaps(tab)).toHaveLength(2);
  });

  test("with no room for a copy, deleting asks first", async () => {
    const tab = await openPage("#/editor");
    await fill(tab, "Name", "Mine");
    await tab.page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException("No room.", "QuotaExceededError");
      };
    });
    await tab.click("Your maps");
    await tab.click("Delete Mine");
    await tab.sees("storage is full, so Mine will be gone for good", "dialog");
    expect(await storedMaps(tab)).toHaveLength(1);
    await tab.click("Yes");
    expect(await storedMaps(tab)).toEqual([]);
  });

  test("a file's notes and old items are listed, and outlast a game, as does undo", async () => {
    const tab = await openPage("#/editor");
    await tab.drop(fileOf("old.txt", "name Old\nby Ann\nwin 1\n######\n#PGAE#\n######\n"));
    await tab.sees('old.txt:2:1: warning: "by Ann"', "dialog");
    await tab.sees('old.txt:5:4: warning: "A"', "dialog");
    await tab.press("Escape");
    await fill(tab, "Name", "Older");
    await tab.click(/^Play$/);
    await tab.click("QUIT");
    await tab.click("Yes");
    await tab.click("Edit this map");
    await tab.click("Undo");
    expect(await storedMaps(tab)).toEqual([
      "name: Old\nwin: 1\nby Ann\n\n######\n#PGAE#\n######\n",
    ]);
  });

  test("a pinch zooms and never paints, and one finger paints", async () => {
    const tab = await openPage("#/editor", TALL_PHONE);
    const touch = await fingersOn(tab);
    await tab.click("Gold");
    for (const [name, steps] of Object.entries(PINCHES)) {
      await pinch(touch, steps);
      await tab.sees("×2", ".stepper");
      await tab.sees("1 gold", ".problems");
      expect(await storedMaps(tab), name).toEqual([]);
      await tab.click("Less zoom");
      await tab.sees("×1", ".stepper");
    }
    await pinch(touch, [["Start", [0, 0, 0]]]);
    await tab.sees("2 gold", ".problems");
    await pinch(touch, [
      ["Start", [0, -20, 20]],
      ["Move", [0, 20, 20]],
    ]);
    await tab.sees("5 gold", ".problems");
    await tab.click("Undo");
    await tab.sees("2 gold", ".problems");
  });

  test("on a game's board, a pinch is no tap", async () => {
    const tab = await openPage("#/doom?seed=1", TALL_PHONE);
    const touch = await fingersOn(tab);
    for (const steps of Object.values(PINCHES)) {
      await pinch(touch, steps);
    }
    await tab.page.touchscreen.tap(...(await tab.boardPoint(0, 0, () => 1)));
    expect((await tab.save()).frame.turn).toBe(1);
  });
});
