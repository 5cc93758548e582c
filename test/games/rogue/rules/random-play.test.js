import { expect, test } from "vitest";
import { load } from "../../../../src/apps/library/index.js";
import { chance, pick } from "../../../../src/engine/random.js";
import { HEROES } from "../../../../src/games/rogue/content/heroes.js";
import { seeds } from "../../../support/drawing.js";
import { FUZZ, randomGame } from "../../../support/random-games.js";
import { INVARIANTS } from "./invariants.js";

const TURNS = 400;
const MAYBE_REFUSED = ["move n", "move e", "up", "down", "pickup", "pray", "use 999"];
/** Games are played until all of these have happened, or they would prove little. */
const EVENTFUL = `announce kill death followed rising vault sprang split
  tomb seal graves rune recharge temper uncursed`.split(/\s+/);

/** Every other game is under all the oaths, and the heroes take turns at those. */
function termsOf(number) {
  const heroes = Object.keys(HEROES);
  return number % 2 === 0 ? { hero: heroes[(number / 2) % heroes.length], oaths: 10 } : {};
}

test("random play keeps every invariant", () => {
  const untold = new Set(EVENTFUL);
  for (let number = 1; number <= 20 * FUZZ || (untold.size > 0 && number <= 200); number++) {
    const { run, state, choose } = randomGame(number, termsOf(number));
    const { content } = run.setup;
    const idsTold = new Set(run.frame.view.creatures.map(({ id }) => id));
    while (run.frame.status === "playing" && run.frame.turn < TURNS) {
      const before = run.frame;
      const command = choose();
      const turn = { before, after: run.send(command), state, content, idsTold };
      for (const [promise, holds] of Object.entries(INVARIANTS)) {
        if (!holds(turn)) {
          const story = run.frame.text.join(" ");
          expect.fail(`game ${number}, turn ${run.frame.turn}, ${command}: ${promise}\n${story}`);
        }
      }
      for (const { type } of run.frame.events) {
        untold.delete(type);
      }
    }
  }
  expect([...untold]).toEqual([]);
});

test("a copy or a loaded save plays on identically, and refusals change nothing", () => {
  for (const number of seeds(6 * FUZZ)) {
    const { run, random, choose } = randomGame(number, termsOf(number));
    let twin = run.clone();
    while (run.frame.status === "playing" && run.frame.turn < TURNS / 2) {
      const where = `game ${number}, turn ${run.frame.turn}`;
      if (chance(random, 10)) {
        twin = chance(random, 80) ? twin.clone() : load(JSON.parse(JSON.stringify(twin.save())));
      }
      const doubtful = pick(random, MAYBE_REFUSED);
      const isOffered = run.frame.commands.includes(doubtful);
      if (!isOffered && !run.frame.view.player.conditions.stuck) {
        const { turn, events } = twin.send(doubtful);
        expect([turn, events[0].type], where).toEqual([run.frame.turn, "refused"]);
      }
      const command = choose();
      expect(JSON.stringify(twin.send(command)), where).toBe(JSON.stringify(run.send(command)));
    }
  }
});
