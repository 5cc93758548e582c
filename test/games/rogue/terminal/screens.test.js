import { expect, test, vi } from "vitest";
import { DEFAULT_SETTINGS } from "../../../../src/apps/cli/settings/print.js";
import { Bindings } from "../../../../src/games/rogue/play/keys.js";
import { rogueFrontEnd } from "../../../../src/games/rogue/terminal/index.js";
import { unstoredRun } from "../../../../src/kit/terminal/front-end.js";
import { arena, dummy } from "../../../support/arena.js";
import { scenario } from "../../../support/rogue.js";
import { openScreen } from "../../../support/screen.js";

const QUIET = { ...DEFAULT_SETTINGS, hints: false };

async function show(game, options) {
  const play = (terminal) => rogueFrontEnd.play(terminal, unstoredRun(game.run));
  return { game, screen: await openScreen(play, { settings: QUIET, ...options }) };
}

const onScreen = (...level) => show(scenario(...level));

const inArena = (drawing, legend, changes, options) => {
  return show(arena(drawing, legend, changes), options);
};

const PACK = { pack: ["flint-knife", "bronze-axe", "mail-shirt", "mead"], player: { hp: 20 } };

test("letters in either case and arrows move", async () => {
  const { game, screen } = await onScreen("#@.....#");
  await screen.press("d", "D", "right", "A", "z", "escape");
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
  const { screen } = await inArena("#<.@.c#", { c: dummy() }, { player: { xp: 7 } });
  const text = await screen.press(".", "d");
  expect(text).toMatch(/^Depth 1 +HP +90\/100 .* Atk 10 +Def 0 +Lv 1 +Stake 7 +Exit 2 +Wrath 1/);
  expect(text).toContain("Hunted: no regeneration");
  expect(text).toContain("You hit the dummy for 10. The dummy hits you for 10.");
  expect(text).toContain("d dummy 90/100 hunting, hits 10");
});

test("an announced attack is marked and told without color", async () => {
  const archer = { c: dummy(["shooting", "rooted"]) };
  const { screen } = await inArena("#######\n#@...c#", archer, {}, { color: false });
  expect(await screen.press(".")).toMatch(/DANGER +20 damage lands here. Step off its line./);
  const isMarked = (x) => Boolean(screen.cellAt(x, 2).isInverse());
  expect([isMarked(2), isMarked(6)]).toEqual([true, false]);
});

test("looking gives the rule and the odds each way", async () => {
  const { screen } = await inArena("#@.c#", { c: dummy(["holding"], { attack: 25 }) });
  const text = await screen.press("l");
  expect(text).toContain("You hit it for 10, and would need 10 blows.");
  expect(text).toContain("It hits you for 25. If you only strike, you die in 4 turns.");
  expect(text).toContain("While it is beside you, you cannot walk away.");
});

test("the forecast allows for rage, and the fight goes as it says", async () => {
  const berserker = { c: dummy(["raging"], { hp: 70, attack: 12 }) };
  const { game, screen } = await inArena("#@c#", berserker, {}, { columns: 120 });
  expect(screen.text).toMatch(/would need 7.*you die in 6/s);
  expect(await screen.press("l")).toMatch(/hits you for 24 in one turn/);
  await screen.tap("escape", ..."ddddd");
  expect(game.frame.status).toBe("playing");
  await screen.tap("d");
  expect(game.frame.status).toBe("lost");
});

test("each turn's wound has a line of its own", async () => {
  const { screen } = await inArena("#@c#", { c: dummy() });
  const text = await screen.tap(".", ".", ".");
  expect(text.match(/The dummy hits you for 10\./g)).toHaveLength(3);
});

test("a large window has a side panel", async () => {
  const { screen } = await inArena("#@.c#", { c: dummy() });
  expect(screen.text).not.toContain("In sight");
  expect(await screen.resize(120, 30)).toMatch(/In sight.*You hit 10: would need 10/s);
});

test("the stairs down say how much worse it gets", async () => {
  const content = { growth: { attack: 300, hp: 50 } };
  const { screen } = await inArena("#@>#", {}, { content });
  expect(await screen.press("d")).toMatch(/hits you for +10 +13.*blows to slay +10 +15/s);
});

test("a step onto a trap asks first", async () => {
  const { game, screen } = await inArena("#@^#");
  expect(await screen.press("d")).toContain("Step on the spike trap?");
  await screen.press("n");
  expect(game.frame.turn).toBe(0);
  await screen.press("d", "y");
  expect(game.player.hp).toBe(75);
});

test("an errand is shown step by step, and a key stops it and does nothing else", async () => {
  const { game, screen } = await inArena("#@......>#");
  expect(await screen.press("v", "a")).toContain("You stop.");
  expect(game.player.x).toBe(1 + game.frame.turn);
  expect(game.player.x).toBeLessThan(8);
  await screen.press("v");
  await vi.waitFor(() => expect(game.player.x).toBe(8), { timeout: 30_000 });
});

test("exploring stops at gear that is worth equipping, and the key is offered", async () => {
  const { game, screen } = await inArena("#@s..........#", { s: "sword" });
  await screen.press("x");
  const check = async () => expect(await screen.press()).toContain("worth equipping");
  await vi.waitFor(check, { timeout: 30_000 });
  expect([game.frame.turn, screen.text.includes("E equip")]).toEqual([2, true]);
  expect(await screen.press("e", "enter")).not.toContain("E equip");
});

test.each([
  ["azerty", ["d", "d", "q", ";"]],
  ["vi", ["l", "L", "h", "."]],
])("the %s keys walk and wait", async (preset, keys) => {
  const settings = { ...QUIET, bindings: new Bindings(preset) };
  const { game, screen } = await inArena("#@...#", {}, {}, { settings });
  await screen.press(...keys);
  expect(game.frame).toMatchObject({ turn: 4, view: { player: { x: 2 } } });
});

test("a hint is shown once, and not in the next game", async () => {
  const spider = ["#@..c#", { c: dummy(["holding"]) }, {}, { settings: DEFAULT_SETTINGS }];
  expect((await inArena(...spider)).screen.text).toContain("Walk into a creature to strike it.");
  expect((await inArena(...spider)).screen.text).not.toContain("Walk into a creature");
});

test("the ending tells of the killer, and of what was never used", async () => {
  const changes = { pack: ["salve", "bead"], player: { hp: 10, xp: 9 } };
  const game = arena("#<@c#", { c: dummy() }, changes);
  const screen = await openScreen(async (terminal) => {
    const ending = await rogueFrontEnd.play(terminal, unstoredRun(game.run));
    await terminal.ask((canvas) => ending.draw(canvas));
  });
  const text = await screen.press(".");
  expect(text).toMatch(/A dummy killed you at depth 1, 1 step from daylight/);
  expect(text).toMatch(/Never used: [^\n]*salve.*In your pack: [^\n]*bead/s);
});

test("two rounds from death is near death, whatever the share of hp", async () => {
  const { screen } = await inArena("#@c#", { c: dummy([], { attack: 30 }) });
  expect(await screen.press(".")).not.toContain("Near death!");
  expect(await screen.tap(".")).toContain("Near death!");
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
  expect(inventory).toMatch(/flint knife.*\[Weapon\].*attack 7 → 6/);
  expect(inventory).toMatch(/bronze axe.*equipped/);
  expect(inventory).toMatch(/mail shirt.*\[Armor\].*defense 1 → 5/);
  expect(inventory).toMatch(/mead flask.*\[Consumable\].*hp 20 → 36/);
  expect(await screen.press("escape", "o")).toMatch(/bronze axe.*attack 7 → 5/);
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

test("the last digit of a slot that is not there drops nothing", async () => {
  const { game, screen } = await onScreen("#@#", {}, { pack: Array(13).fill("bone-comb") });
  await screen.press("o", "1", "5");
  expect(game.frame.turn).toBe(0);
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

test("any key breaks off an errand, and does nothing else", async () => {
  const { run } = scenario("#@.......>");
  const screen = await openScreen(
    (terminal) => {
      terminal.press("v");
      terminal.press("q");
      return rogueFrontEnd.play(terminal, unstoredRun(run));
    },
    { settings: QUIET },
  );
  const text = await screen.press();
  expect(text).toContain("You stop.");
  expect(text).not.toContain("Give up?");
  expect(run.frame.turn).toBe(1);
});
