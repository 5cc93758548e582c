// One game has one history, across tabs, files and the terminal.
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { load } from "../../../src/apps/library/index.js";
import { fileOf, freshBrowser, inChromium, openPage } from "../../support/browser.js";
import { barrow, folderWith, ROOT } from "../../support/command.js";
import { frameAfter, OPEN_SEED } from "../../support/rogue-page.js";

const RELEASED = path.join(ROOT, "test", "fixtures", "browser-1");

const hashIn = (tab) => new URL(tab.page.url()).hash;
const fileAt = (...parts) => fileOf(parts.at(-1), fs.readFileSync(path.join(...parts)));

async function saveRows(tab) {
  await tab.go("#/");
  return tab.page.locator(".saves b").allTextContents();
}

async function scoreRows(tab) {
  await tab.go("#/scores");
  return tab.page.locator("details tbody tr").allTextContents();
}

async function giveUp(tab) {
  await tab.click("Menu");
  await tab.click("Give up");
  await tab.page.locator("dialog .grave").click();
  await tab.page.locator(".ending").waitFor();
}

/** Plays one move in the page. It gives the tab, and a folder with the download as game.json. */
async function downloaded() {
  const tab = await openPage(`#/rogue?seed=${OPEN_SEED}`);
  await tab.press("KeyW");
  await tab.click("Home");
  const { bytes } = await tab.downloads("Download");
  return { tab, cwd: folderWith({ "game.json": bytes, "old.json": bytes }) };
}

inChromium("a game that comes back from the terminal", () => {
  test("takes the place of its older self, and has its whole recording", async () => {
    const { tab, cwd } = await downloaded();
    barrow(["rogue", "--json", "--save", "game.json"], "move w\n", { cwd });
    await tab.drop(fileAt(cwd, "game.json"));
    await tab.sees("Its replay will have a gap", ".toast");
    await tab.go("#/");
    await tab.drop(fileAt(cwd, "game.json"), fileAt(cwd, "game.json.recording-so-far"));
    await tab.page.locator(".game").waitFor();
    expect(await saveRows(tab)).toEqual(["The Barrow, depth 1, turn 2"]);

    await tab.click("Continue");
    await giveUp(tab);
    const { bytes } = await tab.downloads("Download");
    fs.writeFileSync(path.join(cwd, "all.rec"), bytes);
    const { stdout } = barrow(["replay", "all.rec", "--verify", "--json"], "", { cwd });
    expect(JSON.parse(stdout)).toMatchObject({ result: "same", frames: 4, gaps: [] });
    expect(await saveRows(tab)).toEqual([]);
    expect(await scoreRows(tab)).toHaveLength(1);
  });

  test("has a replay that names its gap, if it came without its recording", async () => {
    const { tab, cwd } = await downloaded();
    barrow(["rogue", "--json", "--save", "game.json"], "move w\nwait\n", { cwd });
    await tab.drop(fileAt(cwd, "game.json"));
    await tab.sees("Depth 1");
    await giveUp(tab);
    await tab.click("Play it back");
    await tab.sees("This recording has a gap: it skips from turn 1 to turn 3");
  });

  test("is asked about if it is the older, and a second ending is ranked apart", async () => {
    const { tab, cwd } = await downloaded();
    await tab.click("Continue");
    await tab.sees("Depth 1");
    await tab.press("KeyA");
    await tab.drop(fileAt(cwd, "old.json"));
    await tab.sees("This game is here already", "dialog");
    await tab.click("Go on with the one here");
    await tab.settled();
    await giveUp(tab);

    await tab.drop(fileAt(cwd, "old.json"));
    await tab.sees("This game has ended here", "dialog");
    await tab.click("Keep both");
    await tab.page.locator(".ending").waitFor({ state: "detached" });
    await giveUp(tab);
    const rows = await scoreRows(tab);
    expect(rows.map((row) => row.includes("second ending"))).toEqual([true, false]);
  });

  test("leaves Continue once its recording shows that it has ended there", async () => {
    const { tab, cwd } = await downloaded();
    barrow(["rogue", "--json", "--save", "game.json", "--record", "a.rec"], "quit\n", { cwd });
    await tab.drop(fileAt(cwd, "a.rec"));
    await tab.sees("Delete this game's save?", "dialog");
    await tab.page.locator("dialog .grave").click();
    await tab.sees("The save is deleted.", ".toast");
    expect(await saveRows(tab)).toEqual([]);
  });
});

inChromium("tabs", () => {
  test("one story that ends in two is scored once", async () => {
    const open = await freshBrowser();
    const first = await open("#/small?seed=3");
    const second = await open(hashIn(first));
    for (const tab of [first, second]) {
      await tab.press("KeyS");
      await tab.sees("Game Over.");
    }
    expect(await scoreRows(second)).toHaveLength(1);
    expect(await scoreRows(first)).toHaveLength(1);
  });

  test("home has the last moves of one that closed at once, in its row and its download", async () => {
    // No write of its own ever comes.
    const before = () => {
      const { setTimeout: later } = window;
      window.setTimeout = (action, delay) => later(action, delay === 1000 ? 1e6 : delay);
    };
    const open = await freshBrowser({ before });
    const closed = await open(`#/rogue?seed=${OPEN_SEED}`);
    await closed.press("KeyW", "KeyA");
    await closed.page.close();
    const tab = await open();
    await tab.sees("turn 2", ".saves");
    const { frame } = JSON.parse((await tab.downloads("Download")).bytes);
    expect(frame).toEqual(frameAfter("move n", "move w"));
  });

  test("one that missed another's move keeps its own through a reload", async () => {
    const open = await freshBrowser();
    const first = await open(`#/rogue?seed=${OPEN_SEED}`);
    const second = await open(hashIn(first));
    await first.press("KeyW");
    await first.click("Home");
    await first.sees("turn 1");
    await second.press("KeyA");
    await second.reload();
    await second.sees("Depth 1");
    expect((await second.save()).frame).toEqual(frameAfter("move w"));
    expect(await saveRows(first)).toHaveLength(2);
  });

  test("one that is alone never hears of another", async () => {
    const tab = await openPage(`#/rogue?seed=${OPEN_SEED}`);
    await tab.page.evaluate(async () => {
      window.said = [];
      const note = () => window.said.push(document.querySelector(".toast")?.textContent);
      new MutationObserver(note).observe(document.body, { subtree: true, childList: true });
      for (let count = 0; count < 20; count++) {
        for (const type of ["keydown", "keyup"]) {
          document.body.dispatchEvent(
            new KeyboardEvent(type, { key: ".", code: "Period", bubbles: true }),
          );
        }
        dispatchEvent(new Event("blur"));
        dispatchEvent(new Event("focus"));
        await new Promise((resolve) => setTimeout(resolve, count * 3));
      }
    });
    expect((await tab.save()).frame.turn).toBe(20);
    expect(String(await tab.page.evaluate(() => window.said))).not.toContain("another tab");
  });
});

inChromium("the daily dungeon", () => {
  test("is today's, though home was opened yesterday, and never a practice game", async () => {
    const tab = await openPage("#/rogue?seed=daily-2031-05-06&depth=3");
    await tab.press("Period");
    await tab.page.clock.setFixedTime("2031-05-05T23:59:00Z");
    await tab.click("Home");
    await tab.sees("depth 3", ".saves");
    await tab.page.clock.setFixedTime("2031-05-06T00:01:00Z");
    await tab.click("Daily");
    await tab.sees("Depth 1");
    expect((await tab.save()).setup.seed).toBe("daily-2031-05-06");
  });

  test("has a result to copy after a reload, Play it back and Back, and no mark", async () => {
    const tab = await openPage("#/daily");
    await tab.press("Period");
    await giveUp(tab);
    const result = await tab.copies("Copy the result");
    await tab.reload();
    expect(await tab.copies("Copy the result")).toBe(result);
    await tab.go(hashIn(tab).replace("?end", ""));
    await tab.click("Menu");
    expect(await tab.copies("Copy the result")).toBe(result);
    const [row] = await scoreRows(tab);
    expect(row).toMatch(/Gave upDaily1 turn/);
  });
});

inChromium("a replay", () => {
  test("of a bot has a link with the bot, and PgDn goes on from the scrub bar too", async () => {
    const tab = await openPage("#/rogue?seed=7&bot=diver:2");
    await tab.press("Home");
    const bar = tab.page.getByRole("slider");
    await bar.focus();
    await tab.press("PageDown");
    expect(await bar.inputValue()).toBe("100");
    await tab.press("PageUp");
    expect(await bar.inputValue()).toBe("0");
    await tab.click("Menu");
    expect(decodeURIComponent(await tab.copies("Copy a link"))).toContain("bot=diver:2");
  });
});

inChromium("what the first release stored", () => {
  async function releasedBrowser() {
    const tab = await openPage("#/scores");
    await tab.page.evaluate(
      async (text) => {
        const { stores, localStorage: local } = JSON.parse(text, (_, value) => {
          return value?.base64
            ? Uint8Array.from(atob(value.base64), (byte) => byte.charCodeAt(0))
            : value;
        });
        const opening = indexedDB.open("barrow");
        await new Promise((resolve) => opening.addEventListener("success", resolve));
        const writing = opening.result.transaction(Object.keys(stores), "readwrite");
        for (const [store, values] of Object.entries(stores)) {
          for (const [key, value] of Object.entries(values)) {
            writing.objectStore(store).put(value, key);
          }
        }
        await new Promise((resolve) => writing.addEventListener("complete", resolve));
        Object.assign(localStorage, local);
      },
      fs.readFileSync(path.join(RELEASED, "storage.json"), "utf8"),
    );
    return tab;
  }

  test("has its games, their last moves, and its scores", async () => {
    const tab = await releasedBrowser();
    expect(await saveRows(tab)).toEqual([
      "The Barrow, depth 1, turn 2",
      "Dungeon of Doom, Example Map, turn 2",
    ]);
    await tab.click("Continue");
    await tab.sees("Depth 1");
    // The download was made one move before the tab closed.
    const released = load(JSON.parse(fs.readFileSync(path.join(RELEASED, "rogue-download.json"))));
    expect((await tab.save()).frame).toEqual(released.send("move w"));
    expect(await scoreRows(tab)).toEqual([
      expect.stringContaining("Turned backchosen seed"),
      expect.stringContaining("Gave upDaily · rules version 1"),
      expect.stringContaining("Classic · chosen seed"),
    ]);
  });

  test("is known again in its downloads", async () => {
    const tab = await releasedBrowser();
    await tab.drop(fileAt(RELEASED, "rogue-download.json"));
    await tab.sees("This game is here already", "dialog");
    await tab.go("#/");
    await tab.drop(fileAt(RELEASED, "small-download.json"));
    await tab.sees("This game has ended here", "dialog");
  });
});
