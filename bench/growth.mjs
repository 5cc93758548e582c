// What costs come to at the usual size, and at ten times it.
import fs from "node:fs";
import path from "node:path";
import { start } from "../dist/apps/library/index.js";
import { readMap } from "../dist/games/doom/content/map/read.js";
import { scratchFolder } from "../scripts/install.mjs";
import { barrow, sim } from "./child.mjs";
import { letPlay } from "./play.mjs";
import { alternate, compare, percentile, report, reportRatio, rounded } from "./rounds.mjs";

/** @import { Run } from "../dist/apps/library/index.js" */

/** Nothing lives or lies in it, so that two moments of a game differ only in what is behind them. */
const EMPTY_BARROW = `
level: { creatures: 0, items: 0, vault: 0, shrine: 0, tombs: 0, kingEvery: 0, runestoneEvery: 0 }
repopulation: { chance: 0 }
waking: { chance: 0 }`;

const LARGEST_SIDE = 2000;

export async function growth() {
  const rogue = () => start("rogue", { seed: 1, content: EMPTY_BARROW });
  const doom = () => start("doom", { seed: 1, hunters: 0 });
  for (const begin of [rogue, doom]) {
    const [late, early] = [afterTurns(begin(), 100_000), afterTurns(begin(), 10_000)];
    const label = `${late.setup.game}: turns at turn 100,000, beside turn 10,000`;
    await compare(label, pacing(late), pacing(early));
  }
  const [far, near] = [afterVisiting(rogue(), 100), afterVisiting(rogue(), 10)];
  await compare("rogue: turns with 100 levels visited, beside 10", pacing(far), pacing(near));
  await compare("rogue: clones with 100 levels visited, beside 10", cloning(far), cloning(near));
}

/**
 * The player walks in circles until this turn.
 * @param {Run} run
 * @param {number} turns
 */
function afterTurns(run, turns) {
  const steps = ["move n", "move e", "move s", "move w", "move s", "move w", "move n", "move e"];
  for (let sent = 0; run.frame.turn < turns; sent++) {
    run.send(steps[sent % steps.length] ?? "");
  }
  return run;
}

/**
 * It is back on the first level.
 * @param {Run} run
 * @param {number} levels
 */
function afterVisiting(run, levels) {
  letPlay(run, `runner:${levels}`, ({ view }) => {
    return "deepest" in view && view.deepest === levels && view.depth === 1;
  });
  return run;
}

/**
 * Gives work that walks to and fro in a copy of the run.
 * @param {Run} run
 */
function pacing(run) {
  if (run.frame.status !== "playing") {
    throw new Error("the game has ended too soon");
  }
  return () => afterTurns(run.clone(), run.frame.turn + 1000).frame.turn - run.frame.turn;
}

/** @param {Run} run */
function cloning(run) {
  return () => Number(run.clone().frame.status === "playing");
}

/**
 * Maps that are hard to read in different ways.
 * @type {Record<string, (side: number) => string>}
 */
const MAPS = {
  maze: (side) =>
    barrow(["map", "new", "--seed", "1", "--style", "maze", "--size", `${side}x${side}`]).stdout,
  "open floor": (side) => mapOf(side, () => "."),
  "sealed pockets": (side) => mapOf(side, (x, y) => ((x + y) % 2 === 0 ? "." : "#")),
  "a warning a tile": (side) => mapOf(side, () => "g"),
};

/**
 * @param {number} side
 * @param {(x: number, y: number) => string} tileAt
 */
function mapOf(side, tileAt) {
  const rows = Array.from({ length: side - 1 }, (_, y) => {
    return Array.from({ length: side }, (_, x) => tileAt(x, y)).join("");
  });
  return ["name: Large", "win: 1", "GE".padEnd(side, "."), ...rows].join("\n");
}

export async function maps() {
  const file = path.join(scratchFolder(), "map.txt");
  for (const [name, draw] of Object.entries(MAPS)) {
    const texts = [draw(LARGEST_SIDE), draw(Math.round(LARGEST_SIDE / Math.sqrt(10)))];
    const sides = texts.map((text) => () => millisecondsToRead(text));
    const [large, small] = await alternate(sides, { rounds: 5, warmUps: 1 });
    reportRatio(`${name}: reading the largest, beside a tenth of it`, "ms", large, small);

    fs.writeFileSync(file, texts[0] ?? "");
    const launches = Array.from({ length: 3 }, () => barrow(["doom", "--json", "--map", file]));
    const seconds = rounded(percentile(launches.map((each) => each.seconds)));
    const megabytes = rounded(percentile(launches.map((each) => each.megabytes)));
    report(`${name}: launch to the first frame on the largest`, `${seconds} s, ${megabytes} MB`);
  }
}

/** @param {string} text */
function millisecondsToRead(text) {
  const began = performance.now();
  if (!readMap(text).map) {
    throw new Error("the map was refused");
  }
  return performance.now() - began;
}

export function memory() {
  for (const [game, games] of Object.entries({ rogue: 200, doom: 2000, small: 1_000_000 })) {
    const peaks = [games, 10 * games].map((count) =>
      rounded(sim(game, count, "--jobs", "2").megabytes),
    );
    report(
      `sim ${game}, two jobs, ${rounded(games)} games and ten times as many`,
      `${peaks.join(" and ")} MB`,
    );
  }
}
