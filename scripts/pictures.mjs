// Takes the README's screenshots of the built page.
import { execSync } from "node:child_process";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { start } from "../dist/apps/library/index.js";
import { findBot } from "../dist/kit/bots/index.js";
import { root } from "./root.mjs";

/** @typedef {import("playwright-core").Page} Page */

const PAGE = pathToFileURL(path.join(root, "dist", "page.html")).href;
const FOLDER = path.join(root, "docs", "pictures");
const DESKTOP = { viewport: { width: 1200, height: 720 } };
const PHONE = { viewport: { width: 375, height: 740 }, isMobile: true, hasTouch: true };

const SEEDS_SEARCHED = 30;
/** Guards are still near their graves for so many turns after a robbery. */
const FRESH_TURNS = 6;

/**
 * How much of the game a moment shows. Nothing, unless a rune could hit a foe.
 * @param {import("../dist/apps/library/index.js").Frame<"rogue">["view"]} view
 */
function interestOf({ creatures, visible, runes, moves, inventory }) {
  if (!moves.some(({ command, hits }) => command.startsWith("invoke") && hits.length > 0)) {
    return 0;
  }
  const kinds = new Set(creatures.map(({ type }) => type)).size;
  const marks = creatures.flatMap(({ intent }) => intent?.tiles ?? []).length;
  const treasure = inventory.some(({ curse }) => curse) ? 3 : 0;
  const sights = Math.min(creatures.length, 5) + Math.min(marks, 6) + visible.length / 20;
  return 3 * kinds + 2 * Math.min(runes.length, 3) + treasure + sights;
}

/** Of a bot's fights with the guards of a tomb, the moment that shows the most. */
function saveOfAFight() {
  let best = { interest: 0, save: "" };
  for (let seed = 1; seed <= SEEDS_SEARCHED || best.interest === 0; seed++) {
    const run = start("rogue", { seed });
    const bot = findBot("rogue", "diver:7").create(String(seed));
    let robbedAt = Number.NEGATIVE_INFINITY;
    while (run.frame.status === "playing") {
      const { view, events, turn, status } = run.send(bot.choose(run.frame));
      robbedAt = events.some(({ type }) => type === "graves") ? turn : robbedAt;
      const interest =
        turn - robbedAt <= FRESH_TURNS && status === "playing" ? interestOf(view) : 0;
      if (interest > best.interest) {
        best = { interest, save: JSON.stringify(run.save()) };
      }
    }
  }
  return Buffer.from(best.save);
}

const browser = await chromium.launch({
  executablePath: String(execSync("command -v chromium")).trim(),
});
const fight = { name: "fight.json", mimeType: "application/json", buffer: saveOfAFight() };

/**
 * @param {import("playwright-core").BrowserContextOptions} device
 * @param {string} hash
 * @param {(page: Page) => Promise<unknown>} [arrange]
 * @param {string} [name] Of its file, if it is to have one.
 */
async function picture(device, hash, arrange, name) {
  const page = await browser.newPage({ ...device, reducedMotion: "reduce" });
  await page.goto(PAGE + hash);
  await page.locator(".game, .games, .editor").waitFor();
  await arrange?.(page);
  await page.waitForTimeout(300);
  return page.screenshot({ path: name && path.join(FOLDER, name) });
}

/** @param {string[]} keys */
function pressing(...keys) {
  return async (/** @type {Page} */ page) => {
    for (const key of keys) {
      await page.keyboard.press(key);
    }
  };
}

/** @param {Page} page */
async function openFight(page) {
  await page.locator("input[type=file]").setInputFiles(fight);
  await page.locator(".game").waitFor();
  // A readied rune shows its moves on the board.
  await page.locator(".rune.live:not(.passive)").first().click();
  await page.mouse.move(0, 0);
}

/** Walls off a corner, and rates the map. @param {Page} page */
async function drawAndRate(page) {
  const across = new Array(14).fill("ArrowRight");
  await pressing(
    "ArrowDown",
    ...across,
    " ",
    "Shift+ArrowDown",
    "Shift+ArrowRight",
    "Shift+ArrowRight",
  )(page);
  await pressing("ArrowDown", "ArrowDown", "3", " ")(page);
  await page.getByRole("button", { name: "Rate" }).click();
  await page.getByText("95% interval").waitFor();
}

await picture(DESKTOP, "#/", openFight, "barrow.png");
await picture(DESKTOP, "#/editor", drawAndRate, "editor.png");
const phones = [
  await picture(PHONE, "#/"),
  await picture(PHONE, "#/", openFight),
  await picture(
    PHONE,
    "#/doom?seed=3&hunters=4",
    pressing(" ", "ArrowRight", "ArrowRight", "ArrowRight", " "),
  ),
  await picture(PHONE, "#/small?seed=5", pressing(" ", ...new Array(5).fill("Enter"))),
];
const sheet = await browser.newPage({ viewport: { width: 4 * 375 + 50, height: 760 } });
const images = phones.map(
  (image) => `<img src="data:image/png;base64,${image.toString("base64")}">`,
);
await sheet.setContent(
  `<body style="display:flex;gap:10px;margin:10px;background:#3a3444">${images.join("")}`,
);
await sheet.screenshot({ path: path.join(FOLDER, "phone.png") });
await browser.close();
