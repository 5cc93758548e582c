import { expect, test } from "vitest";
import { rogueFront } from "../../src/terminal/games/rogue/index.js";
import { scenario } from "../support/rogue.js";
import { openScreen } from "../support/screen.js";

async function onScreen(...level) {
  const game = scenario(...level);
  return { game, screen: await openScreen((terminal) => rogueFront.play(terminal, game.run)) };
}

const PACK = { pack: ["flint-knife", "bronze-axe", "mail-shirt", "mead"], player: { hp: 20 } };

test("letters in either case and arrows move", async () => {
  const { game, screen } = await onScreen("#@.....#");
  await screen.press("d", "D", "right", "A", "x", "escape");
  expect(game.frame).toMatchObject({ turn: 4, view: { player: { x: 3 } } });
});

test("remembered terrain is dim, and lit terrain is in color", async () => {
  const { screen } = await onScreen("#@............#");
  await screen.press(..."ddddddddd");
  expect(Boolean(screen.cellAt(1, 1).isDim())).toBe(true);
  expect([Boolean(screen.cellAt(5, 1).isDim()), screen.cellAt(5, 1).isFgDefault()]).toEqual([
    false,
    false,
  ]);
});

test("the status line, the messages and the creatures in sight", async () => {
  const { screen } = await onScreen("#@.r#", { r: "rat" });
  const text = await screen.press(".", "d");
  expect(text).toMatch(/^Depth 1 +HP 28\/30 .* Atk 5 +Def 1 +Lv 1 +XP 0\/10 +Seed 1/);
  expect(text).toContain("You hit the grave rat for 5. The grave rat bites you for 2.");
  expect(text).toContain("r grave rat 3/8 hunting");
});

test("a player near death is told so, and how to heal", async () => {
  const { screen } = await onScreen("#@#", {}, { pack: ["mead"], player: { hp: 7 } });
  expect(screen.text).toContain("Near death!   U heal");
  expect(await screen.press("u", "1")).not.toContain("Near death!");
});

test("an old message leaves the screen, and stays in the log", async () => {
  const { screen } = await onScreen("#@#");
  expect(await screen.press("w", "w")).toContain("A wall is in the way. (2 times)");
  expect(await screen.press(...".........")).not.toContain("A wall");
  expect(await screen.press("m")).toContain("A wall is in the way. (2 times)");
});

test("messages that do not fit point to the log", async () => {
  const pile = ["mead", "yarrow", "honeycomb", "wolfskin", "ash-spear", "bone-comb", "mail-shirt"];
  const { screen } = await onScreen("#@!#", { "!": pile });
  expect(await screen.press("d", "p")).toContain("(M for more)");
  expect(await screen.press("m")).toContain("You pick up a mead flask");
});

test("the inventory shows what each change would do", async () => {
  const { screen } = await onScreen("#@#", {}, PACK);
  const inventory = await screen.press("e", "2", "i");
  expect(inventory).toMatch(/flint knife.*\[Weapon\].*attack 8 → 6/);
  expect(inventory).toMatch(/bronze axe.*equipped/);
  expect(inventory).toMatch(/mail shirt.*\[Armor\].*defense 1 → 5/);
  expect(inventory).toMatch(/mead flask.*\[Consumable\].*hp 20 → 30/);
  expect(await screen.press("escape", "o")).toMatch(/bronze axe.*attack 8 → 5/);
});

test("Equip starts at the best upgrade, and the inventory takes each command", async () => {
  const { game, screen } = await onScreen("#@#", {}, PACK);
  await screen.press("e", "enter", "i", "u", "i", "down", "o");
  expect(game.pack).toEqual(["2 bronze-axe", "3 mail-shirt equipped"]);
});

test("a cancelled prompt, help and looking cost no turn", async () => {
  const { game, screen } = await onScreen("#@r#", { r: "rat" }, PACK);
  await screen.press("e", "escape", "u", "escape", "o", "escape", "i", "i", "l", "escape");
  expect(await screen.press("?")).toContain("equip a weapon or armor");
  await screen.press("escape");
  expect(game.frame.turn).toBe(0);
});

test("a long inventory is paged, and a slot past 9 can be typed", async () => {
  const { game, screen } = await onScreen("#@#", {}, { pack: Array(30).fill("bone-comb") });
  expect(await screen.press("o")).toContain("page 1 of 3");
  expect(await screen.press("right", "right")).toContain("30 bone comb");
  await screen.press("2", "7", "o", "2", "enter");
  const slots = game.view.inventory.map(({ slot }) => slot);
  expect([slots.length, slots.includes(27), slots.includes(2)]).toEqual([28, false, false]);
});

test.each([
  ["q", "Give up?", "lost"],
  ["<", "Leave the barrow?", "won"],
])("%s asks first", async (key, question, status) => {
  const { game, screen } = await onScreen("#@<#", {}, { player: { xp: 5 } });
  expect(await screen.press("d", key)).toContain(question);
  await screen.press("enter", key, "n");
  expect(game.frame.status).toBe("playing");
  await screen.press(key, "Y");
  expect(game.frame.status).toBe(status);
});
