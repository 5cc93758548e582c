import { describe, expect, test } from "vitest";
import { start } from "../../../../src/apps/library/index.js";
import { replies, scenario } from "../../../support/doom.js";
import { seeds } from "../../../support/drawing.js";
import { botPlayer, playOut } from "../../../support/players.js";
import { expectUniform } from "../../../support/statistics.js";

/** Where the player and the bot started, as "x,y" on the map. */
function startsOf(run) {
  const { origin, paths } = run.send("QUIT").view.reveal;
  const [bot] = paths.hunters;
  return {
    player: `${origin.x},${origin.y}`,
    bot: bot && `${origin.x + bot.x},${origin.y + bot.y}`,
  };
}

// The bot is walled up, so that it can be seen but does no harm.
const SAFE = `
  #######
  #PGG.E#
  #######
  #B#####
  #######`;

describe("commands", () => {
  test("HELLO gives the total, which does not fall, and GOLD what is owned", () => {
    const run = scenario(SAFE, { win: 2 });
    expect(replies(run, "HELLO", "GOLD")).toEqual(["Gold to win: 2", "Gold owned: 0"]);
    replies(run, "MOVE E", "PICKUP");
    expect(replies(run, "HELLO", "GOLD")).toEqual(["Gold to win: 2", "Gold owned: 1"]);
  });

  test.each([
    ["classic", ["UNSUCCESSFUL", "UNSUCCESSFUL", "SUCCESSFUL", "SUCCESSFUL", "UNSUCCESSFUL"]],
    [
      "course",
      ["FAIL", "FAIL. Gold owned: 0", "SUCCESS", "SUCCESS. Gold owned: 1", "FAIL. Gold owned: 1"],
    ],
  ])("MOVE and PICKUP in the %s wording", (wording, expected) => {
    const run = scenario(SAFE, { replies: wording });
    expect(replies(run, "MOVE N", "PICKUP", "MOVE E", "PICKUP", "PICKUP")).toEqual(expected);
  });

  test("LOOK shows 5 by 5 through walls, and all off the map is wall", () => {
    expect(replies(scenario(SAFE), "LOOK")).toEqual(["#####", "#####", "##PGG", "#####", "##B##"]);
  });

  test("the edge of a map with no border is wall", () => {
    expect(replies(scenario("PGE."), "MOVE W", "MOVE S")).toEqual(["UNSUCCESSFUL", "UNSUCCESSFUL"]);
  });

  test("gold and exits stay when walked over, and taken gold becomes floor", () => {
    const run = scenario("#PGEGE#");
    replies(run, "MOVE E", "MOVE E", "MOVE E", "PICKUP", "MOVE W");
    expect(replies(run, "LOOK")[2]).toBe(".GP.E");
    expect(replies(run, "MOVE W", "LOOK")[3]).toBe("#.PE.");
  });

  test.each(["move e", "  MoVe   E ", "MOVE east", "\uFEFFMOVE\tE\r"])(
    "%j is MOVE E",
    (command) => {
      expect(scenario(SAFE).send(command).view.player).toEqual({ x: 1, y: 0 });
    },
  );

  test.each(["", "EXIT", "MOVE", "MOVE X", "MOVE E E", "LOOK N", "east", "e"])(
    "%j is INVALID, and takes a turn",
    (command) => {
      expect(scenario(SAFE).send(command)).toMatchObject({ turn: 1, text: ["INVALID"] });
    },
  );

  test.each([
    ["on an exit with enough gold", "E PICKUP E E E", "won", 1, /^WIN.* 1 gold/],
    ["with more than enough", "E PICKUP E PICKUP E E", "won", 2, /^WIN.* 2 gold/],
    ["on an exit with too little", "E E E E", "lost", 0, /^LOSE.* 0 of the 1 gold/],
    ["away from an exit", "E PICKUP", "lost", 0, /^LOSE.*away from an exit/],
  ])("QUIT %s", (_, route, status, score, line) => {
    const run = scenario(SAFE);
    replies(run, ...route.split(" ").map((step) => (step === "E" ? "MOVE E" : step)));
    expect(run.frame).toMatchObject({ status: "playing", score: 0 });
    expect(run.send("QUIT")).toMatchObject({ status, score, text: [expect.stringMatching(line)] });
  });
});

describe("the bot", () => {
  test.each(["MOVE W", "QUIT", "", "LOOK"])("moves first, so %j is not carried out", (command) => {
    const frame = scenario("#EGPB#").send(command);
    expect(frame).toMatchObject({ turn: 1, status: "lost", text: ["LOSE: the bot caught you."] });
    expect(frame.view).toMatchObject({ player: { x: 0, y: 0 }, known: { rows: [] } });
  });

  test("catches a player who walks onto it", () => {
    const frame = scenario("#EGP.B#").send("MOVE E");
    expect(frame).toMatchObject({ status: "lost", text: ["LOSE: you walked into the bot."] });
  });

  test("never enters gold or an exit, and stays put when it has nowhere to go", () => {
    const run = scenario(`
      ##G##
      PGBE#
      #####`);
    replies(run, "MOVE E", "", "", "");
    expect(run.send("QUIT").view.reveal.paths.hunters).toEqual([{ x: 2, y: 0, steps: "" }]);
  });

  test("can enter a tile whose gold is gone", () => {
    const run = scenario("#EPGB#");
    expect(replies(run, "MOVE E", "PICKUP", "GOLD").at(-1)).toBe("LOSE: the bot caught you.");
  });

  test("always moves if it can, and picks uniformly among its floor tiles", () => {
    const map = `
      #.###P
      .B.##G
      #####E`;
    const steps = seeds(1500).map((seed) => {
      return scenario(map, { seed }).send("QUIT").view.reveal.paths.hunters[0].steps;
    });
    expectUniform(steps, ["n", "e", "w"]);
  });
});

describe("the start", () => {
  test("is uniform over the floor and exits of winnable regions, with the bot on other floor there", () => {
    const starts = seeds(4000).map((seed) => startsOf(scenario("..GE#E.G#..G#.E", { seed })));
    expectUniform(
      starts.map(({ player }) => player),
      ["0,0", "1,0", "3,0", "5,0", "6,0"],
    );
    const botsWith = (at) => starts.filter(({ player }) => player === at).map(({ bot }) => bot);
    expectUniform(botsWith("3,0"), ["0,0", "1,0"]);
    expect(new Set(botsWith("0,0"))).toEqual(new Set(["1,0"]));
    expect(new Set(botsWith("5,0"))).toEqual(new Set(["6,0"]));
    expect(new Set(botsWith("6,0"))).toEqual(new Set([undefined]));
  });

  test("is never on a map's B", () => {
    for (const seed of seeds(30)) {
      expect(startsOf(scenario("#BGE#", { seed }))).toEqual({ player: "3,0", bot: "1,0" });
    }
  });

  test("P and B fix it, and that B may be in any region", () => {
    expect(startsOf(scenario(SAFE))).toEqual({ player: "1,1", bot: "1,3" });
  });
});

describe("frames", () => {
  test("the view holds only what replies have told", () => {
    const run = scenario(SAFE);
    const nothing = { gold: 0, goldToWin: null, known: { x: 0, y: 0, rows: [] }, hunters: [] };
    expect(run.frame.text).toEqual([]);
    expect(run.send("MOVE E").view).toEqual({ ...nothing, player: { x: 1, y: 0 } });
    expect(run.send("HELLO").view.goldToWin).toBe(1);
    expect(run.send("LOOK").view).toMatchObject({
      known: { x: -1, y: -2, rows: ["#####", "#####", "#. G.", "#####", "#.###"] },
      hunters: [{ x: 0, y: 2, turn: 3 }],
    });
  });

  test("known grows with each LOOK, and loses gold that is taken", () => {
    const run = scenario(SAFE);
    replies(run, "LOOK", "MOVE E", "PICKUP");
    expect(run.frame.view.known.rows[2]).toBe("## .G");
    replies(run, "MOVE E", "MOVE E", "MOVE E", "LOOK");
    expect(run.frame.view.known.rows[2]).toBe("## .G. ##");
    expect(run.frame.view.hunters).toEqual([{ x: 0, y: 2, turn: 1 }]);
  });

  test("known is exactly what the LOOKs showed, in any game", () => {
    for (const seed of seeds(60)) {
      const run = start("doom", { seed });
      const explorer = botPlayer("doom", "explorer");
      const told = new Map();
      while (run.frame.status === "playing") {
        const { view, events, text } = run.send(explorer(run.frame));
        const mark = (x, y, tile) => told.set(`${x},${y}`, tile);
        if (events[0].type === "look") {
          eachTile({ x: view.player.x - 2, y: view.player.y - 2, rows: text }, (x, y, tile) => {
            return tile !== "P" && mark(x, y, tile.replace("B", "."));
          });
        } else if (events[0].type === "pickup") {
          mark(view.player.x, view.player.y, ".");
        }
        const shown = new Map();
        eachTile(view.known, (x, y, tile) => tile !== " " && shown.set(`${x},${y}`, tile));
        expect(Object.fromEntries(shown), `seed ${seed}`).toEqual(Object.fromEntries(told));
        expect("reveal" in view).toBe(run.frame.status !== "playing");
      }
    }
  });

  test("commands is always the same nine", () => {
    const run = scenario(SAFE);
    const nine = "HELLO,GOLD,MOVE N,MOVE E,MOVE S,MOVE W,PICKUP,LOOK,QUIT".split(",");
    expect([run.frame.commands, run.send("QUIT").commands]).toEqual([nine, nine]);
  });

  test("the last frame reveals the map and the paths", () => {
    const run = scenario(SAFE);
    replies(run, "MOVE E", "PICKUP", "MOVE N", "MOVE E");
    expect(run.send("QUIT").view.reveal).toEqual({
      x: -1,
      y: -1,
      rows: ["#######", "#..G.E#", "#######", "#.#####", "#######"],
      origin: { x: 1, y: 1 },
      hunters: [{ x: 0, y: 2 }],
      paths: { player: { x: 0, y: 0, steps: "ee" }, hunters: [{ x: 0, y: 2, steps: "" }] },
    });
  });

  test("a frame does not grow with the map", () => {
    const rows = ["PGE.", ...Array(298).fill(".".repeat(300)), "#", "B"];
    const run = scenario(rows.join("\n"));
    const route = ["MOVE S", "MOVE E", "LOOK"];
    playOut(run, ({ turn }) => route[turn % 3], 450);
    const { known } = run.frame.view;
    expect([known.x, known.y, known.rows[0].length, known.rows.length]).toEqual([110, 130, 43, 23]);
    playOut(run, ({ turn }) => (turn % 2 ? "MOVE S" : "MOVE E"), 100);
    expect(run.frame.view.known.rows).toEqual([]);
    const { reveal } = run.send("QUIT").view;
    expect([reveal.rows[0].length, reveal.rows.length]).toEqual([81, 41]);
  });
});

function eachTile({ x, y, rows }, visit) {
  rows.forEach((row, down) => {
    [...row].forEach((tile, across) => {
      visit(x + across, y + down, tile);
    });
  });
}
