// What holds on every screen: access, size, stillness, and text that stays text.
import axe from "axe-core";
import { expect, test } from "vitest";
import { fileOf, inChromium, openPage, PHONE } from "../../support/browser.js";
import { TINY_MAP } from "../../support/command.js";
import { atRunestone, atSeal, runeFight } from "../../support/heists.js";
import { OPEN_SEED, saveFileOf } from "../../support/rogue-page.js";

/** Calls `check` on each screen and dialog. */
async function tour(tab, check) {
  const dialog = async (button) => {
    await tab.click(button);
    await tab.page.getByRole("dialog").waitFor();
    await check(`dialog ${button}`);
    await tab.press("Escape");
  };
  const open = async (scenario) => {
    await tab.go("#/");
    await tab.drop(saveFileOf(scenario));
    await tab.sees("Depth", ".status");
  };
  await open(atSeal());
  await check("a tomb's card");
  await tab.press("ArrowRight");
  await check("the question at a seal");
  await open(atRunestone());
  await dialog("Learn a rune");
  await open(runeFight());
  await check("a fight");
  await tab.click(/^Vault/);
  await check("a readied rune");
  await tab.click("Cancel");
  for (const button of [/^Runes/, "Pack", "Look", "Log", "Map of the level", "Help", "Menu"]) {
    await dialog(button);
  }
  for (const game of ["rogue?", "doom?lantern", "small?", "small?rules=extended"]) {
    await tab.go(`#/${game}&seed=1`);
    await check(game);
    await dialog("Help");
    await tab.click("Menu");
    await dialog("Give up");
    await tab.click("Menu");
    await tab.click("Give up");
    await tab.click("Yes");
    await tab.page.locator(".end-buttons:not([inert])").waitFor();
    await check(`the end of ${game}`);
    await tab.click("Play it back");
    await tab.sees("Turn", "body");
    await tab.page.getByRole("slider").fill("0");
    await check(`the replay of ${game}`);
  }
  for (const screen of [
    "scores",
    "watch",
    "new/rogue",
    "new/doom",
    "new/small",
    "about",
    "nowhere",
    "editor",
  ]) {
    await tab.go(`#/${screen}`);
    await check(screen);
  }
  await tab.page.getByLabel("Gold to win").fill("9");
  await tab.press("Tab");
  await check("a broken map");
  await dialog("Your maps");
  await tab.click("Trial editor");
  await tab.click("Solve");
  await tab.sees("It can be won", ".findings");
  await check("a solved trial");
  for (const button of ["Palette", "See how"]) {
    await dialog(button);
  }
  await tab.go("#/");
  await check("home");
  await dialog("Settings");
}

async function seriousFaults({ page }) {
  if (await page.evaluate(() => !window.axe)) {
    await page.evaluate(axe.source);
  }
  const { violations } = await page.evaluate(() =>
    window.axe.run({ preload: false, resultTypes: ["violations"] }),
  );
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  return serious.flatMap(({ id, nodes }) =>
    nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`),
  );
}

function misfits() {
  const targets = [...document.querySelectorAll("button, .button, .pick, .switch, summary")];
  const small = targets.filter((target) => {
    const { width, height } = target.getBoundingClientRect();
    return width > 0 && Math.min(width, height) < 44;
  });
  const tooWide = document.documentElement.scrollWidth > 360 ? ["the page scrolls sideways"] : [];
  return [...tooWide, ...small.map((target) => `too small: ${target.textContent}`)];
}

/** Counts every request for a display frame, every timer and every stroke of a canvas. */
function countWork() {
  window.work = { frames: 0, timers: 0, pictures: 0 };
  const count = (owner, method, name) => {
    const original = owner[method];
    owner[method] = function (...args) {
      window.work[name]++;
      return original.apply(this, args);
    };
  };
  count(window, "requestAnimationFrame", "frames");
  count(window, "setTimeout", "timers");
  count(CanvasRenderingContext2D.prototype, "fillRect", "pictures");
}

const workOf = ({ page }) =>
  page.evaluate(() => ({ ...window.work, animations: document.getAnimations().length }));

inChromium("on every screen", () => {
  test("these checks notice a fault and a small button", async () => {
    const tab = await openPage("#/about", PHONE);
    await tab.page.evaluate(() => {
      document.querySelector("main").innerHTML =
        '<button style="min-height: 0; height: 9px"></button>';
    });
    expect(await seriousFaults(tab)).toEqual([expect.stringMatching(/^button-name/)]);
    expect(await tab.page.evaluate(misfits)).toEqual(["too small: "]);
  });

  test("axe finds no serious fault", async () => {
    const tab = await openPage("#/", { reducedMotion: "reduce" });
    await tour(tab, async (screen) => expect.soft(await seriousFaults(tab), screen).toEqual([]));
  }, 240_000);

  test("nor on a phone 360 pixels wide, where all fits and every button takes a finger", async () => {
    const tab = await openPage("#/", { ...PHONE, reducedMotion: "reduce" });
    await tour(tab, async (screen) => {
      expect
        .soft([...(await tab.page.evaluate(misfits)), ...(await seriousFaults(tab))], screen)
        .toEqual([]);
    });
  }, 240_000);

  test.each([`rogue?seed=${OPEN_SEED}`, "doom?lantern", "small?rules=extended", "editor", ""])(
    "nothing is drawn while #/%s is idle",
    async (screen) => {
      const tab = await openPage(`#/${screen}`, { before: countWork });
      await tab.press("ArrowLeft");
      const isIdle = async () => {
        const before = await workOf(tab);
        await tab.page.waitForTimeout(1200);
        return JSON.stringify(await workOf(tab)) === JSON.stringify({ ...before, animations: 0 });
      };
      await expect.poll(isIdle).toBe(true);
    },
  );

  test.each([
    ["no-preference", true],
    ["reduce", false],
  ])(
    "with a motion preference of %s, whether a step glides is %s",
    async (reducedMotion, glides) => {
      const tab = await openPage(`#/rogue?seed=${OPEN_SEED}`, { reducedMotion });
      await tab.page.waitForTimeout(300);
      const pictures = await tab.page.evaluate(async () => {
        const seen = new Set();
        let time = performance.now();
        // The clock is ours, so that a slow machine cannot miss the glide.
        performance.now = () => time;
        document.dispatchEvent(new KeyboardEvent("keydown", { code: "KeyW", key: "w" }));
        for (let frame = 0; frame < 5; frame++) {
          await new Promise(requestAnimationFrame);
          seen.add(document.querySelector("canvas").toDataURL());
          time += 40;
        }
        return seen.size;
      });
      expect(pictures > 1).toBe(glides);
    },
  );

  test("the canvas has a pixel for each of the screen's, and ASCII is a setting that lasts", async () => {
    const tab = await openPage(`#/rogue?seed=${OPEN_SEED}`, PHONE);
    const canvas = tab.page.locator("canvas");
    await expect.poll(() => canvas.getAttribute("width")).toBe("720");
    const picture = () => canvas.evaluate((element) => element.toDataURL());
    const tiles = await picture();
    await tab.click("Menu");
    await tab.click("Settings");
    await tab.page.getByLabel("ASCII").check();
    const letters = await picture();
    expect(letters === tiles).toBe(false);
    await tab.reload();
    await expect.poll(async () => (await picture()) === letters).toBe(true);
  });

  test("the keyboard alone starts a game, and a screen reader hears a LOOK in words", async () => {
    const tab = await openPage();
    await tab.drop(fileOf("tiny.txt", TINY_MAP));
    await tab.sees("tiny.txt");
    const focusedText = () => tab.page.evaluate(() => document.activeElement.textContent);
    for (let presses = 0; presses < 20 && (await focusedText()) !== "Play"; presses++) {
      await tab.press("Tab");
    }
    await tab.press("Enter");
    await tab.sees("It is dark.");
    await tab.press("Space");
    await tab.sees("Gold: 1 east. Exit: 2 east. Open: east.", "[aria-live]");
  });

  test("names from maps, content and seeds stay text", async () => {
    const markup = "<img src=x onerror=f()>";
    const tab = await openPage();
    await tab.drop(fileOf(`${markup}.txt`, TINY_MAP.replace("Tiny", markup)));
    await tab.page.getByLabel("Seed").fill(markup);
    await tab.click(/^Play$/);
    await tab.sees(markup, ".status");
    await tab.sees(markup, ".seed");

    await tab.click("Home");
    await tab.click("Options for Small Dungeon");
    await tab.page
      .locator("input[type=file]")
      .setInputFiles(fileOf("a.yaml", `hero: { names: ["${markup}"] }`));
    await tab.sees("Remove a.yaml");
    await tab.click(/^Play$/);
    await tab.sees(markup, ".plate");
    expect(await tab.page.locator("img").count()).toBe(0);
  });
});
