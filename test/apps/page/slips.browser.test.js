// One slip of a finger must not cost a game: held keys, double taps, and taps beside the mark.
import { expect, test } from "vitest";
import { start } from "../../../src/apps/library/index.js";
import { arena, dummy } from "../../support/arena.js";
import { inChromium, openPage } from "../../support/browser.js";
import { OPEN_SEED, openScenario, rogueTile, TALL_PHONE } from "../../support/rogue-page.js";

const frameOf = async (tab) => (await tab.save()).frame;

/** Three steps west, the door shows a foe. */
const AMBUSH = `
  ##############
  #.d....+..@###
  ##############`;

const foeInSight = () => arena("########\n#d...@.#\n########", { d: dummy() });

async function hold({ page }, key, repeats = 40) {
  for (let count = 0; count <= repeats; count++) {
    await page.keyboard.down(key);
    await page.waitForTimeout(20);
  }
  await page.keyboard.up(key);
}

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** The events carry their own times, so that a slow machine cannot part the two taps. */
async function doubleTap({ page }, [x, y]) {
  const session = await page.context().newCDPSession(page);
  const now = Date.now() / 1000;
  for (const step of [0, 1, 2, 3]) {
    const touch =
      step % 2
        ? { type: "touchEnd", touchPoints: [] }
        : { type: "touchStart", touchPoints: [{ x, y }] };
    await session.send("Input.dispatchTouchEvent", { ...touch, timestamp: now + step * 0.06 });
    await page.waitForTimeout(60);
  }
}

inChromium("slips", () => {
  test("a held key stops for danger, and each fresh press counts", async () => {
    const tab = await openScenario(arena(AMBUSH, { d: dummy() }));
    await hold(tab, "ArrowLeft");
    const { turn, view } = await frameOf(tab);
    expect(view.creatures).toHaveLength(1);
    expect(view.player.hp).toBe(view.player.maxHp);
    await tab.press("Escape", "Numpad5", "Numpad5");
    expect((await frameOf(tab)).turn).toBe(turn + 2);
  });

  test("a held X stays stopped by the threat that it has found", async () => {
    const tab = await openScenario(arena(AMBUSH, { d: dummy() }));
    await hold(tab, "KeyX");
    expect((await frameOf(tab)).turn).toBe(3);
  });

  test("a double tap makes one choice in Small Dungeon", async () => {
    const tab = await openPage("#/small?rules=extended&seed=2", TALL_PHONE);
    await doubleTap(tab, await middleOf(tab.page.getByRole("button", { name: "Left" })));
    await tab.sees("Strike");
    await tab.page.waitForTimeout(500);
    expect(await frameOf(tab)).toEqual(start("small", { rules: "extended", seed: 2 }).send("left"));
  });

  test("a double tap on the hero takes the stairs once", async () => {
    const tab = await openPage("#/rogue?seed=7&depth=3", TALL_PHONE);
    await doubleTap(tab, await tab.boardPoint(0, 0, rogueTile));
    expect(await frameOf(tab)).toEqual(start("rogue", { seed: 7, depth: 3 }).send("up"));
  });

  test("a replay waits behind a dialog", async () => {
    const tab = await openPage("#/rogue?seed=7&bot=diver");
    await tab.sees("Pause");
    await tab.press("Escape");
    await tab.page.getByRole("dialog").waitFor();
    const place = () => tab.page.locator(".scrub span").innerText();
    const before = await place();
    await tab.page.waitForTimeout(500);
    expect(await place()).toBe(before);
    await tab.press("Escape");
    await expect.poll(place).not.toBe(before);
  });

  test("a tap on the welcome card only puts it away", async () => {
    const tab = await openPage("#/rogue?seed=3", TALL_PHONE);
    await doubleTap(tab, await middleOf(tab.page.locator(".card")));
    await tab.page.locator(".card").waitFor({ state: "detached" });
    expect((await frameOf(tab)).turn).toBe(0);
  });

  test("after Run, a key that is no direction only cancels", async () => {
    const tab = await openPage("#/rogue?seed=3");
    await tab.press("KeyF");
    await tab.sees("Run which way?");
    await tab.press("KeyX");
    expect(await tab.page.getByText("Run which way?").count()).toBe(0);
    expect((await frameOf(tab)).turn).toBe(0);
  });

  test("after Run, a tap says which way", async () => {
    const [tapped, keyed] = [
      await openPage(`#/rogue?seed=${OPEN_SEED}`, TALL_PHONE),
      await openPage(`#/rogue?seed=${OPEN_SEED}`),
    ];
    await keyed.press("KeyF", "Numpad4");
    await tapped.click("Run");
    await tapped.page.touchscreen.tap(...(await tapped.boardPoint(-2, 1, rogueTile)));
    expect(await tapped.page.getByText("Run which way?").count()).toBe(0);
    await tapped.page.waitForTimeout(1500);
    const frame = await frameOf(tapped);
    expect([frame.turn > 0, frame]).toEqual([true, await frameOf(keyed)]);
  });

  test("a tap under In sight shows the creature", async () => {
    const tab = await openScenario(foeInSight(), TALL_PHONE);
    await tab.page.locator(".sight button").first().tap();
    await tab.page.waitForTimeout(300);
    await tab.sees("dummy", ".card.examined");
  });

  test("the mouse's card stays up as the fight goes on", async () => {
    const tab = await openScenario(foeInSight());
    await tab.page.locator(".sight button").first().hover();
    await tab.press(...new Array(5).fill("Period"));
    await tab.sees("hits you", ".scroll");
    await tab.sees("dummy", ".card.examined");
  });

  test("in the pack, the keys act on the row under the mouse", async () => {
    const tab = await openPage("#/rogue?seed=32&depth=14");
    await tab.press("KeyI");
    const row = tab.page.locator(".pack li").last();
    await row.hover();
    const name = (await row.locator("b").innerText()).toLowerCase();
    await tab.press("KeyO");
    expect((await frameOf(tab)).events).toContainEqual(
      expect.objectContaining({ type: "drop", name }),
    );
  });

  test("in Dungeon of Doom, Space looks after a click, the pad walks, and any layout types", async () => {
    const tab = await openPage("#/doom?seed=4");
    await tab.click("Send");
    await tab.press("Space", "6");
    await tab.page.getByRole("textbox", { name: "Command" }).fill("руддщ");
    await tab.press("Enter");
    const run = start("doom", { seed: 4 });
    expect(await frameOf(tab)).toEqual(
      ["look", "move e", "hello"].map((line) => run.send(line)).at(-1),
    );
  });

  test("an unbound key gets a note, until the next key", async () => {
    const tab = await openPage("#/rogue?seed=3");
    await tab.press("k");
    await tab.sees("K does nothing here.", ".toast");
    await tab.press("Period");
    await tab.page.locator(".toast p").waitFor({ state: "detached" });
  });
});
