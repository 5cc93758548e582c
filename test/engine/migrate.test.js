// A little game with real versions 2 and 3, and the roguelike's released saves under rules that need more.
import fs from "node:fs";
import path from "node:path";
import { beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { GAMES } from "../../src/apps/library/games.js";
import { load } from "../../src/apps/library/index.js";
import { createRecipe } from "../../src/engine/run.js";
import { readRecording } from "../../src/kit/files/recordings.js";
import { readScores } from "../../src/kit/files/scores.js";
import { registerGames } from "../../src/kit/games.js";
import { Timeline } from "../../src/kit/recordings/timeline.js";
import { runAt, verify } from "../../src/kit/recordings/verify.js";
import { follows } from "../../src/kit/sessions/copies.js";
import { openSave } from "../../src/kit/sessions/saved-game.js";
import { startFrom } from "../../src/kit/start.js";
import { replay } from "../../src/kit/terminal/replay/replay.js";
import { reopen } from "../../src/kit/web/store/recovery.js";
import { ROOT } from "../support/command.js";
import { botPlayer, playOut } from "../support/players.js";
import { FRONT_ENDS, openScreen } from "../support/screen.js";
import { freshHome, keep, send } from "../support/stored.js";

const ORES_1 = { ores: { tin: { worth: 1 }, iron: { worth: 3 }, lead: { worth: 2 } } };

/** Digging an ore adds its worth to the gold. */
const version1 = {
  id: "mine",
  title: "The Mine",
  rulesVersion: 1,
  options: {},
  loadContent: () => ORES_1,
  createState: () => ({ turn: 0, status: "playing", score: 0, gold: 0 }),
  createCache: () => null,
  begin: () => [],
  parse: ({ words }) => words[0],
  step({ state, setup }, ore) {
    if (ore === "leave") {
      Object.assign(state, { status: "won", score: state.gold });
    } else {
      state.turn++;
      state.gold += setup.content.ores[ore].worth;
    }
    return [{ type: ore }];
  },
  view: ({ state }) => ({ gold: state.gold }),
  commands: ({ setup }) => Object.keys(setup.content.ores),
  describe: ({ type }) => [type],
};

const ORES_2 = {
  toll: { each: 1 },
  ores: {
    tin: { worth: 2, weight: 1 },
    iron: { worth: 4, weight: 2 },
    lead: { worth: 2, weight: 3 },
    gem: { worth: 9, weight: 1 },
  },
};

/** It has a new option, new keys in the content and in each row, other figures, and another state and view. */
const version2 = {
  ...version1,
  rulesVersion: 2,
  options: { cart: { kind: "number", low: 1, high: 99, default: 50 } },
  loadContent: () => ORES_2,
  createState: () => ({ turn: 0, status: "playing", score: 0, sack: { gold: 0, weight: 0 } }),
  step({ state, setup: { content, options } }, ore) {
    if (ore === "leave") {
      Object.assign(state, { status: "won", score: state.sack.gold });
    } else {
      const { worth, weight } = content.ores[ore];
      state.turn++;
      state.sack.gold += worth - content.toll.each;
      state.sack.weight = Math.min(state.sack.weight + weight, options.cart);
    }
    return [{ type: ore }];
  },
  view: ({ state }) => ({ ...state.sack }),
  migrations: {
    1: {
      builtIn: ORES_1,
      setup({ options, content }) {
        const rows = Object.entries(content.ores).map(([id, row]) => [id, { weight: 1, ...row }]);
        return { options, content: { ...content, ores: Object.fromEntries(rows) } };
      },
      state: ({ gold, ...state }) => ({ ...state, sack: { gold, weight: 0 } }),
      view: (view) => ({ ...view, weight: 0 }),
    },
  },
};

const version3 = {
  ...version2,
  rulesVersion: 3,
  loadContent: () => ({ ...ORES_2, toll: { each: 0 } }),
  migrations: { ...version2.migrations, 2: { builtIn: ORES_2 } },
};

/** As an upgrade of Barrow would. */
function install(game) {
  registerGames([game]);
  onTestFinished(() => registerGames(Object.values(GAMES)));
}

function startMine(content = ORES_1) {
  install(version1);
  return startFrom({ ...createRecipe(version1), content }, "7");
}

let file;
beforeEach(() => {
  file = path.join(freshHome(), "game.json");
});

describe("a save of earlier rules", () => {
  test("plays on under today's, with their content, options, version and view", () => {
    const run = startMine();
    run.send("iron");
    install(version2);
    const loaded = load(run.save());
    expect(loaded.setup).toEqual({ ...createRecipe(version2), seed: "7" });
    expect(loaded.frame).toMatchObject({ turn: 1, text: ["iron"], view: { gold: 3, weight: 0 } });
    expect(loaded.frame.commands).toContain("gem");
    expect(loaded.send("iron").view).toEqual({ gold: 6, weight: 2 });
    expect(load(loaded.save()).save()).toEqual(loaded.save());
  });

  test.each([
    [version2, 1],
    [version3, 0],
  ])("keeps what its player changed, added and removed (%#)", (game, toll) => {
    const own = { ores: { tin: { worth: 1 }, iron: { worth: 30 }, constructor: { worth: 7 } } };
    const save = startMine(own).save();
    install(game);
    const { rulesVersion, content } = load(save).setup;
    expect(rulesVersion).toBe(game.rulesVersion);
    expect(content).toEqual({
      toll: { each: toll },
      ores: {
        tin: { worth: 2, weight: 1 },
        iron: { worth: 30, weight: 2 },
        gem: { worth: 9, weight: 1 },
        constructor: { worth: 7, weight: 1 },
      },
    });
  });

  test("keeps an option that a later version renames", () => {
    const shaft = { kind: "number", low: 1, high: 9, default: 1 };
    const first = { ...version1, options: { pit: shaft } };
    install(first);
    const save = startFrom(createRecipe(first, { pit: 5 }), "7").save();
    const renaming = { options: ({ pit, ...rest }) => ({ ...rest, shaft: pit }) };
    install({
      ...version3,
      options: { ...version2.options, shaft },
      migrations: { ...version2.migrations, 2: renaming },
    });
    expect(load(save).setup.options).toEqual({ cart: 50, shaft: 5 });
  });

  test("is ranked under the rules that ended it, also if its score is stored at a second try", () => {
    const ended = startMine();
    ended.send("leave");
    fs.writeFileSync(file, JSON.stringify(ended.save()));
    install(version2);
    const inTheWay = path.join(path.dirname(file), "scores");
    fs.writeFileSync(inTheWay, "");
    keep(file).close();
    fs.rmSync(inTheWay);
    keep(file).close();
    expect(readScores().scores).toMatchObject([{ rulesVersion: 1 }]);
  });

  test("is known in the browser for an earlier copy of its own download", () => {
    const save = JSON.stringify(startMine().save());
    install(version2);
    const download = reopen({ save }).saveText();
    expect(follows(openSave(download), openSave(save))).toBe(true);
  });

  test("plays the commands that a closed tab had only noted, short of a loss", () => {
    const store = send(keep(file, startMine()), ["iron"]);
    const stored = { save: store.session.saveText(), recording: store.session.recorder.toBytes() };
    const noted = ["tin", "iron", "lead", "tin"].map((command) => {
      const { hash } = store.session.recorder.bookmark;
      store.run.send(command);
      return [hash, command];
    });
    store.close();
    install({
      ...version2,
      step: (world, ore) => {
        world.state.status = ore === "lead" ? "lost" : "playing";
        return version2.step(world, ore);
      },
    });
    const session = reopen(stored);
    expect(session.isAt(noted[0][0])).toBe(true);
    expect([...session.catchUp(noted)].map(({ command }) => command)).toEqual(["tin", "iron"]);
    expect(session.run.frame).toMatchObject({ turn: 3, status: "playing" });
  });

  test("is refused at once if its migration is missing", () => {
    const save = startMine().save();
    install({ ...version2, migrations: {} });
    expect(() => load(save)).toThrow("there is no migration from rules version 1");
  });

  test("is ranked under the rules that ended it", () => {
    send(keep(file, startMine()), ["iron"]).close();
    const ended = startMine();
    ended.send("leave");
    fs.writeFileSync(`${file}.ended`, JSON.stringify(ended.save()));
    install(version2);
    send(keep(file), ["gem", "leave"]).close();
    keep(`${file}.ended`).close();
    const ranked = readScores().scores.map(({ score, rulesVersion }) => [score, rulesVersion]);
    expect(ranked.sort()).toEqual([
      [0, 1],
      [11, 2],
    ]);
  });
});

describe("a recording across changes of the rules", () => {
  function recordedAcross() {
    send(keep(file, startMine()), ["tin", "iron"]).close();
    install(version2);
    // A look without a move, and then a second start, must not note the change twice.
    keep(file).close();
    send(keep(file), ["gem"]).close();
    install(version3);
    send(keep(file), ["tin", "leave"]).close();
    return readRecording(readScores().scores[0].recording);
  }

  test("holds each frame as it was played, and is shown as today's screens expect it", async () => {
    const recording = recordedAcross();
    const steps = [...recording.steps()];
    expect(steps.map(({ rulesVersion }) => rulesVersion)).toEqual([1, 1, 1, 2, 2, 3, 3, 3]);
    expect(steps[2].frame.view).toEqual({ gold: 4 });

    const timeline = new Timeline(recording);
    const shown = [...timeline.from(0)].map(({ frame }) => frame);
    expect(shown.map(({ view }) => view.gold)).toEqual([0, 1, 4, 4, 12, 12, 14, 14]);
    expect(shown.map(({ view }) => view.weight)).toEqual([0, 0, 0, 0, 1, 1, 2, 2]);
    expect(shown.flatMap(({ text }) => text)).toEqual(["tin", "iron", "gem", "tin", "leave"]);
    expect(timeline.gaps).toEqual([]);
    expect(timeline.setup.content).toEqual(version3.loadContent());
    expect((await verify(recording)).result).toBe("other-rules");
  });

  test("can be rewound only to where today's rules had it", async () => {
    const recording = recordedAcross();
    expect(await runAt(recording, { entries: 3 })).toBeUndefined();
    expect((await runAt(recording, { entries: 8 })).frame.view.gold).toBe(14);
  });
});

test("the roguelike's released save goes on under rules that read a new key", async () => {
  const { rogue } = GAMES;
  const builtIn = rogue.loadContent({});
  const home = freshHome();
  fs.cpSync(path.join(ROOT, "test", "fixtures", "format-1"), home, { recursive: true });
  const saved = path.join(home, "saves", "rogue-own.json");
  const before = load(JSON.parse(fs.readFileSync(saved, "utf8"))).setup;
  expect(before.content).not.toEqual(builtIn);

  const next = {
    ...rogue,
    rulesVersion: rogue.rulesVersion + 1,
    loadContent: () => ({ ...builtIn, omen: { turn: 1_000_000 } }),
    step: (world, command) =>
      world.state.turn < world.setup.content.omen.turn ? rogue.step(world, command) : [],
    migrations: { ...rogue.migrations, [rogue.rulesVersion]: { builtIn } },
  };
  registerGames(Object.values({ ...GAMES, rogue: next }));
  onTestFinished(() => registerGames(Object.values(GAMES)));
  const store = keep(saved);
  expect(store.run.setup.content).toEqual({ ...before.content, omen: next.loadContent().omen });
  playOut(store.run, botPlayer("rogue", "diver:2"));
  store.close();

  const score = readScores().scores.find(({ id }) => id === store.told.score.id);
  expect(score.rulesVersion).toBe(next.rulesVersion);
  const recording = readRecording(score.recording);
  const screen = await openScreen((terminal) => replay(terminal, FRONT_ENDS.rogue, recording));
  const end = await screen.press(" ", "pagedown", "end");
  expect(end).toContain(`Turn ${score.turns} of ${score.turns}`);
  expect(end).not.toMatch(/only as text|gap/);
});

test.each(Object.values(GAMES))("$id has a migration from each earlier version", (game) => {
  const earlier = Array.from({ length: game.rulesVersion - 1 }, (_, index) => String(index + 1));
  expect(Object.keys(game.migrations ?? {})).toEqual(earlier);
});
