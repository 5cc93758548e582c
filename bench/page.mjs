// How long the page takes to draw what a key did.
import { execSync } from "node:child_process";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { start } from "../dist/apps/library/index.js";
import { root } from "../scripts/root.mjs";
import { letPlay } from "./play.mjs";
import { percentile, report, rounded } from "./rounds.mjs";

const PAGE = pathToFileURL(path.join(root, "dist", "page.html")).href;
const KEYS = 200;
/** As fast as a held key repeats, and out of step with the display. */
const MILLISECONDS_A_KEY = 45;

/** @type {Record<string, string>} */
const ARROWS = { n: "ArrowUp", e: "ArrowRight", s: "ArrowDown", w: "ArrowLeft" };

/**
 * Runs in the page. For each key it notes whether the canvas was painted before the next display frame
 * began, and the time until it was: reading a pixel makes the browser finish what it had put off.
 */
const STOPWATCH = `
  window.timings = [];
  const { fillRect } = CanvasRenderingContext2D.prototype;
  let pressedAt;
  let frames = 0;
  addEventListener("keydown", () => {
    pressedAt = performance.now();
    frames = 0;
    requestAnimationFrame(() => frames++);
  }, true);
  CanvasRenderingContext2D.prototype.fillRect = function (...corners) {
    if (pressedAt !== undefined && this.canvas.isConnected) {
      const began = pressedAt;
      pressedAt = undefined;
      queueMicrotask(() => {
        this.drawImage(this.canvas, 0, 0, 1, 1, 0, 0, 1, 1);
        timings.push({ milliseconds: performance.now() - began, frames });
      });
    }
    fillRect.apply(this, corners);
  };`;

export async function page() {
  const executablePath = String(execSync("command -v chromium")).trim();
  const browser = await chromium.launch({ executablePath });
  try {
    const tab = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    await tab.addInitScript(STOPWATCH);
    await tab.goto(`${PAGE}#/rogue?seed=1`);
    await tab.locator(".game").waitFor();
    for (const key of keysOfABot()) {
      await tab.keyboard.press(key);
      await tab.waitForTimeout(MILLISECONDS_A_KEY);
    }
    /** @type {{ milliseconds: number, frames: number }[]} */
    const timings = await tab.evaluate("timings");
    const times = timings.map(({ milliseconds }) => milliseconds);
    const late = timings.filter(({ frames }) => frames > 0).length;
    report(
      "From a key to the painted canvas",
      `${rounded(percentile(times))} ms; 95% within ${rounded(percentile(times, 0.95))} ms`,
    );
    report("Keys not painted before the next display frame", `${late} of ${timings.length}`);
  } finally {
    await browser.close();
  }
}

/** It uses no items, so that every command is a step, a blow or a wait. */
function keysOfABot() {
  const commands = letPlay(start("rogue", { seed: 1 }), "brawler", ({ turn }) => turn >= KEYS);
  return commands.map((command) => ARROWS[command.replace("move ", "")] ?? ".");
}
