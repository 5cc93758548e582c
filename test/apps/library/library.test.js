import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { GAMES } from "../../../src/apps/library/games.js";
import * as library from "../../../src/apps/library/index.js";
import { seeds } from "../../support/drawing.js";
import { throughJson } from "../../support/json.js";
import { botPlayer, playOut } from "../../support/players.js";

const { BarrowError, load, start } = library;

const PLAYERS = {
  rogue: () => botPlayer("rogue", "diver:3"),
  doom: () => botPlayer("doom", "explorer"),
  small: () => () => "next",
};

function errorOf(attempt) {
  try {
    attempt();
  } catch (error) {
    expect(error).toBeInstanceOf(BarrowError);
    expect(error.problems).not.toEqual([]);
    return error;
  }
  return expect.fail("nothing was thrown");
}

function unfrozenParts(value, path = "") {
  if (typeof value !== "object" || value === null) {
    return [];
  }
  const within = Object.entries(value).flatMap(([key, part]) =>
    unfrozenParts(part, `${path}.${key}`),
  );
  return Object.isFrozen(value) ? within : [path, ...within];
}

test("the library exports little", () => {
  expect(Object.keys(library).sort()).toEqual(["BarrowError", "load", "start"]);
});

describe.each(Object.keys(PLAYERS))("%s", (game) => {
  const createPlayer = PLAYERS[game];

  test("the first frame has the protocol's fields", () => {
    const run = start(game, { seed: 7 });
    expect(run.setup).toMatchObject({ game, seed: "7", rulesVersion: GAMES[game].rulesVersion });
    expect(run.frame).toEqual({
      protocol: 1,
      game,
      turn: 0,
      status: "playing",
      score: 0,
      text: expect.any(Array),
      events: expect.any(Array),
      view: expect.any(Object),
      commands: expect.any(Array),
    });
  });

  test("without a seed there is a fresh one, which plays the same game again", () => {
    const run = start(game);
    expect(start(game).setup.seed).not.toBe(run.setup.seed);
    expect(start(game, { ...run.setup.options, seed: run.setup.seed }).frame).toEqual(run.frame);
  });

  test("the same seed and commands give the same frames, whatever other runs do", () => {
    const [first, second, other] = [7, "7", 8].map((seed) => start(game, { seed }));
    const player = createPlayer();
    while (first.frame.status === "playing") {
      const command = player(first.frame);
      other.send(command);
      expect(JSON.stringify(second.send(command))).toBe(JSON.stringify(first.send(command)));
    }
  });

  test("frames are frozen plain JSON, and never change", () => {
    const run = start(game, { seed: 2 });
    const player = createPlayer();
    const frames = [run.frame];
    const copies = [throughJson(run.frame)];
    while (run.frame.status === "playing" && frames.length < 300) {
      frames.push(run.send(player(run.frame)));
      copies.push(throughJson(run.frame));
    }
    frames.push(run.send("quit"));
    expect(frames).toStrictEqual([...copies, throughJson(run.frame)]);
    expect([run.setup, ...frames].flatMap((value) => unfrozenParts(value))).toEqual([]);
  });

  test("a clone, and a run saved and loaded, go on exactly as the original", () => {
    for (const seed of seeds(game === "rogue" ? 2 : 40)) {
      const run = start(game, { seed });
      const player = createPlayer();
      let copies = [];
      for (let step = 0; run.frame.status === "playing" && step < 1200; step++) {
        if (step % (game === "rogue" ? 23 : 3) === 0) {
          // Copies of copies too, and one that strays, to show that it drags no other along.
          playOut(run.clone(), ({ commands }) => commands.at(step % commands.length), 5);
          const older = copies[1] ?? run;
          copies = [run.clone(), load(throughJson(older.save())), older.clone()];
          expect(copies[1].setup).toEqual(run.setup);
          expect(JSON.stringify(copies[1].frame)).toBe(JSON.stringify(run.frame));
        }
        const { commands } = run.frame;
        const command = step % 10 === 9 && game === "rogue" ? commands.at(-1) : player(run.frame);
        const frame = JSON.stringify(run.send(command));
        for (const copy of copies) {
          expect(JSON.stringify(copy.send(command)), `seed ${seed}, step ${step}`).toBe(frame);
        }
      }
    }
  });

  test("after the end, send gives the last frame, also once loaded", () => {
    const run = start(game, { seed: 1 });
    const last = run.send("quit");
    expect(last).toMatchObject({ status: "lost", score: 0 });
    expect(run.send(createPlayer()(start(game).frame))).toBe(last);
    expect(load(run.save()).send("quit")).toEqual(last);
  });

  test("random command text never throws, and is never repeated back", () => {
    const verbs = [
      "move",
      "drop",
      "use",
      "e",
      "n",
      "look",
      "1",
      "1e999",
      "__proto__",
      "next",
      "up",
    ];
    const line = fc.oneof(
      fc.string({ unit: "binary" }),
      fc.array(fc.constantFrom(...verbs), { maxLength: 3 }).map((words) => words.join(" ")),
      fc.anything(),
    );
    const survives = (seed, lines) => {
      const run = start(game, { seed });
      for (const text of lines) {
        expect(run.send(text).text.join("")).toMatch(/^[ -~]*$/);
      }
    };
    fc.assert(fc.property(fc.nat(), fc.array(line, { maxLength: 60, size: "max" }), survives), {
      seed: 1,
    });
  });

  test("an unknown command says so, and costs a turn only in doom", () => {
    const frame = start(game, { seed: 1 }).send("xyzzy");
    expect(frame.events).toEqual([{ type: "unknownCommand", tooLong: false }]);
    expect(frame.text).toEqual([expect.stringMatching(/^(INVALID|Unknown command)/)]);
    expect(frame.turn).toBe(game === "doom" ? 1 : 0);
  });

  test("a line may have 4,096 bytes, beside its BOM and CR", () => {
    const eventAfter = (line) => start(game, { seed: 1 }).send(line).events[0];
    expect(eventAfter(`\uFEFF${"quit".padEnd(4096)}\r`).type).toBe("quit");
    expect(eventAfter("quit".padEnd(4097))).toEqual({ type: "unknownCommand", tooLong: true });
    expect(eventAfter("€".repeat(1366)).tooLong).toBe(true);
  });
});

test.each([
  ["doom", { hunter: "tracker", hunters: 2, mapName: "random" }, "explorer"],
  ["doom", { hunter: "looter", lantern: true }, "explorer"],
  ["small", { rules: "extended", floors: 2 }, "tactician"],
  ["small", { rules: "extended", floors: 2, auto: true }, "random"],
])("%s with %j: clones and loads go on as the original, in frozen frames", (game, options, bot) => {
  for (const seed of seeds(3)) {
    const run = start(game, { ...options, seed });
    expect(start(game, { ...run.setup.options, seed }).setup).toEqual(run.setup);
    const player = botPlayer(game, bot);
    let copies = [];
    while (run.frame.status === "playing") {
      if (run.frame.turn % 13 === 0) {
        playOut(run.clone(), ({ commands, turn }) => commands[turn % commands.length], 5);
        copies = [run.clone(), load(throughJson(run.save()))];
      }
      const command = player(run.frame);
      const frame = run.send(command);
      expect(unfrozenParts(frame)).toEqual([]);
      for (const copy of copies) {
        expect(JSON.stringify(copy.send(command))).toBe(JSON.stringify(frame));
      }
    }
  }
});

test.each([
  ["rouge", {}, 'unknown game "rouge". Did you mean "rogue"?'],
  ["constructor", {}, "unknown game"],
  ["rogue", { dept: 3 }, 'unknown option "dept". Did you mean "depth"?'],
  ["small", { depth: 3 }, 'unknown option "depth"'],
  ["rogue", { depth: 0 }, "depth must be a whole number from 1 to 1,000,000, not 0"],
  ["rogue", { depth: "3" }, 'not "3"'],
  ["rogue", { seed: "" }, "the seed must be"],
  ["rogue", { seed: Number.NaN }, "not NaN"],
  ["rogue", "7", "the options must be an object"],
  ["doom", { hunter: "traker" }, 'Did you mean "tracker"?'],
  ["doom", { hunters: -1 }, "hunters must be a whole number from 0 to 100"],
  ["doom", { lantern: "yes" }, "lantern must be true or false"],
  ["small", { floors: 2 }, 'floors works only with rules set to "extended"'],
  ["small", { rules: "extended", floors: 0 }, "floors must be a whole number from 1 to 20"],
  ["doom", { replies: "terse" }, 'Use "classic" or "course"'],
  ["doom", { mapName: "exmple" }, 'Did you mean "example"?'],
  ["doom", { map: "#E#", mapName: "example" }, "not both"],
  ["doom", { map: Buffer.from("#E#") }, "map must be text"],
])("start(%j, %j) names the bad option", (game, options, message) => {
  const error = errorOf(() => start(game, options));
  expect(error).toMatchObject({ code: "bad-option", message: expect.stringContaining(message) });
});

test("a bad map is an error with its problems", () => {
  const error = errorOf(() => start("doom", { map: "win 0\n#E?#", mapFile: "a.txt" }));
  expect(error.code).toBe("bad-map");
  expect(error.message).toMatch(/^a\.txt:2:3: error: unknown tile "\?"/);
  expect(error.problems).toContainEqual(expect.objectContaining({ code: "unknown-tile", line: 2 }));
});

test("a name given as a map's text is explained", () => {
  expect(errorOf(() => start("doom", { map: "cave.txt" })).message).toContain("not its name");
});

describe("load", () => {
  const saved = () => throughJson(start("rogue", { seed: 1 }).save());
  const circular = saved();
  circular.state.self = circular;

  test.each([
    ["nothing", undefined, "not a Barrow save"],
    ["null", null, "not a Barrow save"],
    ["another object", { game: "rogue" }, "not a Barrow save"],
    ["unparsed text", JSON.stringify(saved()), "JSON.parse"],
    ["a newer format", { ...saved(), version: 2 }, "newer version"],
    ["another game's name", { ...saved(), game: "doom" }, "damaged"],
    ["a missing part", { ...saved(), state: undefined }, "damaged"],
    [
      "a changed figure",
      JSON.parse(JSON.stringify(saved()).replace(/"hp":(\d+)/, '"hp":"$1"')),
      "damaged",
    ],
    ["endless nesting", circular, "damaged"],
  ])("refuses %s", (_, save, message) => {
    const error = errorOf(() => load(save));
    expect(error).toMatchObject({ code: "bad-save", message: expect.stringContaining(message) });
  });

  test("takes a save whose keys were reordered in storage", () => {
    const reverse = (_, value) => {
      const isObject = value?.constructor === Object;
      return isObject ? Object.fromEntries(Object.entries(value).reverse()) : value;
    };
    const runs = [load(JSON.parse(JSON.stringify(saved()), reverse)), start("rogue", { seed: 1 })];
    for (const run of runs) {
      playOut(run, PLAYERS.rogue(), 400);
    }
    expect(runs[0].frame).toEqual(runs[1].frame);
  });

  test("leaves what it is given as it was", () => {
    const save = saved();
    playOut(load(save), PLAYERS.rogue(), 50);
    expect(save).toEqual(saved());
    expect(Object.isFrozen(save.frame)).toBe(false);
  });
});

test.each([
  [undefined, "unknown game undefined."],
  [7, "unknown game 7."],
  [{}, "unknown game a value of type object."],
])("start(%j) is refused as a bad option", (game, message) => {
  expect(() => start(game)).toThrow(message);
});
