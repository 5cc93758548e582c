// kill -9 of the real process, at random moments.
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import readline from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { expect, test } from "vitest";
import { load, start } from "../../src/apps/library/index.js";
import { readRecording } from "../../src/kit/files/recordings.js";
import { readScores } from "../../src/kit/files/scores.js";
import { barrow, folderWith, spawnBarrow } from "../support/command.js";
import { asLines, framesOf, freshHome, KINDS, wholeGame } from "../support/stored.js";

const KILLS = 100;
const LONGEST_LIFE = 1200;

/** `pause` between commands is such that a game takes several kills. */
const LANES = [
  { ...KINDS.rogue, bot: "diver:5", pause: 1, flags: [] },
  { ...KINDS.doom, pause: 25, flags: [] },
  { ...KINDS["extended small"], pause: 25, flags: ["--rules", "extended"] },
];

test(`after each of ${KILLS} kills the save opens, and the game goes on as an unbroken one`, async () => {
  freshHome();
  const lives = fc.sample(fc.noBias(fc.nat(LONGEST_LIFE)), { seed: 1, numRuns: KILLS });
  const tally = { kills: 0, games: 0, longestLoss: 0 };
  await Promise.all(
    LANES.map(async (lane) => {
      for (let seed = 1; lives.length > 0; seed++) {
        await playThroughKills(lane, seed, lives, tally);
      }
    }),
  );
  expect(tally.kills).toBe(KILLS);
  expect(readScores().scores).toHaveLength(tally.games);
  console.log(tally);
}, 900_000);

async function playThroughKills(lane, seed, lives, tally) {
  const { commands, frames } = wholeGame(lane, seed);
  const truth = asLines(frames);
  const [save, record] = ["save", "record"].map((name) => path.join(folderWith(), name));
  const files = ["--save", save, "--record", record];
  const args = [lane.game, "--json", "--seed", String(seed), ...lane.flags, ...files];
  const unbroken = start(lane.game, { ...lane.options, seed });
  let done = 0;
  let isOver = false;

  while (!isOver && lives.length > 0) {
    const life = lives.pop();
    const { seenAt, killedAt } = await playFor(life, args, lane, { commands, truth, done });
    if (killedAt === undefined) {
      lives.push(life);
    } else {
      tally.kills++;
    }
    isOver = !fs.existsSync(save);
    if (!isOver) {
      const saved = JSON.parse(fs.readFileSync(save, "utf8"));
      // The header and the first frame are entries too.
      for (; done < saved.notes.bookmark.entries - 2; done++) {
        unbroken.send(commands[done]);
      }
      expect(load(saved).save()).toEqual(unbroken.save());
      const loss = Math.round(killedAt - (seenAt.get(done + 1) ?? killedAt));
      tally.longestLoss = Math.max(tally.longestLoss, loss);
    }
  }
  if (!isOver) {
    expect(barrow(args, `${commands.slice(done).join("\n")}\n`).status).toBe(0);
  }
  tally.games++;
  expect(asLines(framesOf(readRecording(record)))).toEqual(truth);
}

/** From its first frame on. `killedAt` is missing if the game ended first. */
async function playFor(life, args, { pause }, { commands, truth, done }) {
  const { child, ended } = spawnBarrow(args);
  const seenAt = new Map();
  let killedAt;
  let timer;
  let step = done;
  const exited = once(child, "exit");
  for await (const line of readline.createInterface({ input: child.stdout })) {
    timer ??= setTimeout(() => {
      killedAt = performance.now();
      child.kill("SIGKILL");
    }, life);
    // A kill can cut the last line short.
    expect(killedAt === undefined ? truth[step] : truth[step].slice(0, line.length)).toBe(line);
    seenAt.set(step, performance.now());
    await sleep(pause);
    child.stdin.write(`${commands[step++]}\n`);
  }
  clearTimeout(timer);
  const [, signal] = await exited;
  expect((await ended).stderr).toBe("");
  return { seenAt, killedAt: signal === "SIGKILL" ? killedAt : undefined };
}
