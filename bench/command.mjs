// The command, in processes of its own.
import { spawn } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { installFrom, pack } from "../scripts/install.mjs";
import { sim } from "./child.mjs";
import { peerTurns } from "./peer.mjs";
import { replays } from "./play.mjs";
import { alternate, percentile, rateOf, report, reportRatio, rounded } from "./rounds.mjs";

/** As many as `sim` plays unasked. */
const GAMES = 1000;

export async function simulation() {
  const peer = peerTurns();
  rateOf(peer);
  const [peerRates, oneJob, twoJobs] = await alternate(
    [
      () => rateOf(peer),
      () => sim("rogue", GAMES, "--jobs", "1").turns,
      () => sim("rogue", GAMES, "--jobs", "2").turns,
    ],
    { rounds: 5, warmUps: 0 },
  );
  reportRatio("sim rogue, one job, beside a rot-js turn", "turns a second", oneJob, peerRates);
  reportRatio("sim rogue, two jobs beside one", "turns a second", twoJobs, oneJob);
}

export async function launch() {
  const barrow = path.join(installFrom(pack()), "node_modules", "barrow", "dist", "cli", "main.js");
  const games = ["rogue", "doom", "small"];
  const launches = [["-e", "0"], ...games.map((game) => [barrow, game, "--json"])];
  const sides = launches.map((args) => () => millisecondsToAnswer(args));
  const [bare, ...ours] = await alternate(sides, { rounds: 31 });
  games.forEach((game, index) => {
    reportRatio(`Launch to the first frame of ${game}, beside node -e 0`, "ms", ours[index], bare);
  });
}

/**
 * Until its first output, or else its end.
 * @param {readonly string[]} args
 */
async function millisecondsToAnswer(args) {
  // These can triple the start of any Node.js program, which would flatter the ratio.
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined, NODE_OPTIONS: undefined };
  const began = performance.now();
  const child = spawn(process.execPath, args, { env, stdio: ["pipe", "pipe", "ignore"] });
  const ended = once(child, "close");
  await Promise.race([once(child.stdout, "data"), ended]);
  const milliseconds = performance.now() - began;
  child.stdin.end();
  const [status] = await ended;
  if (status !== 0) {
    throw new Error(`node ${args.join(" ")} failed`);
  }
  return milliseconds;
}

export async function games() {
  const python = (/** @type {string} */ game) => ["--bot-cmd", `python3 examples/${game}_bot.py`];
  const doomReplays = replays("doom", 200);
  /** @type {Record<string, () => number>} */
  const rates = {
    "sim small, games": () => sim("small", 1_000_000, "--jobs", "1").games,
    "sim small --rules extended, games": () => {
      return sim("small", 10_000, "--jobs", "1", "--rules", "extended").games;
    },
    "Dungeon of Doom by send, turns": () => rateOf(doomReplays),
    "sim doom, turns": () => sim("doom", 2000, "--jobs", "1").turns,
    "sim doom with a Python bot, turns": () =>
      sim("doom", 400, "--jobs", "1", ...python("doom")).turns,
    "sim rogue with a Python bot, turns": () =>
      sim("rogue", 10, "--jobs", "1", ...python("rogue")).turns,
  };
  const figures = await alternate(Object.values(rates), { rounds: 3, warmUps: 0 });
  Object.keys(rates).forEach((label, index) => {
    report(label, `${rounded(percentile(figures[index] ?? []))} a second`);
  });
}
