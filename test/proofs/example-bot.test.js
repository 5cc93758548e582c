import { expect, test } from "vitest";
import { canRun, ROOT, sim } from "../support/command.js";

const hasPython = canRun("python3", "-c", "int | None");

test.runIf(hasPython)(
  "rogue_bot.py, which knows only the first release, escapes in half of its games",
  () => {
    const args = ["rogue", "--games", "100", "--bot-cmd", "python3 examples/rogue_bot.py"];
    const [result] = sim(args, { cwd: ROOT, timeout: 120_000 }).results;
    expect(result).toMatchObject({ faults: 0, unfinished: 0 });
    expect(result.winRate).toBeGreaterThanOrEqual(0.5);
  },
);
