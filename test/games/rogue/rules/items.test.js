import { describe, expect, test } from "vitest";
import { arena } from "../../../support/arena.js";

const carrying = (pack, player) => arena("#@.#", {}, { pack, player });
const onPile = (pile, pack) => arena("#@!#", { "!": pile }, { pack }).play("move e");

test("pickup takes all that lies here, and identical items stack", () => {
  const game = onPile(["salve", "sword", "salve"]);
  expect(game.frame.text).toEqual(["You see a salve +20 (x2) and a sword +2 here."]);
  expect(game.play("pickup").pack).toEqual(["1 salve x2", "2 sword"]);
  expect(game.frame).toMatchObject({ turn: 2, view: { items: [] } });
});

test("the same item from a deeper level does not stack", () => {
  const game = onPile("sword", ["sword"]);
  game.state.level.items[0].bonus = 3;
  expect(game.play("pickup").view.inventory.map((stack) => stack.attack)).toEqual([2, 5]);
});

test("the inventory shows each kind, and other items have no use", () => {
  const game = carrying(["sword", "mail", "salve", "bead"]).play("inventory");
  expect(game.frame.text).toEqual([
    expect.stringMatching(/^1\. \[Weapon\] sword/),
    expect.stringMatching(/^2\. \[Armor\] mail/),
    expect.stringMatching(/^3\. \[Consumable\] salve/),
    expect.stringMatching(/^4\. bead\. It has no use/),
  ]);
});

test("the inventory has no limit", () => {
  const game = onPile(Array(300).fill("sword"));
  game.state.level.items.forEach((item, index) => {
    item.bonus = index;
  });
  expect(game.play("pickup").view.inventory).toHaveLength(300);
});

test("slots never shift, and a new item takes the lowest free one", () => {
  const game = arena("#@!#", { "!": "axe" }, { pack: ["salve", "mail", "bead"] });
  expect(game.play("drop 2", "drop 1").pack).toEqual(["3 bead"]);
  expect(game.play("move e", "pickup").pack).toEqual(["1 axe", "3 bead"]);
});

test("equipping an item unequips the one in its place, and no other", () => {
  const game = carrying(["sword", "mail", "axe"]);
  game.play("equip 1", "equip 2", "equip 3");
  expect(game.pack).toEqual(["1 sword", "2 mail equipped", "3 axe equipped"]);
  expect(game.view.player).toMatchObject({
    attack: 13,
    baseAttack: 10,
    defense: 4,
    baseDefense: 0,
  });
  expect(game.play("equip 3").frame).toMatchObject({ turn: 3, events: [{ type: "refused" }] });
});

test("dropping an equipped item unequips it", () => {
  const game = carrying(["axe"]).play("equip 1", "drop 1");
  expect(game.view.player.attack).toBe(10);
  expect(game.play("pickup").pack).toEqual(["1 axe"]);
});

test("drop leaves one, and a spare goes before the one in use", () => {
  const game = onPile(["axe", "axe"]).play("pickup", "equip 1", "drop 1");
  expect(game.pack).toEqual(["1 axe equipped"]);
  expect(game.view.items).toMatchObject([{ type: "axe", x: 2, y: 0 }]);
});

test("a healing item is used up, and adds hp up to the maximum", () => {
  const game = carrying(["salve", "salve"], { hp: 65 });
  expect(game.play("use 1").view.player.hp).toBe(85);
  expect(game.play("use 2").view.player.hp).toBe(100);
  expect(game.eventsOf("use").map((event) => event.healed)).toEqual([20, 15]);
  expect(game.pack).toEqual([]);
});

describe("temper", () => {
  const holding = (pack, wearing) => arena("#@!#", { "!": "sword" }, { pack, wearing });

  test("breaks up a better spare, and the gear in use keeps its slot and rule with that figure", () => {
    const game = holding(["axe"], ["reach"]);
    expect(game.frame.commands).toContain("temper 1");
    expect(game.play("temper 1").frame).toMatchObject({ turn: 1, view: { items: [{}] } });
    expect(game.view.inventory).toMatchObject([
      { slot: 2, type: "reach", attack: 3, traits: ["reach"], equipped: true },
    ]);
    expect(game.player.attack).toBe(13);
  });

  test("works on armor, and leaves the weapon alone", () => {
    const game = holding(["mail"], ["sword", "spiked"]).play("temper 1");
    expect(game.player).toMatchObject({ attack: 12, defense: 4 });
  });

  test("uses one spare of a stack, and a second adds nothing", () => {
    const game = holding(["sword"], ["reach"]).play("move e", "pickup", "temper 1", "temper 1");
    expect(game.pack).toEqual(["1 sword", "2 reach equipped"]);
    expect(game.player.attack).toBe(12);
  });

  test("raises only the one in use of a stack", () => {
    const game = holding(["axe"], ["sword"]).play("move e", "pickup", "temper 1");
    expect(game.view.inventory).toMatchObject([
      { type: "sword", attack: 3, count: 1, equipped: true },
      { type: "sword", attack: 2, count: 1, equipped: false },
    ]);
  });

  test.each([
    ["no-better", ["sword"], ["axe"]],
    ["no-better", [], ["axe"]],
    ["nothing-equipped", ["mail"], ["axe"]],
    ["not-gear", ["salve"], ["axe"]],
  ])("is refused as %s with %j and %j, and is not offered", (reason, pack, wearing) => {
    const game = holding(pack, wearing);
    const before = game.pack;
    expect(game.frame.commands).not.toContain("temper 1");
    expect(game.play("temper 1").frame).toMatchObject({ turn: 0, events: [{ reason }] });
    expect(game.pack).toEqual(before);
  });
});
