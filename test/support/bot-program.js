// A program for --bot-cmd: `node bot-program.js HABIT [LOG]`. It wins on TINY_MAP, but for its habit,
// which it shows once, in its second game. With a LOG, it starts a child and notes both process ids.
import { spawn } from "node:child_process";
import fs from "node:fs";
import readline from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";

const [habit, log] = process.argv.slice(2);
const WINNING = ["MOVE E", "PICKUP", "MOVE E", "QUIT"];
const forever = () => sleep(120_000);

async function repeat(text, stream = process.stdout) {
  for (;;) {
    await new Promise((resolve) => stream.write(text, resolve));
  }
}

const HABITS = {
  crash() {
    fs.writeSync(2, `${"early words\n".repeat(1000)}\x1b[31mlast words\n`);
    process.exit(3);
  },
  killed: () => process.kill(process.pid, "SIGKILL"),
  stall: forever,
  "stall-at-once": forever,
  flood: () => repeat("LOOK\n".repeat(100)),
  "endless-line": () => repeat("x".repeat(65_536)),
  "flood-stderr": () => repeat("x".repeat(65_536), process.stderr),
  chatter: () => process.stdout.write("thinking...\nLOOK\n"),
  loud: () => new Promise((resolve) => process.stderr.write("x".repeat(5_000_000), resolve)),
};

if (log) {
  process.on("SIGTERM", () => {});
  const child = spawn("sleep", ["120"], { stdio: "inherit" });
  child.unref();
  fs.appendFileSync(log, `${process.pid}\n${child.pid}\n`);
}
if (habit === "slow-start") {
  await sleep(2500);
}

let games = 0;
for await (const line of readline.createInterface({ input: process.stdin })) {
  const { status, turn } = JSON.parse(line);
  if (status !== "playing") {
    games++;
    if (habit === "one-game") {
      process.exit(0);
    }
    continue;
  }
  if (turn === 1 && games === (habit === "stall-at-once" ? 0 : 1)) {
    await HABITS[habit]?.();
  }
  const padding = habit === "long-line" && turn === 0 ? " ".repeat(100_000) : "";
  process.stdout.write(`${WINNING[turn]}${padding}\r\n`);
}
if (log) {
  fs.writeFileSync(`${log}.games`, String(games));
}
if (habit === "never-leave") {
  await forever();
}
