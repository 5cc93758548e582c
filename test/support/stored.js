import fs from "node:fs";
import path from "node:path";
import { onTestFinished, vi } from "vitest";
import { start } from "../../src/apps/library/index.js";
import { FileStore } from "../../src/kit/files/file-store.js";
import { gzip } from "../../src/kit/files/gzip.js";
import { SaveFile } from "../../src/kit/files/save-file.js";
import { Recorder } from "../../src/kit/recordings/recorder.js";
import { Recording } from "../../src/kit/recordings/recording.js";
import { folderWith } from "./command.js";
import { botPlayer, playOut } from "./players.js";

/** A game of each kind, with a bot that finishes it soon. */
export const KINDS = {
  rogue: { game: "rogue", options: {}, bot: "diver:2" },
  doom: { game: "doom", options: {}, bot: "explorer" },
  "classic small": { game: "small", options: {}, bot: "random" },
  "extended small": { game: "small", options: { rules: "extended" }, bot: "tactician" },
};

/** The hero of a long game. */
export const IMMORTAL = "player: { hp: 10000, attack: 10000, defense: 10000 }";

/** An unbroken game: its commands, its frames, and its recording. */
export function wholeGame({ game, options, bot }, seed = 1, limit = undefined) {
  const run = start(game, { ...options, seed });
  const commands = playOut(run.clone(), botPlayer(game, bot, seed), limit);
  const recorder = Recorder.begin(gzip, run, { id: null, bot });
  const frames = [run.frame];
  for (const command of commands) {
    frames.push(run.send(command));
    recorder.record(command, run.frame);
  }
  return { run, commands, frames, bytes: recorder.toBytes() };
}

export const recordingOf = (bytes) => new Recording(bytes, gzip);

export const framesOf = (recording) => [...recording.steps()].map(({ frame }) => frame);

/** Frames must be the same byte for byte, which `toEqual` does not ask. */
export const asLines = (frames) => frames.map((frame) => JSON.stringify(frame));

/** An empty home folder, until the test ends. */
export function freshHome() {
  const home = folderWith();
  vi.stubEnv("BARROW_HOME", home);
  onTestFinished(() => vi.unstubAllEnvs());
  return home;
}

/** Keeps a new run, or without one resumes the file. `errors` is what the player sees now. */
export function keep(file, run, orders = {}) {
  const saveFile = file && new SaveFile(file);
  saveFile?.claim();
  const told = { errors: [] };
  const store = new FileStore(run ? { run, isSeedChosen: false } : saveFile.read(), {
    saveFile,
    isAtTerminal: true,
    onErrors: (errors) => Object.assign(told, { errors }),
    onClose: (state) => Object.assign(told, state),
    ...orders,
  });
  return Object.assign(store, { told });
}

export function send(store, commands) {
  for (const command of commands) {
    store.run.send(command);
  }
  return store;
}

export function filesIn(folder) {
  const names = fs.readdirSync(folder, { recursive: true });
  return names.filter((name) => fs.statSync(path.join(folder, name)).isFile()).sort();
}
