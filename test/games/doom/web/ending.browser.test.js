// The map at the end of a game, as its canvas shows it.
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { inChromium, openPage, PHONE } from "../../../support/browser.js";

const SIDE = 120;
const row = (middle, last = ".") =>
  `${".".repeat(SIDE / 2)}${middle}${".".repeat(SIDE / 2)}${last}`;
const half = Array(SIDE / 2).fill(row("."));
const HUGE = ["win 0", ...half, row("P"), ...half, row(".", "E")].join("\n");

/** Notes the ring around the player, which is the one rectangle that is stroked. */
function watchRing() {
  const { strokeRect } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.strokeRect = function (x, y, side, height) {
    const { width: across, height: down } = this.canvas;
    if (this.canvas.isConnected) {
      const place = { x: (x + side / 2) / across, y: (y + side / 2) / down };
      window.ring = { ...place, tile: (side + this.lineWidth) / devicePixelRatio };
    }
    strokeRect.call(this, x, y, side, height);
  };
}

async function ended(device) {
  const map = gzipSync(HUGE).toString("base64url");
  const tab = await openPage(`#/doom?seed=1&hunters=0&map=${map}`, {
    before: watchRing,
    ...device,
  });
  await tab.click("QUIT");
  await tab.click("Yes");
  await tab.page.locator(".map-tools").waitFor();
  return tab;
}

/** The player's place is in shares of the board, and his tile in CSS pixels. */
const ring = (tab, figure) => expect.poll(() => tab.page.evaluate(`window.ring?.${figure}`));

inChromium("the ending's map", () => {
  test("opens on the player, and keys scroll and zoom it, also in a replay", async () => {
    const tab = await ended({ viewport: { width: 900, height: 600 } });
    await ring(tab, "x").toBeCloseTo(0.5, 1);
    await tab.press("ArrowRight", "2");
    await ring(tab, "x").toBeLessThan(0.35);
    await ring(tab, "y").toBeLessThan(0.35);
    await tab.press("4", "ArrowUp", "-");
    await ring(tab, "tile").toBe(16);
    await ring(tab, "x").toBeCloseTo(0.5, 1);
    await ring(tab, "y").toBeCloseTo(0.5, 1);

    await tab.click("Play it back");
    await tab.sees("Turn 1 of 1", "body");
    await ring(tab, "tile").toBe(24);
    await tab.press("ArrowLeft");
    await ring(tab, "x").toBeGreaterThan(0.65);
    await tab.press("PageUp");
    await tab.sees("Turn 0 of 1", ".transport");
  });

  test("on a phone its tiles can be read, and a finger moves it", async () => {
    const tab = await ended(PHONE);
    await ring(tab, "tile").toBe(24);
    await ring(tab, "x").toBeCloseTo(0.5, 1);
    const box = await tab.page.locator("canvas").boundingBox();
    expect(box.height).toBeGreaterThan(10 * 24);

    const fingers = await tab.page.context().newCDPSession(tab.page);
    const touch = (type, ...shares) => {
      const touchPoints = shares.map((share) => ({ x: share * box.width, y: box.y + 100 }));
      return fingers.send("Input.dispatchTouchEvent", { type, touchPoints });
    };
    await touch("touchStart", 0.5);
    await touch("touchMove", 0.8);
    await touch("touchEnd");
    await ring(tab, "x").toBeCloseTo(0.8, 1);
    await touch("touchStart", 0.4, 0.6);
    await touch("touchMove", 0.3, 0.7);
    await touch("touchEnd");
    await ring(tab, "tile").toBeGreaterThan(40);
  });
});
