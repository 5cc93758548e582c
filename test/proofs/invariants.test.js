// Bots play whole games, and the rules' invariants are checked after every command.
import { describe, expect, test } from "vitest";
import { GAMES } from "../../src/apps/library/games.js";
import { createRecipe, startRun } from "../../src/engine/run.js";
import { HEROES } from "../../src/games/rogue/content/heroes.js";
import { USUAL_MAX_TURNS, usualBot } from "../../src/kit/bots/index.js";
import { startFrom } from "../../src/kit/start.js";
import { INVARIANTS as doom } from "../games/doom/rules/invariants.js";
import { INVARIANTS as rogue } from "../games/rogue/rules/invariants.js";
import { INVARIANTS as small } from "../games/small/rules/invariants.js";
import { seeds } from "../support/drawing.js";
import { botPlayer } from "../support/players.js";
import { FUZZ } from "../support/random-games.js";

const GAMES_EACH = 50 * FUZZ;
const INVARIANTS = { rogue, doom, small };

/** Gives whether the game came to an end. */
function playChecked(recipe, bot, seed) {
  const { setup } = startFrom(recipe, String(seed));
  const { game, content, options } = setup;
  const state = GAMES[game].createState(setup);
  const run = startRun(GAMES[game], setup, state);
  const choose = botPlayer(game, bot, seed);
  const invariants = Object.entries(INVARIANTS[game]);
  const idsTold = new Set(run.frame.view.creatures?.map(({ id }) => id));
  while (run.frame.status === "playing" && run.frame.turn < USUAL_MAX_TURNS) {
    const before = run.frame;
    const command = choose(before);
    const turn = { before, after: run.send(command), state, content, options, idsTold };
    const [broken] = invariants.find(([, holds]) => !holds(turn)) ?? [];
    if (broken || before.commands.length === 0) {
      expect.fail(
        `seed ${seed}, turn ${before.turn}, ${command}: ${broken ?? "nothing is offered"}`,
      );
    }
  }
  return run.frame.status !== "playing";
}

describe.each([
  ["rogue", {}],
  ["doom", {}],
  ["doom", { mapName: "random", hunter: "tracker" }],
  ["doom", { mapName: "random", hunter: "looter", hunters: 2, lantern: true }],
  ["small", {}],
  ["small", { rules: "extended" }],
])("%s %j", { timeout: 120_000 * FUZZ }, (game, options) => {
  const recipe = createRecipe(GAMES[game], options);

  test("the default bot keeps every invariant, and ends every game", () => {
    const { name } = usualBot(recipe);
    expect(seeds(GAMES_EACH).filter((seed) => !playChecked(recipe, name, seed))).toEqual([]);
  });

  // It never quits or leaves, so it may outlast the limit.
  test("random keeps every invariant", () => {
    const ended = seeds(GAMES_EACH).filter((seed) => playChecked(recipe, "random", seed));
    expect(ended.length).toBeGreaterThan(GAMES_EACH / 2);
  });
});

describe.each(Object.keys(HEROES))(
  "the %s, under every oath",
  { timeout: 60_000 * FUZZ },
  (hero) => {
    const recipe = createRecipe(GAMES.rogue, { hero, oaths: 10 });

    test.each(["diver:8", "random"])("%s keeps every invariant, and ends a game", (bot) => {
      expect(seeds(FUZZ).filter((seed) => playChecked(recipe, bot, seed))).not.toEqual([]);
    });
  },
);
