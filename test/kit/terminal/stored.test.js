// Continue, Scores and replays on the full screen.
import fs from "node:fs";
import path from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { runMainMenu } from "../../../src/apps/cli/main-menu.js";
import { DEFAULT_SETTINGS } from "../../../src/apps/cli/settings/print.js";
import { start } from "../../../src/apps/library/index.js";
import { gzip } from "../../../src/kit/files/gzip.js";
import { SaveFile } from "../../../src/kit/files/save-file.js";
import { findSaves } from "../../../src/kit/files/saves.js";
import { Recorder } from "../../../src/kit/recordings/recorder.js";
import { replay } from "../../../src/kit/terminal/replay/replay.js";
import { FRONT_ENDS, openScreen } from "../../support/screen.js";
import {
  filesIn,
  freshHome,
  KINDS,
  keep,
  recordingOf,
  send,
  wholeGame,
} from "../../support/stored.js";

function leaveSaved(game, commands) {
  const store = send(keep(undefined, start(game, { seed: 1 })), commands);
  store.close();
  return store.told.savedIn?.name;
}

describe("Continue", () => {
  test("a long list reads only the saves that it shows", async () => {
    freshHome();
    const first = leaveSaved("rogue", ["wait"]);
    for (let count = 0; count < 99; count++) {
      fs.copyFileSync(first, first.replace(".json", `-${count}.json`));
    }
    const read = vi.spyOn(SaveFile.prototype, "read");
    onTestFinished(() => read.mockRestore());
    const screen = await openScreen(runMainMenu);
    const rows = (await screen.press("enter")).match(/The Barrow, depth 1, turn 1/g);
    expect(screen.text).toContain("more below");
    // The menu has read the newest too.
    expect(read).toHaveBeenCalledTimes(rows.length + 1);
  });

  test.each([
    ["The Barrow", ["1", "enter", ".", "."], ["q"]],
    ["Dungeon of Doom", ["2", "enter", "tab", "tab"], [..."quit", "enter"]],
    ["Small Dungeon", ["3", "2", "enter", "l"], ["q"]],
  ])("%s is saved and left, and comes back as it was", async (title, opening, quitting) => {
    freshHome();
    // The menu takes a fresh seed, and under some the game would end at once.
    const random = vi.spyOn(Math, "random").mockReturnValue(0.5);
    onTestFinished(() => random.mockRestore());
    // A hint is shown only once.
    const settings = { ...DEFAULT_SETTINGS, hints: false };
    const first = await openScreen(runMainMenu, { settings });
    expect(first.text).not.toContain("Continue");
    const before = await first.press(...opening);
    expect(await first.press(...quitting)).toContain("S save and leave   Y give up");
    await first.press("s");
    await first.result;

    const second = await openScreen(runMainMenu, { settings });
    expect(second.text).toMatch(new RegExp(`> C +Continue +${title}`));
    expect(await second.press("enter")).toBe(before);
    await second.press(...quitting, "y", "q");
    expect(findSaves()).toEqual([]);
  });

  test("a game that cannot be saved warns, plays on, and is not left by S", async () => {
    fs.writeFileSync(path.join(freshHome(), "saves"), "in the way");
    const screen = await openScreen(runMainMenu);
    expect(await screen.press("1", "enter", "q", "s")).toMatch(
      /cannot be saved to.*could not be saved/s,
    );
    expect(await screen.press("escape", ".")).toMatch(/Depth 1.*NOT SAVED/s);
    await screen.press("q", "y", "q");
  });

  test("a damaged save is named, and its previous copy is offered", async () => {
    const home = freshHome();
    const file = leaveSaved("doom", ["look"]);
    send(keep(file), ["look"]).close();
    fs.truncateSync(file, 100);
    const screen = await openScreen(runMainMenu);
    expect(await screen.press("c")).toContain("This save is damaged: it is cut short.");
    expect(await screen.press("enter")).toContain("Go on from the previous copy?");
    expect(await screen.press("y")).toContain("Turn 1");
    expect(filesIn(home).join()).toContain(".json.set-aside");
    await screen.press(..."quit", "enter", "y", "q");
  });

  test("of several saves, one can be deleted, after a question", async () => {
    freshHome();
    fs.utimesSync(leaveSaved("doom", ["look"]), 1, 1);
    leaveSaved("rogue", ["wait"]);
    const screen = await openScreen(runMainMenu);
    expect(screen.text).toContain("The Barrow, depth 1, turn 1, and 1 more");
    expect(await screen.press("c", "down", "d", "enter")).toContain("Dungeon of Doom");
    expect(await screen.press("d", "y")).not.toContain("Dungeon of Doom");
    expect(findSaves().map(({ file }) => path.basename(file.name))).toEqual([
      expect.stringMatching(/^rogue-/),
    ]);
  });
});

test("Scores shows each game's boards, and leads to a recording", async () => {
  freshHome();
  const { commands, run } = wholeGame(KINDS.doom);
  leaveSaved("doom", commands);
  send(keep(undefined, start("doom", { seed: "\x1b[2J", lantern: true })), ["quit"]).close();
  const screen = await openScreen(runMainMenu);
  expect(await screen.press("5")).toMatch(
    new RegExp(`> +1 +${run.frame.score} .*Won.*\\(easier options\\).*\\\\u001b`, "s"),
  );
  expect(await screen.press("enter", "s")).toContain(`Turn ${run.frame.turn} of ${run.frame.turn}`);
  expect(await screen.press("q", "tab")).toMatch(/> +\* .*Gave up/);
  expect(await screen.press("right")).toContain("No game has been finished yet");
});

describe("a replay", () => {
  const watching = (bytes) =>
    openScreen((terminal) =>
      replay(terminal, FRONT_ENDS[recordingOf(bytes).header.setup.game], recordingOf(bytes)),
    );

  test.each(Object.keys(KINDS))("of %s looks the same however a turn is reached", async (kind) => {
    const { bytes, run } = wholeGame(KINDS[kind]);
    const screen = await watching(bytes);
    const stepped = await screen.press(" ", "r", "right", "right", "enter");
    expect(stepped).toContain(`Turn 3 of ${run.frame.turn} paused`);
    expect(await screen.press("right", "left")).toBe(stepped);
    expect(await screen.press("s")).toContain(`Turn ${run.frame.turn} of`);
    expect(await screen.press("t", "3", "enter")).toBe(stepped);
    expect(stepped).not.toContain("only as text");
  });

  test("jumps to a level, and from one change of level to the next", async () => {
    const screen = await watching(wholeGame(KINDS.rogue).bytes);
    expect(await screen.press("l", "7", "enter")).toContain("never came there");
    expect(await screen.press("2", "enter")).toMatch(/^Depth 2/);
    expect(await screen.press("left")).toMatch(/^Depth 1/);
    expect(await screen.press(">", ">")).toMatch(/^Depth 1/);
    expect(await screen.press("<")).toMatch(/^Depth 2/);
    expect(await screen.press("end")).toMatch(/You escaped!.*The greatest/s);
  });

  test("of a story can be read back", async () => {
    const screen = await watching(wholeGame(KINDS["extended small"]).bytes);
    expect(await screen.press("t", "2", "0", "enter", "up")).toContain("Down reads on");
  });

  test("of a cut file says so where it stops", async () => {
    const { bytes } = wholeGame(KINDS.doom);
    const screen = await watching(bytes.subarray(0, -200));
    expect(await screen.press("s")).toMatch(/stops here.*cut short/s);
  });

  test("of frames that no screen of this version knows is shown as text", async () => {
    const run = start("rogue", { seed: 1 });
    const recorder = Recorder.begin(gzip, run, { id: null, bot: null });
    recorder.record("fly", { ...run.frame, turn: 1, view: { sky: true }, text: ["You soar."] });
    recorder.record("land", { ...run.frame, turn: 2, status: "won" });
    const screen = await watching(recorder.toBytes());
    expect(await screen.press(" ", "r", "right")).toMatch(/only as text.*> fly\nYou soar\./s);
  });
});
