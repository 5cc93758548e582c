// The built command in a real terminal.
import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { start } from "../../../src/apps/library/index.js";
import { STEPS, USUAL_BINDINGS } from "../../../src/games/rogue/play/keys.js";
import { questionBefore } from "../../../src/games/rogue/play/questions.js";
import { BARROW, canRun, folderWith, TINY_MAP } from "../../support/command.js";
import { botPlayer, playOut } from "../../support/players.js";

const hasTmux = canRun("tmux", "-V");

/** Any seed is won, and no dialog opens by itself, which would drop the keys sent ahead. */
const EASY = "{ player: { hp: 1000 }, level: { tombs: 0, runestoneEvery: 0 } }";

/** Runs the command from a shell, in a tmux server of its own. */
function openWindow(args, env = "") {
  const cwd = folderWith({
    "tiny.txt": TINY_MAP,
    "easy.yaml": EASY,
    "run.sh": `echo $$ > pid; BARROW_HOME=home ${env} exec "${process.execPath}" "${BARROW}" ${args}`,
  });
  const tmux = (...words) => {
    const server = ["-u", "-f", "/dev/null", "-S", path.join(cwd, "socket")];
    return execFileSync("tmux", [...server, ...words], { cwd, encoding: "utf8" });
  };
  tmux(
    "new-session",
    "-d",
    "-x",
    "80",
    "-y",
    "24",
    "unset NO_COLOR; LC_ALL=C.UTF-8 TERM=xterm-256color sh -i",
  );
  onTestFinished(() => tmux("kill-server"));

  const pane = {
    tmux,
    press: (...keys) => tmux("send-keys", "--", ...keys),
    pid: () => Number(fs.readFileSync(path.join(cwd, "pid"), "utf8")),
    /** Of the saves that no process has locked. */
    savedTurns() {
      const folder = path.join(cwd, "home", "saves");
      const names = fs.readdirSync(folder);
      const saves = names.some((name) => name.includes(".lock-")) ? [] : names;
      return saves
        .filter((name) => name.endsWith(".json"))
        .map((name) => JSON.parse(fs.readFileSync(path.join(folder, name), "utf8")).frame.turn);
    },
    shows(text) {
      const check = () => expect(tmux("capture-pane", "-p")).toMatch(text);
      return vi.waitFor(check, { timeout: 30_000 });
    },
    async isAsFound(status) {
      await vi.waitFor(() => expect(modes()).toBe("0 1 1\n"), { timeout: 30_000 });
      pane.press('echo "status $? $(stty -g | cmp - modes && echo same)"', "Enter");
      await pane.shows(`status ${status} same`);
      await pane.shows("earlier-output");
    },
  };
  const modes = () => tmux("display", "-p", "#{alternate_on} #{cursor_flag} #{wrap_flag}");
  pane.press("stty -g > modes; echo earlier-'output'; sh run.sh", "Enter");
  return pane;
}

/** What a player of The Barrow presses for a command, with the answer to any question. */
function keysFor(command, frame) {
  const [verb, argument] = command.split(" ");
  const action = verb === "move" ? STEPS[argument] : verb;
  const key =
    { north: "Up", west: "Left", south: "S" }[action] ?? USUAL_BINDINGS.keysFor(action)[0];
  const slot = verb !== "move" && argument ? [argument, "Enter"] : [];
  return [key, ...slot, ...(questionBefore(action, frame) ? ["y"] : [])];
}

async function afterTwoTurns() {
  const pane = openWindow("doom --map tiny.txt");
  await pane.shows("Tiny");
  pane.press("Tab", "Right");
  await pane.shows("Turn 2");
  return pane;
}

describe.skipIf(!hasTmux)("in tmux", () => {
  test("the menu leads to a game, and quitting leaves the terminal as it was", async () => {
    const pane = openWindow("");
    await pane.shows("B  A  R  R  O  W");
    pane.press("Down", "Down", "Enter", "Enter");
    await pane.shows("skip to end");
    pane.press("s");
    await pane.shows(/Game Over\.|has beaten the dungeon!/);
    pane.press("q");
    await pane.isAsFound(0);
  });

  test("The Barrow is played to the library's score, in color", async () => {
    const run = start("rogue", { seed: 5, content: EASY });
    const choose = botPlayer("rogue", "diver:1");
    const presses = [];
    playOut(run, (frame) => {
      const command = choose(frame);
      presses.push(...keysFor(command, frame));
      return command;
    });
    const pane = openWindow("rogue --seed 5 --content easy.yaml");
    await pane.shows("Depth 1");
    expect(pane.tmux("capture-pane", "-p", "-e")).toContain("\x1b[38;5;");
    pane.press(...presses);
    await pane.shows(new RegExp(`You escaped![^]*Score +${run.frame.score} `));
  });

  test("the daily dungeon leaves its result on the terminal", async () => {
    const pane = openWindow("rogue --daily");
    await pane.shows(/Seed daily-\d{4}-\d\d-\d\d/);
    pane.press("q", "y");
    await pane.shows("To share");
    pane.press("q");
    await pane.isAsFound(0);
    await pane.shows(/The Barrow, daily dungeon \S+\nGave up\.\nReached depth 1/);
  });

  test("Dungeon of Doom is won with arrows and typed commands", async () => {
    const pane = openWindow("doom --map tiny.txt", "NO_COLOR=1");
    await pane.shows("Tiny");
    pane.press("Tab", "Right", "pickup", "Enter", "move east", "Enter", "QUIT", "Enter");
    await pane.shows("WIN: you left the dungeon with 1 gold.");
    expect(pane.tmux("capture-pane", "-p", "-e")).not.toMatch(/\[3[1-7]m/);
  });

  test.each([
    ["Ctrl-C", (pane) => pane.press("C-c"), 130],
    ["SIGTERM", (pane) => process.kill(pane.pid(), "SIGTERM"), 143],
    ["SIGHUP", (pane) => process.kill(pane.pid(), "SIGHUP"), 129],
  ])("%s leaves the terminal as it was, and loses nothing", async (_, interrupt, status) => {
    const pane = await afterTwoTurns();
    interrupt(pane);
    await pane.isAsFound(status);
    await pane.shows("To go on with it: barrow doom --continue");
    pane.press("sh run.sh", "Enter");
    await pane.shows("Continue a saved game?");
    pane.press("Enter");
    await pane.shows("Turn 2");
    pane.press("C-c");
    await pane.isAsFound(130);
  });

  test("nor does a closed window, and a paste is not played", async () => {
    const pane = await afterTwoTurns();
    pane.tmux("set-buffer", "look\nlook\n", ";", "paste-buffer", "-p");
    await pane.shows(/^> look$/m);
    pane.tmux("new-window", ";", "kill-window", "-t", "0");
    await vi.waitFor(() => expect(pane.savedTurns()).toEqual([2]), { timeout: 30_000 });
  });

  test("a suspended game is saved, and ends when it is killed", async () => {
    const pane = await afterTwoTurns();
    pane.press("C-z");
    await pane.isAsFound(148);
    process.kill(pane.pid(), "SIGTERM");
    process.kill(pane.pid(), "SIGCONT");
    const state = () => spawnSync("ps", ["-o", "stat=", String(pane.pid())]).stdout.toString();
    await vi.waitFor(() => expect(state()).toMatch(/^(Z|$)/), { timeout: 30_000 });
    expect(pane.savedTurns()).toEqual([2]);
  });

  test("so does Ctrl-Z, and the game comes back", async () => {
    const pane = openWindow("rogue");
    await pane.shows("Depth 1");
    pane.press("C-z");
    await pane.isAsFound(148);
    pane.tmux("resize-window", "-x", "70", "-y", "24");
    pane.press("fg", "Enter");
    await pane.shows("this window is 70 by 24");
    pane.tmux("resize-window", "-x", "80", "-y", "24");
    await pane.shows("Depth 1");
    pane.press("q");
    await pane.shows("Give up?");
  });

  test("an error is told on the ordinary screen", async () => {
    const pane = openWindow("rogue --content missing.yaml");
    await pane.shows("missing.yaml: error: there is no such file");
    await pane.isAsFound(1);
  });

  test("a resize redraws, also inside a prompt", async () => {
    const pane = openWindow("rogue");
    await pane.shows("Depth 1");
    pane.press("q");
    await pane.shows("Give up?");
    pane.tmux("resize-window", "-x", "70", "-y", "20");
    await pane.shows("this window is 70 by 20");
    pane.tmux("resize-window", "-x", "100", "-y", "30");
    await pane.shows("Give up?");
  });

  test.each([
    ["--plain", ""],
    ["", "TERM=dumb"],
  ])("line mode has a prompt: %s%s", async (flag, env) => {
    const pane = openWindow(`doom --map tiny.txt ${flag}`, env);
    await pane.shows(/^>$/m);
    pane.press("hello", "Enter");
    await pane.shows("> hello\nGold to win: 1");
    pane.press("quit", "Enter");
    await pane.shows("Say it again");
    pane.press("C-d");
    await pane.isAsFound(0);
    expect(pane.savedTurns()).toEqual([1]);
  });

  test("line mode's advice leads back to line mode", async () => {
    const pane = openWindow("doom --map tiny.txt --plain");
    await pane.shows("saved as you go");
    pane.press("hello", "Enter");
    await pane.shows("Gold to win: 1");
    pane.press("C-c");
    await pane.shows("To go on with it: barrow doom --plain --continue");
  });
});
