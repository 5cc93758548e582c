import { describe, expect, test } from "vitest";
import { CREATURES } from "../../src/games/rogue/content/creatures.js";
import { start } from "../../src/index.js";
import { seeds } from "../support/drawing.js";
import { botPlayer, playOut } from "../support/players.js";
import { scenario } from "../support/rogue.js";

/** Lets a bot play a scenario for some commands, and gives those. */
function letPlay(game, name, limit) {
  const player = botPlayer("rogue", name);
  const commands = [];
  while (game.frame.status === "playing" && commands.length < limit) {
    commands.push(player(game.frame));
    game.play(commands.at(-1));
  }
  return commands;
}

/** The last frame of a bot's game. */
function finish(name, run) {
  playOut(run, botPlayer("rogue", name));
  return run.frame;
}

const ROOM = `
  ########
  #<.@r..#
  ########`;

/** Content in which the rat has other figures. */
const ratWith = (figures) => ({ creatures: { rat: { ...CREATURES.rat, ...figures } } });

describe("in a fight", () => {
  test.each(["diver", "brawler"])("the %s lets a hunter come, and strikes first", (name) => {
    const game = scenario(
      `
      ########
      #@....r#
      ########`,
      { r: "rat" },
    ).play("wait");
    expect(letPlay(game, name, 5)).toEqual(["wait", "wait", "wait", "move e", "move e"]);
    expect(game.eventsOf("attack")[0].attacker).toBe("player");
    expect(game.eventsOf("kill")).toHaveLength(1);
  });

  test("the diver backs into a corridor against several", () => {
    const game = scenario(
      `
      ##########
      ####....r#
      #....@..r#
      ####....r#
      ##########`,
      { r: "rat" },
    ).play("wait");
    expect(letPlay(game, "diver", 3)).toEqual(["move w", "move w", "wait"]);
  });

  test("the diver judges by figures: it fights a rat, and flees upstairs from a giant one", () => {
    const usual = scenario(ROOM, { r: "rat" }, { depth: 2 }).play("wait");
    expect(letPlay(usual, "diver", 1)).toEqual(["move e"]);

    const content = ratWith({ hp: 200, attack: 15 });
    const giant = scenario(ROOM, { r: "rat" }, { depth: 2, content }).play("wait");
    expect(letPlay(giant, "diver", 3)).toEqual(["move w", "move w", "up"]);
  });

  test("the brawler never retreats", () => {
    const content = ratWith({ hp: 200, attack: 15 });
    const game = scenario(ROOM, { r: "rat" }, { depth: 2, content }).play("wait");
    expect(new Set(letPlay(game, "brawler", 10))).toEqual(new Set(["move e"]));
    expect(game.frame.status).toBe("lost");
  });

  test("with nowhere to run, the diver heals before the blow that would kill it", () => {
    const changes = { player: { hp: 4 }, pack: ["yarrow", "mead"] };
    const game = scenario(ROOM, { r: "rat" }, changes).play("wait");
    expect(letPlay(game, "diver", 1)).toEqual(["use 2"]);
  });
});

describe("at peace", () => {
  test("the diver fetches better gear and wears it, and leaves the worse", () => {
    const game = scenario(
      `
      #######
      #k.@a>#
      #######`,
      { k: "flint-knife", a: "bronze-axe" },
    );
    expect(letPlay(game, "diver", 5)).toEqual(["move e", "pickup", "equip 1", "move e", "down"]);
  });

  test("the diver rests when hurt, and saves its doses", () => {
    const game = scenario("####\n#@>#\n####", {}, { player: { hp: 10 }, pack: ["yarrow"] });
    expect(letPlay(game, "diver", 100)).toEqual(Array(100).fill("wait"));
  });

  test("the diver does not leave before it has some experience", () => {
    const repopulation = { every: 200, chance: 100, limit: 1 };
    const game = scenario(
      `
      ######################
      #<@..................#
      ######################`,
      {},
      { content: { repopulation } },
    );
    expect(finish("diver:1", game.run).status).toBe("won");
  });

  test("where there is no experience to be had, the diver leaves in the end", () => {
    const game = scenario("####\n#<@#\n####");
    expect(finish("diver:1", game.run).events).toEqual([{ type: "escape", xp: 0 }]);
  });
});

describe("whole games", () => {
  test("diver:3 goes to depth 3 and no deeper, and nearly always escapes", () => {
    const frames = seeds(10).map((seed) => finish("diver:3", start("rogue", { seed })));
    const escapes = frames.filter((frame) => frame.status === "won");
    expect(escapes.length).toBeGreaterThanOrEqual(9);
    expect(new Set(escapes.map((frame) => frame.view.deepest))).toEqual(new Set([3]));
  });

  test("diver:8 finishes, and mostly escapes", () => {
    const statuses = seeds(4).map((seed) => finish("diver:8", start("rogue", { seed })).status);
    expect(statuses).not.toContain("playing");
    expect(statuses.filter((status) => status === "won").length).toBeGreaterThanOrEqual(2);
  });

  test("the brawler finishes, and uses no item", () => {
    for (const seed of seeds(5)) {
      const run = start("rogue", { seed });
      const commands = playOut(run, botPlayer("rogue", "brawler:3"));
      expect(run.frame.status).not.toBe("playing");
      expect(commands.filter((command) => /^(equip|use)/.test(command))).toEqual([]);
    }
  });

  test("started deeper than its goal, the diver only climbs", () => {
    const run = start("rogue", { seed: 1, depth: 4 });
    expect(playOut(run, botPlayer("rogue", "diver:2"))).not.toContain("down");
    expect(run.frame.status).toBe("won");
  });

  test("a fresh diver can take over at any time, on the way down or up", () => {
    const run = start("rogue", { seed: 1 });
    playOut(run, botPlayer("rogue", "random"), 50);
    for (let spell = 0; spell < 100; spell++) {
      playOut(run, botPlayer("rogue", "diver:3"), 37);
    }
    expect(run.frame).toMatchObject({ status: "won", view: { deepest: 3 } });
  });
});
