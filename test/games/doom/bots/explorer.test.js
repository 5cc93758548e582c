import { describe, expect, test } from "vitest";
import { start } from "../../../../src/apps/library/index.js";
import { rowsOf, seeds, tally } from "../../../support/drawing.js";
import { botPlayer, playOut } from "../../../support/players.js";

const mapOf = (win, drawing) => [`win ${win}`, ...rowsOf(drawing)].join("\n");

/** Plays `opening`, and lets the explorer go on from there. */
function explore(options, opening = []) {
  const run = start("doom", { seed: 1, ...options });
  for (const command of opening) {
    run.send(command);
  }
  const commands = playOut(run, botPlayer("doom", "explorer"));
  return { status: run.frame.status, commands };
}

function endings(count, options, opening) {
  return tally(seeds(count).map((seed) => explore({ ...options, seed }, opening).status));
}

describe("with no hunter about", () => {
  test("it asks for the goal in the shelter of gold, and takes no more than it needs", () => {
    const { status, commands } = explore({ map: mapOf(1, "#PGGE#") });
    expect(status).toBe("won");
    expect(commands.filter((command) => command !== "LOOK")).toEqual([
      "MOVE E",
      "HELLO",
      "PICKUP",
      "MOVE E",
      "MOVE E",
      "QUIT",
    ]);
  });

  test("when no gold is needed, it goes to the exit", () => {
    const { status, commands } = explore({ map: mapOf(0, "#B#P...E....G#") });
    expect(status).toBe("won");
    expect(commands).not.toContain("PICKUP");
  });

  test.each([
    [0, "#E#"],
    [1, "#EG#"],
    [3, "#EGGG#"],
  ])("it finds the exit that it started on: win %i on %s", (win, row) => {
    expect(explore({ map: mapOf(win, row) }).status).toBe("won");
  });

  test("it is not held by gold that it can see but not reach", () => {
    const map = mapOf(
      1,
      `
      #########
      #G#P....#
      #######.#
      #B#GE...#
      #########`,
    );
    expect(explore({ map }).status).toBe("won");
  });

  test("it goes back to an exit that has long left the view's window", () => {
    const { status, commands } = explore({ map: mapOf(1, `#B#EP${".".repeat(150)}G#`) });
    expect(status).toBe("won");
    expect(tally(commands)["MOVE W"]).toBeLessThan(160);
  });
});

describe("with a hunter", () => {
  test("it wins at least 90% on the example map", () => {
    const { won, playing } = endings(200, {});
    expect(won).toBeGreaterThanOrEqual(180);
    expect(playing).toBeUndefined();
  });

  test("it mostly gets past a hunter on a ring of corridors", () => {
    const map = mapOf(
      1,
      `
      #########
      #EP.B..G#
      #.#####.#
      #.......#
      #########`,
    );
    expect(endings(20, { map }).won).toBeGreaterThan(12);
  });

  test("it does not wait forever for a hunter that can never be passed", () => {
    expect(endings(2, { map: mapOf(1, "#EP..B..G#") })).toEqual({ lost: 2 });
  });

  test("taking over, it does not step beside a hunter that the last LOOK showed", () => {
    const map = mapOf(
      1,
      `
      ########
      #......#
      #.P..BG#
      #E.....#
      ########`,
    );
    const firstCommands = seeds(30).flatMap((seed) => {
      const frame = start("doom", { seed, map }).send("LOOK");
      return frame.view.hunters.length > 0 ? [botPlayer("doom", "explorer")(frame)] : [];
    });
    expect(firstCommands.length).toBeGreaterThan(5);
    expect(firstCommands).not.toContain("MOVE E");
  });

  test("it takes over from a player who has walked on in the dark", () => {
    const opening = ["LOOK", "HELLO", "MOVE E", "MOVE E", "MOVE E", "MOVE S", "MOVE E"];
    const { won, playing } = endings(40, {}, opening);
    expect(won).toBeGreaterThan(30);
    expect(playing).toBeUndefined();
  });
});
