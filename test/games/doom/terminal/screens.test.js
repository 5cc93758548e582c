import { expect, test } from "vitest";
import { start } from "../../../../src/apps/library/index.js";
import { readMap } from "../../../../src/games/doom/content/map/read.js";
import { chooseMapOnScreen } from "../../../../src/games/doom/terminal/choose-map.js";
import { doomFrontEnd } from "../../../../src/games/doom/terminal/index.js";
import { unstoredRun } from "../../../../src/kit/terminal/front-end.js";
import { TINY_MAP } from "../../../support/command.js";
import { openScreen } from "../../../support/screen.js";

async function onScreen(map = TINY_MAP) {
  const run = start("doom", { seed: 1, map });
  return {
    run,
    screen: await openScreen((terminal) => doomFrontEnd.play(terminal, unstoredRun(run))),
  };
}

const mapPane = (text) => text.replace(/^(.{0,54}).*$/gm, "$1");

test("letters only type, so EXIT and south never walk", async () => {
  const { run, screen } = await onScreen();
  expect(await screen.press(..."EXITsouth,")).toContain("> EXITsouth,");
  expect(run.frame.turn).toBe(0);
  expect(await screen.press("enter")).toContain("INVALID");
  await screen.press(..."move x", "backspace", "e", "enter");
  expect(run.frame).toMatchObject({ turn: 2, view: { player: { x: 1, y: 0 } } });
});

test("arrows move, Tab looks and a comma picks up; the map shows only what was seen", async () => {
  const { run, screen } = await onScreen();
  expect(mapPane(screen.text)).not.toMatch(/█|G E/);
  expect(mapPane(await screen.press("tab"))).toContain("██P G E");
  expect(await screen.press("right")).toContain("You stand on gold.");
  await screen.press(",", "right");
  await screen.type("quit");
  expect(run.frame.status).toBe("won");
});

test("a QUIT that would lose asks first, and no costs no turn", async () => {
  const { run, screen } = await onScreen();
  expect(await screen.type("Quit")).toContain("You do not have enough gold");
  await screen.press("n");
  expect(run.frame.turn).toBe(0);
  await screen.type("quit");
  await screen.press("y");
  expect(run.frame.status).toBe("lost");
});

test("the question does not give away an unseen exit", async () => {
  const questions = [];
  for (const row of ["#PG.E#", "#PGE.#"]) {
    const { screen } = await onScreen(`name A\nwin 1\n######\n${row}\n######\n#B####\n######`);
    await screen.press("right", ",", "right");
    questions.push(await screen.type("quit"));
  }
  expect(questions[0]).toContain("You have not seen this tile");
  expect(questions[1]).toBe(questions[0]);
});

test("an old sighting of the bot is marked as old", async () => {
  const { screen } = await onScreen("win 1\n#PGE#\n#####\n#B###");
  expect(await screen.press("tab")).toContain("The bot is near!");
  const later = await screen.tap("enter", "enter");
  expect(later).toContain("B?");
  expect(later).toContain("Bot seen 2 turns ago.");
});

test("a map's warnings can be read", async () => {
  const { screen } = await onScreen(TINY_MAP.replace("G", "g"));
  expect(screen.text).toContain("This map has 1 warning");
  expect(await screen.press("!")).toContain('line 4, column 3: "g" is read as "G"');
});

test("the view follows the player across a wide map", async () => {
  const { screen } = await onScreen(`win 1\n#P${".".repeat(60)}GE#B`);
  expect(mapPane(await screen.press(...Array(60).fill("right"), "tab"))).toContain("P G E");
});

test("the menu of maps takes arrows, a number or a name, and explains a broken map", async () => {
  const files = { "a.txt": TINY_MAP, "b.txt": "#..#", "c.txt": TINY_MAP.replace("Tiny", "Cave") };
  const entries = Object.entries(files).map(([file, text]) => ({ file, ...readMap(text, file) }));
  const choose = async (...keys) => {
    const screen = await openScreen((terminal) => chooseMapOnScreen(entries, terminal));
    expect(await screen.type("2")).toContain("b.txt is broken: the map has no exit");
    await screen.press(...keys);
    return (await screen.result)?.file;
  };
  expect(await choose("down", "down", "enter")).toBe("c.txt");
  expect(await choose("1", "enter")).toBe("a.txt");
  expect(await choose(..."cave", "enter")).toBe("c.txt");
  expect(await choose("escape")).toBeUndefined();
});

async function afterGame(options, commands, size) {
  const run = start("doom", { seed: 1, ...options });
  for (const command of [...commands, "QUIT"]) {
    run.send(command);
  }
  const ending = doomFrontEnd.createScreen(run, []).ending();
  return openScreen(async (terminal) => {
    for (;;) {
      ending.onKey(await terminal.ask((canvas) => ending.draw(canvas)));
    }
  }, size);
}

test("the ending shows the whole map and both paths, and Tab one at a time", async () => {
  const map = "win 1\n#########\n#P..#..G#\n###..E..#\n#########\n#.B.#####";
  const screen = await afterGame({ map }, [
    "MOVE E",
    "MOVE E",
    "MOVE S",
    "MOVE E",
    ...Array(20).fill("GOLD"),
  ]);
  expect(screen.text).toMatch(/██p───┐ ██· · G ██\s+██████└─P E · · ██/);
  expect(screen.text).toMatch(/██(B b x|x b B) ██/);
  expect(await screen.press("tab")).toMatch(/p───┐.*██(B b ·|· b B) ██/s);
  expect(await screen.press("tab")).toMatch(/██p · · ██.*██(B b x|x b B) ██/s);
});

test.each([[["right", "down", "left", "up"]], [["6", "2", "4", "8"]]])(
  "%j scroll the ending to parts of a map that no frame has held",
  async (keys) => {
    const floor = ".".repeat(150);
    const rows = [`#PG${floor}.#`, ...Array(60).fill(`#..${floor}.#`), `#..${floor}E#`];
    const screen = await afterGame({ map: `win 1\n${rows.join("\n")}`, hunters: 0 }, []);
    const hold = (key) => screen.press(...Array(11).fill(key));
    expect(screen.text).toMatch(/█PG·.*Arrows scroll/s);
    expect(await hold(keys[0])).not.toMatch(/PG|·E█/);
    expect(await hold(keys[1])).toContain("·E█");
    expect(await hold(keys[2])).not.toMatch(/PG|·E█/);
    expect(await hold(keys[3])).toContain("█PG·");
  },
);

test("the lantern lights the map, and keeps its rows out of the replies", async () => {
  const run = start("doom", { seed: 1, map: TINY_MAP, lantern: true });
  const screen = await openScreen((terminal) => doomFrontEnd.play(terminal, unstoredRun(run)));
  expect(mapPane(screen.text)).toContain("██P G E");
  expect(await screen.press("right")).toContain("SUCCESSFUL");
  expect(screen.text).not.toContain("#####");
});
