import { expect, test } from "vitest";
import { scenario } from "../support/rogue.js";

const carrying = (pack, player) => scenario("#@.#", {}, { pack, player });
const onPile = (pile, pack) => scenario("#@!#", { "!": pile }, { pack }).play("move e");

test("pickup takes all that lies here, and identical items stack", () => {
  const game = onPile(["mead", "ash-spear", "mead"]);
  expect(game.frame.text).toEqual(["You see a mead flask +18 (x2) and an ash spear +2 here."]);
  expect(game.play("pickup").pack).toEqual(["1 mead x2", "2 ash-spear"]);
  expect(game.frame).toMatchObject({ turn: 2, view: { items: [] } });
});

test("the same item from a deeper level does not stack", () => {
  const game = onPile("ash-spear", ["ash-spear"]);
  game.state.level.items[0].bonus = 3;
  expect(game.play("pickup").view.inventory.map((stack) => stack.attack)).toEqual([2, 5]);
});

test("the inventory shows each kind, and other items have no use", () => {
  const game = carrying(["ash-spear", "wolfskin", "mead", "bone-comb"]).play("inventory");
  expect(game.frame.text).toEqual([
    expect.stringMatching(/^1\. \[Weapon\] ash spear/),
    expect.stringMatching(/^2\. \[Armor\] wolfskin/),
    expect.stringMatching(/^3\. \[Consumable\] mead/),
    expect.stringMatching(/^4\. bone comb: no use/),
  ]);
});

test("the inventory has no limit", () => {
  const game = onPile(Array(300).fill("ash-spear"));
  game.state.level.items.forEach((item, index) => {
    item.bonus = index;
  });
  expect(game.play("pickup").view.inventory).toHaveLength(300);
});

test("slots never shift, and a new item takes the lowest free one", () => {
  const game = scenario("#@!#", { "!": "yarrow" }, { pack: ["mead", "wolfskin", "bone-comb"] });
  expect(game.play("drop 2", "drop 1").pack).toEqual(["3 bone-comb"]);
  expect(game.play("move e", "pickup").pack).toEqual(["1 yarrow", "3 bone-comb"]);
});

test("equipping an item unequips the one in its place, and no other", () => {
  const game = carrying(["flint-knife", "wolfskin", "bronze-axe"]);
  game.play("equip 1", "equip 2", "equip 3");
  expect(game.pack).toEqual(["1 flint-knife", "2 wolfskin equipped", "3 bronze-axe equipped"]);
  expect(game.view.player).toMatchObject({ attack: 8, baseAttack: 5, defense: 2, baseDefense: 1 });
  expect(game.play("equip 3").frame).toMatchObject({ turn: 3, events: [{ type: "refused" }] });
});

test("dropping an equipped item unequips it", () => {
  const game = carrying(["bronze-axe"]).play("equip 1", "drop 1");
  expect(game.view.player.attack).toBe(5);
  expect(game.play("pickup").pack).toEqual(["1 bronze-axe"]);
});

test("drop leaves one, and a spare goes before the one in use", () => {
  const game = onPile(["bronze-axe", "bronze-axe"]).play("pickup", "equip 1", "drop 1");
  expect(game.pack).toEqual(["1 bronze-axe equipped"]);
  expect(game.view.items).toMatchObject([{ type: "bronze-axe", x: 2, y: 0 }]);
});

test("a healing item is used up, and adds hp up to the maximum", () => {
  const game = carrying(["yarrow", "honeycomb"], { hp: 5 });
  expect(game.play("use 1").view.player.hp).toBe(15);
  expect(game.play("use 2").view.player.hp).toBe(30);
  expect(game.eventsOf("use").map((event) => event.healed)).toEqual([10, 15]);
  expect(game.pack).toEqual([]);
});
