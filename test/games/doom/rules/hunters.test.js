import { describe, expect, test } from "vitest";
import { start } from "../../../../src/apps/library/index.js";
import { replies, scenario } from "../../../support/doom.js";
import { rowsOf, seeds } from "../../../support/drawing.js";
import { playOut } from "../../../support/players.js";

const standStill = (run, turns) => playOut(run, () => "GOLD", turns);
const revealOf = (run) => run.send("QUIT").view.reveal;
const stepsOf = (run) => revealOf(run).paths.hunters[0].steps;

describe("the tracker", () => {
  const hunter = "tracker";

  test("spends a turn on a LOOK, and then walks to where it saw the player", () => {
    const run = scenario("#GEP.B#", { hunter });
    expect(replies(run, "GOLD", "GOLD", "GOLD")).toEqual([
      "Gold owned: 0",
      "Gold owned: 0",
      "LOSE: the tracker caught you.",
    ]);
  });

  test("goes by its last LOOK, so it cannot keep up with a player who runs", () => {
    const run = scenario(`#GE${".".repeat(20)}P.B#`, { hunter });
    playOut(run, () => "MOVE W", 20);
    expect(run.frame.status).toBe("playing");
    expect(stepsOf(run).length).toBeLessThan(15);
  });

  test("walks over gold and exits, and leaves the gold", () => {
    const run = scenario("#PGE.B#", { hunter });
    standStill(run, 20);
    expect(run.frame.events).toEqual([{ type: "caught", mover: "hunter" }]);
    expect(run.frame.view.reveal.rows).toEqual(["#.GE..#"]);
  });

  test("finds the way round a wall through which it has seen the player", () => {
    const map = `
      ############
      #P........G#
      ##########.#
      #B........E#
      ############`;
    for (const seed of seeds(5)) {
      const run = scenario(map, { hunter, seed });
      standStill(run, 60);
      expect(run.frame.status).toBe("lost");
    }
  });

  test("sweeps the whole map, so no player can hide by standing still", () => {
    for (const seed of seeds(10)) {
      const run = start("doom", { seed, hunter, mapName: "cellars" });
      standStill(run, 400);
      expect(run.frame.status, `seed ${seed}`).toBe("lost");
    }
  });

  test("behaves the same wherever an unseen player stands", () => {
    const rows = start("doom", { mapName: "pillars" }).setup.content.rows;
    const spots = rows.flatMap((row, y) => {
      return [...row].flatMap((tile, x) => (tile === "." && x + y > 2 ? [{ x, y }] : []));
    });
    const stepsWith = ({ x, y }, seed, turns) => {
      const drawn = rows.map((row) => [...row]);
      drawn[1][1] = "B";
      drawn[y][x] = "P";
      const run = scenario(drawn.map((row) => row.join("")).join("\n"), { hunter, seed });
      standStill(run, turns);
      return stepsOf(run);
    };
    /** Whether any tile of the walk is within a LOOK of the spot. */
    const passes = (steps, spot) => {
      return [...steps, ""].some((_, index) => {
        const count = (way) => steps.slice(0, index).split(way).length - 1;
        const gaps = [1 + count("e") - count("w") - spot.x, 1 + count("s") - count("n") - spot.y];
        return gaps.every((gap) => Math.abs(gap) <= 2);
      });
    };
    for (const seed of seeds(3)) {
      const usual = stepsWith(spots.at(-1), seed, 20);
      expect(passes(usual, spots.at(-1))).toBe(false);
      const unseen = spots.filter((spot) => !passes(usual, spot));
      expect(unseen.length).toBeGreaterThan(30);
      expect(new Set(unseen.map((spot) => stepsWith(spot, seed, 20)))).toEqual(new Set([usual]));
      expect(stepsWith({ x: 2, y: 1 }, seed, 20)).not.toBe(usual);
    }
  });

  test("hides the tile that it stands on from the player's LOOK", () => {
    const run = scenario("#PGE#\n#####\n#GB##", { hunter, seed: 1 });
    expect(run.send("LOOK").view.known.rows[4]).toBe("##G #");
  });
});

describe("the looter", () => {
  const hunter = "looter";

  test("spends turns on HELLO, LOOK, PICKUP and QUIT, rests every third, and wins by leaving", () => {
    const run = scenario("#PGE#\n#####\n#BGE#", { hunter });
    // HELLO, LOOK, a rest; a step, PICKUP, a rest; a step, and QUIT.
    standStill(run, 20);
    expect(run.frame).toMatchObject({ turn: 8, status: "lost", events: [{ type: "outrun" }] });
    expect(run.frame.text).toEqual(["LOSE: the looter left the dungeon before you."]);
  });

  test("never moves on a third turn", () => {
    const run = start("doom", { seed: 2, hunter, mapName: "catacombs" });
    const moves = [];
    let walked = 0;
    for (let turn = 1; turn <= 60; turn++) {
      const { length } = stepsOf(run.clone());
      moves.push(...(length > walked ? [turn % 3] : []));
      walked = length;
      run.send("GOLD");
    }
    expect(new Set(moves)).toEqual(new Set([1, 2]));
  });

  test("the player wins by leaving first", () => {
    const run = scenario("#PGE#\n#####\n#BGE#", { hunter });
    expect(replies(run, "MOVE E", "PICKUP", "MOVE E", "QUIT").at(-1)).toMatch(/^WIN/);
  });

  test("the player loses as soon as the gold that is left is too little", () => {
    const run = scenario("#PGE.....GGB#", { hunter, win: 2 });
    standStill(run, 20);
    expect(run.frame.text).toEqual(["LOSE: the looter has left you too little gold to win."]);
    expect(run.frame.view.reveal.rows).toEqual(["#.GE........#"]);
  });

  test("gold that the player holds counts toward what is left", () => {
    const run = scenario("#PG........E.GB#", { hunter });
    replies(run, "MOVE E", "PICKUP");
    standStill(run, 30);
    expect(run.frame.events).toEqual([{ type: "outrun" }]);
  });

  test("to touch it is to lose", () => {
    const run = scenario("#GEPB#", { hunter });
    expect(replies(run, "MOVE E")).toEqual(["LOSE: you walked into the looter."]);
  });

  test("gold that it took stays on the player's chart until a LOOK or a PICKUP tells otherwise", () => {
    const run = scenario("#GGEP.GB.G.....E#", { hunter, win: 2 });
    run.send("LOOK");
    standStill(run, 7);
    expect(run.frame.view.known.rows[2]).toBe("GE .G");
    expect(replies(run, "MOVE E", "MOVE E", "PICKUP").at(-1)).toBe("UNSUCCESSFUL");
    expect(run.frame.view.known.rows[2]).toBe("GE ..");
  });
});

describe("the number of hunters", () => {
  const startsWith = (options) => revealOf(start("doom", { seed: 5, ...options })).paths.hunters;

  test("is as asked, each on a tile of its own, and the first where the classic bot would be", () => {
    const hunters = startsWith({ hunters: 30, hunter: "tracker" });
    expect(new Set(hunters.map(({ x, y }) => `${x},${y}`)).size).toBe(30);
    expect({ ...hunters[0], steps: "" }).toEqual({ ...startsWith({})[0], steps: "" });
  });

  test("is 0 if asked, even on a map with a B, and fewer where there is no room", () => {
    expect(startsWith({ map: "#PGE.B#", hunters: 0 })).toEqual([]);
    expect(startsWith({ map: "#PGE.B#", hunters: 9 })).toHaveLength(2);
  });

  test("sightings are those of the LOOKs, and never outnumber the hunters", () => {
    let most = 0;
    for (const seed of seeds(20)) {
      const run = start("doom", { seed, hunters: 3, lantern: true, mapName: "lesson" });
      playOut(
        run,
        ({ view, turn, text }) => {
          const shown = text.slice(-5).join("").split("B").length - 1;
          expect(view.hunters.filter((seen) => seen.turn === turn)).toHaveLength(shown);
          most = Math.max(most, view.hunters.length);
          return "GOLD";
        },
        100,
      );
    }
    expect(most).toBe(3);
  });
});

describe("the lantern", () => {
  test("gives a free LOOK at the start and after each reply but LOOK's and the last", () => {
    const run = scenario("#PG.E#", { lantern: true, hunters: 0 });
    const around = (row) => rowsOf(`#####\n#####\n${row}\n#####\n#####`);
    expect(run.frame).toMatchObject({ turn: 0, text: around("##PG.") });
    expect(run.send("MOVE E")).toMatchObject({ turn: 1, text: ["SUCCESSFUL", ...around("#.P.E")] });
    expect(run.frame.view.known.rows[2]).toBe("##.G.E");
    expect(replies(run, "LOOK")).toEqual(around("#.P.E"));
    expect(replies(run, "QUIT")).toHaveLength(1);
  });

  test("and the hunters are named in the view, unless the rules are the classic ones", () => {
    const rulesWith = (options) => start("doom", options).frame.view.rules;
    expect(rulesWith({ lantern: true })).toEqual({ hunter: "zombie", hunters: 1, lantern: true });
    expect(rulesWith({ hunter: "zombie", hunters: 1, lantern: false })).toBeUndefined();
  });
});
