import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { start } from "../../../src/apps/library/index.js";
import { fileOf, freshBrowser, inChromium, openPage, served } from "../../support/browser.js";
import { barrow, folderWith, jsonLinesOf, ROOT } from "../../support/command.js";
import { frameAfter, OPEN_SEED } from "../../support/rogue-page.js";
import { KINDS, wholeGame } from "../../support/stored.js";

const hashIn = (tab) => new URL(tab.page.url()).hash;

const fileIn = (folder, name) => fileOf(name, fs.readFileSync(path.join(folder, name)));

inChromium("nothing is lost", () => {
  test("a reload straight after a key resumes, with the log", async () => {
    const tab = await openPage(`#/rogue?seed=${OPEN_SEED}`);
    for (const key of ["KeyW", "KeyA", "Period"]) {
      await tab.press(key);
      await tab.reload();
    }
    await tab.sees("You enter the barrow.", ".scroll");
    expect((await tab.save()).frame).toEqual(frameAfter("move n", "move w", "wait"));
  });

  test("a closed tab is under Continue, and a game that was only looked at is not", async () => {
    const open = await freshBrowser();
    await open("#/doom");
    const closed = await open(`#/rogue?seed=${OPEN_SEED}`);
    await closed.press("KeyW", "KeyA");
    await closed.page.close();
    const tab = await open();
    expect(await tab.page.getByRole("link", { name: "Continue" }).count()).toBe(1);
    await tab.click("Continue");
    await tab.settled();
    expect((await tab.save()).frame).toEqual(frameAfter("move n", "move w"));
  });

  test("a game is stored before its first screen, however slowly the database opens", async () => {
    const before = () => {
      const listen = IDBOpenDBRequest.prototype.addEventListener;
      IDBOpenDBRequest.prototype.addEventListener = function (type, listener) {
        listen.call(this, type, type === "success" ? () => setTimeout(listener, 1500) : listener);
      };
    };
    const tab = await openPage(`#/rogue?seed=${OPEN_SEED}`, { before });
    await tab.press("KeyW");
    await tab.reload();
    expect((await tab.save()).frame).toEqual(frameAfter("move n"));
  });

  test("a game that ends just before a reload counts once", async () => {
    const tab = await openPage("#/small?seed=3");
    await tab.press("KeyS");
    await tab.reload();
    await tab.sees("Game Over.");
    await tab.go("#/scores");
    expect(await tab.page.getByRole("link", { name: "Watch" }).count()).toBe(1);
  });

  test("a tab that comes back to the front catches up", async () => {
    const open = await freshBrowser();
    const first = await open(`#/rogue?seed=${OPEN_SEED}`);
    const second = await open(hashIn(first));
    await second.press("KeyW");
    await second.click("Home");
    await second.sees("turn 1");
    await first.page.evaluate(() => dispatchEvent(new Event("focus")));
    await first.sees("caught up");
    await first.settled();
    expect((await first.save()).frame).toEqual(frameAfter("move n"));
  });

  test("two tabs that both move keep a game each", async () => {
    const open = await freshBrowser();
    const first = await open(`#/rogue?seed=${OPEN_SEED}`);
    const second = await open(hashIn(first));
    await first.press("KeyW", "KeyW");
    await second.press("KeyA");
    await expect.poll(() => hashIn(first) !== hashIn(second)).toBe(true);
    await Promise.all([first.reload(), second.reload()]);
    expect((await first.save()).frame).toEqual(frameAfter("move n", "move n"));
    expect((await second.save()).frame).toEqual(frameAfter("move w"));
  });

  test("a game that parts from another tab's is stored before the address names it", async () => {
    const open = await freshBrowser();
    const first = await open(`#/rogue?seed=${OPEN_SEED}`);
    const second = await open(hashIn(first));
    await first.press("KeyW");
    await first.click("Home");
    await first.sees("turn 1");
    await second.page.evaluate(() => {
      const { put } = IDBObjectStore.prototype;
      const written = [];
      IDBObjectStore.prototype.put = function (value, key) {
        written.push(key);
        return put.call(this, value, key);
      };
      const { replaceState } = history;
      history.replaceState = (...args) => {
        replaceState.apply(history, args);
        window.wasStored = written.some((key) => location.hash.endsWith(key));
      };
    });
    await second.press("KeyA");
    await second.sees("Each is kept", ".toast");
    expect(await second.page.evaluate(() => window.wasStored)).toBe(true);
  });

  test("with storage blocked, it warns, plays on, and gives a download", async () => {
    const before = () => {
      for (const name of ["indexedDB", "localStorage"]) {
        Object.defineProperty(window, name, {
          get() {
            throw new DOMException("Access is denied.", "SecurityError");
          },
        });
      }
    };
    const tab = await openPage(`#/rogue?seed=${OPEN_SEED}`, { before });
    await tab.sees("Not saved: this browser's storage is blocked.");
    await tab.press("KeyW");
    await tab.click("Home");
    await tab.click("Continue");
    await tab.sees("Depth 1");
    expect(JSON.parse((await tab.downloads("Download it")).bytes).frame).toEqual(
      frameAfter("move n"),
    );

    await tab.click("Home");
    await tab.click("Play Dungeon of Doom");
    await tab.sees("would lose 2 games");
    const names = [];
    tab.page.on("download", (download) => names.push(download.suggestedFilename().split("-")[1]));
    await tab.click("Download them");
    await expect.poll(() => names.toSorted()).toEqual(["doom", "rogue"]);
  });

  test("with storage full, it warns until there is room", async () => {
    const address = await served();
    const tab = await openPage("#/about", { address });
    const devtools = await tab.page.context().newCDPSession(tab.page);
    const { origin } = new URL(address);
    await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
    await tab.page.goto(`${address}#/rogue?seed=${OPEN_SEED}`);
    await tab.sees("Depth 1");
    await tab.sees("Not saved: this browser's storage is full.");

    await devtools.send("Storage.overrideQuotaForOrigin", { origin });
    await tab.press("KeyW");
    await tab.page.locator(".storage-warning").waitFor({ state: "detached" });
    await tab.reload();
    expect((await tab.save()).frame).toEqual(frameAfter("move n"));
  });
});

inChromium("files and links", () => {
  test("a game goes from the terminal to the page and back, with its whole recording", async () => {
    const cwd = folderWith();
    barrow(["rogue", "--json", "--seed", `${OPEN_SEED}`, "--save", "a.json"], "move n\n", { cwd });
    const tab = await openPage();
    await tab.drop(fileIn(cwd, "a.json"), fileIn(cwd, "a.json.recording-so-far"));
    await tab.sees("Depth 1");
    await tab.press("KeyA");
    const files = [];
    for (const button of ["Download the save", "Download the recording so far"]) {
      await tab.click("Menu");
      files.push(await tab.downloads(button));
      fs.writeFileSync(path.join(cwd, files.at(-1).name), files.at(-1).bytes);
    }

    const flags = ["--json", "--save", files[0].name, "--record", "b.rec"];
    const { stdout } = barrow(["rogue", ...flags], "quit\n", { cwd });
    expect(jsonLinesOf(stdout)[0]).toEqual(frameAfter("move n", "move w"));
    const verdict = barrow(["replay", "b.rec", "--verify"], "", { cwd }).stdout;
    expect(verdict).toMatch(/Verified: 4 frames played again, with no difference.\n$/);
  });

  test("every save and recording of format 1 opens", async () => {
    const folder = path.join(ROOT, "test", "fixtures", "format-1");
    const names = fs
      .readdirSync(folder, { recursive: true })
      .filter((name) => /\.(rec|save|json)$/.test(name));
    const stored = names
      .map((name) => fileIn(folder, name))
      .filter(({ buffer }) => !buffer.includes("barrow-score"));
    expect(stored.length).toBeGreaterThan(5);
    const tab = await openPage();
    for (const file of stored) {
      await tab.go("#/");
      await tab.page
        .locator("input[type=file]")
        .setInputFiles({ ...file, name: path.basename(file.name) });
      await tab.page.locator(".game").waitFor();
    }
  });

  test("a recording that is cut short plays as far as it goes", async () => {
    const { bytes } = wholeGame(KINDS.rogue, 3);
    const cwd = folderWith({ "cut.rec": bytes.subarray(0, bytes.length >> 1) });
    const { stderr } = barrow(["replay", "cut.rec", "--json"], "", { cwd });
    const tab = await openPage();
    await tab.drop(fileIn(cwd, "cut.rec"));
    await tab.sees("Turn");
    await tab.press("End");
    await tab.sees(/recording is cut short.*/.exec(stderr)[0]);
  });

  const save = JSON.stringify(start("rogue", { seed: 1 }).save());
  test.each([
    ["cut.json", save.slice(0, 5000)],
    ["changed.json", save.replace('"turn":0', '"turn":1')],
    ["newer.json", save.replace('"version":1', '"version":2')],
    ["other.json", "{}"],
    ["empty.json", ""],
    ["newer.rec", "barrow-recording 2\n"],
    ["noise.rec", "noise"],
  ])("%s is refused in the terminal's words", async (name, content) => {
    const cwd = folderWith({ [name]: content });
    const args = name.endsWith(".rec") ? ["replay", name] : ["rogue", "--save", name];
    const [message] = barrow([...args, "--json"], "", { cwd }).stderr.split("\n");
    expect(message).toContain(`${name}: error: `);
    const tab = await openPage();
    await tab.drop(fileIn(cwd, name));
    await tab.sees(message, "dialog");
  });

  test.each([
    ["#/doom?bot=exploder", "doom --bot exploder"],
    ["#/small?floors=2", "small --floors 2"],
    ["#/rogue?seed=", "rogue --seed="],
  ])("the link %s is refused as is: barrow %s", async (hash, line) => {
    const { stderr } = barrow(line.split(" "));
    await (await openPage(hash)).sees(/^barrow: (.+)/.exec(stderr)[1], ".error");
  });

  test.each([
    ["#/rouge", 'unknown game "rouge". Did you mean "rogue"?'],
    ["#/doom?map=H4sIAAAA", "its map is cut short"],
    ["#/doom?hunters=many", 'hunters must be a whole number from 0 to 100, not "many".'],
    ["#/play/nothing", "this game is not saved in this browser"],
  ])("the link %s is refused", async (hash, message) => {
    await (await openPage(hash)).sees(message, ".error");
  });
});
