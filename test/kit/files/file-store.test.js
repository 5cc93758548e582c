import fs from "node:fs";
import path from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { load, start } from "../../../src/apps/library/index.js";
import { readRecording } from "../../../src/kit/files/recordings.js";
import { SaveFile } from "../../../src/kit/files/save-file.js";
import { findSaves } from "../../../src/kit/files/saves.js";
import { readScores } from "../../../src/kit/files/scores.js";
import { verify } from "../../../src/kit/recordings/verify.js";
import { folderWith } from "../../support/command.js";
import {
  asLines,
  filesIn,
  framesOf,
  freshHome,
  KINDS,
  keep,
  send,
  wholeGame,
} from "../../support/stored.js";

afterEach(() => vi.restoreAllMocks());

const { commands, frames } = wholeGame(KINDS.doom);
const newRun = () => start("doom", { seed: 1 });
const turnIn = (file) => load(JSON.parse(fs.readFileSync(file, "utf8"))).frame.turn;

function expectOneWholeGame() {
  const { scores, warnings } = readScores();
  expect([scores.length, warnings]).toEqual([1, []]);
  expect(asLines(framesOf(readRecording(scores[0].recording)))).toEqual(asLines(frames));
}

/** Makes writes fail, as a full disk does: after a part has been written. Gives the way to mend it. */
function fillDisk(isHit = () => true) {
  const { writeFileSync, openSync } = fs;
  const files = new Map();
  vi.spyOn(fs, "openSync").mockImplementation((file, ...rest) => {
    const descriptor = openSync(file, ...rest);
    files.set(descriptor, file);
    return descriptor;
  });
  vi.spyOn(fs, "writeFileSync").mockImplementation((file, data, options) => {
    if (!isHit(files.get(file) ?? file)) {
      return writeFileSync(file, data, options);
    }
    writeFileSync(file, data.slice(0, 30), options);
    throw Object.assign(new Error("no space"), { code: "ENOSPC" });
  });
  return () => vi.restoreAllMocks();
}

test("a game is saved by itself from its first command on, and not before", async () => {
  const home = freshHome();
  keep(undefined, newRun()).close();
  expect(filesIn(home)).toEqual([]);

  const store = keep(undefined, newRun());
  for (const turn of [1, 2]) {
    store.run.send("look");
    await vi.waitFor(() => expect(turnIn(findSaves()[0].file.name)).toBe(turn), 30_000);
  }
  store.close();
});

test("cut off before any step of any write, the game goes on unbroken, and counts once", () => {
  const home = freshHome();
  const remains = [];
  let isCopying = false;
  for (const name of ["writeFileSync", "renameSync", "linkSync", "rmSync"]) {
    const real = fs[name];
    vi.spyOn(fs, name).mockImplementation((...args) => {
      if (!isCopying) {
        isCopying = true;
        const files = filesIn(home).filter((file) => !file.includes(".lock-"));
        remains.push(files.map((file) => [file, fs.readFileSync(path.join(home, file))]));
        isCopying = false;
      }
      return real(...args);
    });
  }
  const store = keep(path.join(home, "game"), newRun());
  remains.length = 0;
  send(store, commands.slice(0, 10)).saveNow();
  send(store, commands.slice(10)).close();
  vi.restoreAllMocks();

  expect(remains.length).toBeGreaterThan(20);
  for (const files of remains) {
    const copy = folderWith(Object.fromEntries(files));
    vi.stubEnv("BARROW_HOME", copy);
    if (fs.existsSync(path.join(copy, "game"))) {
      const resumed = keep(path.join(copy, "game"));
      send(resumed, commands.slice(resumed.run.frame.turn)).close();
      expect(filesIn(copy).filter((file) => file.startsWith("game"))).toEqual([]);
    }
    expectOneWholeGame();
  }
});

describe("on a full disk", () => {
  test("the last good save stays, play goes on, and nothing is lost once there is room", () => {
    const file = path.join(freshHome(), "game");
    const store = send(keep(file, newRun()), commands.slice(0, 5));
    store.saveNow();
    const mend = fillDisk();
    expect(send(store, commands.slice(5, 10)).saveNow()).toBe(false);
    expect(store.told.errors).toContain(`The game cannot be saved to ${file}: the disk is full.`);
    expect(turnIn(file)).toBe(5);

    mend();
    expect(send(store, commands.slice(10, 12)).saveNow()).toBe(true);
    expect(store.told.errors).toEqual([]);
    store.close();
    send(keep(file), commands.slice(12)).close();
    expectOneWholeGame();
  });

  test("an end that fits nowhere is not scored, so the last good save still counts once", () => {
    const file = path.join(freshHome(), "game");
    const store = keep(file, newRun());
    const mend = fillDisk((written) => !written.includes(`${path.sep}scores${path.sep}`));
    send(store, commands).close();
    expect([store.told.isLost, turnIn(file), readScores().scores]).toEqual([true, 0, []]);

    mend();
    send(keep(file), commands).close();
    expectOneWholeGame();
  });

  test("room that is made while the ending is on the screen is enough", () => {
    freshHome();
    const mend = fillDisk();
    const store = send(keep(undefined, newRun()), commands);
    mend();
    store.close();
    expect(store.told).toMatchObject({ isLost: false, savedIn: undefined, errors: [] });
    expectOneWholeGame();
  });

  test.each(["scores", "recordings"])("a save outlives its game until %s has room", (folder) => {
    const file = path.join(freshHome(), "game");
    const mend = fillDisk((written) => written.includes(`${path.sep}${folder}${path.sep}`));
    send(keep(file, newRun()), commands).close();
    expect(turnIn(file)).toBe(commands.length);

    mend();
    keep(file).close();
    expect(fs.existsSync(file)).toBe(false);
    expectOneWholeGame();
  });
});

test("if the rules throw, the half-changed state is not saved", () => {
  const file = path.join(freshHome(), "game");
  const run = newRun();
  const store = send(keep(file, run), ["look"]);
  store.saveNow();
  const realSend = run.send.bind(run);
  run.send = (command) => {
    realSend(command);
    throw new Error("a bug");
  };
  expect(() => store.run.send("look")).toThrow("a bug");
  store.close();
  expect(turnIn(file)).toBe(1);
});

describe("the recording of a resumed game", () => {
  function leftAt(turn, file) {
    const store = keep(file, fs.existsSync(file) ? undefined : newRun());
    send(store, commands.slice(store.run.frame.turn, turn)).close();
    return fs.existsSync(file) && fs.readFileSync(file);
  }

  async function finish(file) {
    leftAt(commands.length, file);
    return verify(readRecording(readScores().scores[0].recording));
  }

  test("drops what came after an older copy of the save", async () => {
    const file = path.join(freshHome(), "game");
    const older = leftAt(5, file);
    send(keep(file), ["hello", "hello", "hello"]).close();
    fs.writeFileSync(file, older);
    await finish(file);
    expectOneWholeGame();
  });

  test("does not take the past of a copy that went another way", async () => {
    const file = path.join(freshHome(), "game");
    const [older, newer] = [leftAt(5, file), leftAt(8, file)];
    fs.writeFileSync(file, older);
    send(keep(file), Array(5).fill("hello")).close();
    fs.writeFileSync(file, newer);
    expect(await finish(file)).toMatchObject({ result: "same", gaps: [8] });
  });

  test.each([
    ["lost", (file) => fs.rmSync(file), 0],
    ["cut short", (file) => fs.truncateSync(file, fs.statSync(file).size - 30), 6],
  ])("goes on from the save when its start is %s", async (_, spoil, leastKept) => {
    const file = path.join(freshHome(), "game");
    leftAt(5, file);
    leftAt(20, file);
    spoil(`${file}.recording-so-far`);
    const verdict = await finish(file);
    expect(verdict).toMatchObject({ result: "same", gaps: [20], status: frames.at(-1).status });
    expect(verdict.frames).toBeGreaterThanOrEqual(frames.length - 20 + leastKept);
  });

  test("goes on in the file that was asked for, unless another has taken its place", () => {
    const home = freshHome();
    const [file, recordFile] = [path.join(home, "game"), path.join(home, "mine.rec")];
    keep(file, newRun(), { recordFile }).close();
    leftAt(5, file);
    expect(framesOf(readRecording(recordFile))).toHaveLength(6);
    fs.writeFileSync(recordFile, "my diary");
    leftAt(commands.length, file);
    expect(fs.readFileSync(recordFile, "utf8")).toBe("my diary");
  });
});

test("two games that end at the same moment both count", () => {
  freshHome();
  vi.spyOn(Date.prototype, "toISOString").mockReturnValue("2026-01-01T00:00:00.000Z");
  for (const store of [keep(undefined, newRun()), keep(undefined, newRun())]) {
    send(store, commands).close();
  }
  expect(readScores().scores).toHaveLength(2);
});

test("a bot that takes over for a while marks the game for good", () => {
  const file = path.join(freshHome(), "game");
  keep(file, newRun()).close();
  send(keep(file, undefined, { bot: "explorer" }), commands.slice(0, 3)).close();
  send(keep(file), commands.slice(3)).close();
  expect(readScores().scores[0]).toMatchObject({ marks: ["bot"], bots: ["explorer"] });
});

test("a save is written through a link, and is locked under both names", () => {
  const home = freshHome();
  const [file, link] = [path.join(home, "game"), path.join(home, "link")];
  keep(file, newRun()).close();
  fs.symlinkSync(file, link);
  const store = send(keep(link), ["look"]);
  expect(new SaveFile(file).isInUse).toBe(true);
  store.close();
  expect([turnIn(file), fs.lstatSync(link).isSymbolicLink()]).toEqual([1, true]);
});
