import { expect, test } from "vitest";
import { start } from "../../../../src/apps/library/index.js";
import { solve } from "../../../../src/games/rogue/frame/solving.js";
import { check, finish, startTrial, trialOf } from "../../../support/trials.js";

/** Through the library, and with no two positions taken for one. */
function canWinWithin(run, turns) {
  return (
    run.frame.status === "won" ||
    (turns > 0 &&
      run.frame.commands.some((command) => {
        const next = run.clone();
        next.send(command);
        return canWinWithin(next, turns - 1);
      }))
  );
}

test.each([
  ["a plain fight", "#@..r#", {}],
  ["a drink", "#@.T#", { hero: { hp: 9, maxHp: 40, attack: 9, items: ["mead"] } }],
  ["a rune", "#@...T#", { hero: { hp: 1, attack: 9, runes: ["lunge"] } }],
  [
    "a chase that turns on the third turn",
    "#@j...#",
    { content: { creatures: { "white-hare": { hostile: true } } } },
  ],
  [
    "a curse to be dropped",
    "#r@..<#",
    { goal: "escape", hero: { attack: 0, items: ["thralls-fetter"] } },
  ],
])("par is the fewest turns, in %s", (_, map, keys) => {
  const { solved, solution } = check(trialOf(map, keys)).verdict;
  const run = startTrial(map, keys);
  expect(solved).toBe(true);
  expect(canWinWithin(run, solution.length - 1)).toBe(false);
  expect(solution.map((command) => run.send(command)).at(-1)).toMatchObject({
    status: "won",
    turn: solution.length,
  });
});

test("a wait that changes nothing but the turn is tried, where a creature keeps a rhythm", () => {
  // It acts on even turns. The hero dies of one blow, so must come beside it on an odd one, and slay it on the next.
  const content = { creatures: { "bog-body": { sight: 1, traits: ["slow", "rooted"] } } };
  const keys = { hero: { hp: 1, attack: 999 }, content };
  expect(check(trialOf("#@..z#", keys)).verdict.solution).toEqual([
    "move e",
    "wait",
    "move e",
    "move e",
  ]);
});

test.each([
  ["a wall", "#@..#r#", {}],
  ["a stronger foe", "#@....T#", { hero: { hp: 3, attack: 1 } }],
  ["too few turns", "#@...<#", { goal: "escape", turns: 4 }],
  ["a foe with dice behind a wall", "#@..#.b.#", { legend: { b: "bat" } }],
])("it knows when %s makes a win impossible", (_, map, keys) => {
  expect(check(trialOf(map, keys)).verdict).toMatchObject({ solved: false, solution: null });
});

test("it gives up when its time or its memory runs out, and says how far it came", () => {
  const trial = trialOf(`${`${".".repeat(12)}\n`.repeat(6)}@....rr..TT.`, { hero: { hp: 999 } });
  let asked = 0;
  const late = check(trial, () => ++asked > 50).verdict;
  const full = finish(solve(start("rogue", { trial }).setup, 100_000));
  for (const verdict of [late, full]) {
    expect(verdict).toMatchObject({ solved: null, solution: null });
    expect(verdict.turns).toBeGreaterThan(2);
    expect(verdict.positions).toBeLessThan(250);
  }
});

test("a stated par that is wrong gets a warning", () => {
  const { problems } = check("goal: escape\npar: 9\nmap: |\n  ####\n  #@<#\n  ####");
  expect(problems).toMatchObject([
    { level: "warning", line: 2, message: expect.stringContaining("are 2") },
  ]);
});
