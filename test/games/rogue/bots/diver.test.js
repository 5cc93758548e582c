import { describe, expect, test } from "vitest";
import { start } from "../../../../src/apps/library/index.js";
import { arena, dummy } from "../../../support/arena.js";
import { finish, letPlay } from "../../../support/bots.js";
import { seeds } from "../../../support/drawing.js";
import { court, dummyKing } from "../../../support/kings.js";
import { botPlayer, playOut } from "../../../support/players.js";

/** After a turn in which the creature `c` notices the player. */
const facing = (drawing, creature, changes) =>
  arena(drawing, { c: creature }, changes).play("wait");

const ROOM = `
  ########
  #<.@c..#
  ########`;

const HALL = `
  ############
  #..........#
  #...@....c.#
  #..........#
  ############`;

const equalTo = (wanted) => (command) => command === wanted;

const WEAKLING = dummy([], { hp: 20 });
const BRUTE = dummy([], { hp: 500, attack: 20 });

describe("in a fight", () => {
  test.each(["diver", "brawler"])("the %s lets a hunter come, and strikes first", (name) => {
    const game = facing("#@....c#", WEAKLING);
    expect(letPlay(game, name, 5)).toEqual(["wait", "wait", "wait", "move e", "move e"]);
    expect(game.eventsOf("attack")[0].attacker).toBe("player");
    expect(game.eventsOf("kill")).toHaveLength(1);
  });

  test.each([
    ["a shield that is raised whenever it comes near", dummy(["guarding"], { hp: 99_999 })],
    ["a foe that mends as fast as it is hurt", dummy(["regenerating"], { hp: 9999 })],
  ])("the diver walks away in the end from %s", (_, foe) => {
    const game = facing("#<...@c#", { ...foe, attack: 0 }, { content: { player: { hp: 9999 } } });
    expect(letPlay(game, "diver", 1000)).toContain("up");
  });

  test("the diver backs into a corridor against several", () => {
    const game = facing(
      `
      ##########
      ####....c#
      #....@..c#
      ####....c#
      ##########`,
      WEAKLING,
    );
    expect(letPlay(game, "diver", 3)).toEqual(["move w", "move w", "wait"]);
  });

  test("hurt, the diver fights a weakling, and takes the stairs from a brute that cannot follow", () => {
    const hurt = (foe) => facing("#<.@...c#", foe, { depth: 2, player: { hp: 60 } });
    expect(letPlay(hurt(WEAKLING), "diver", 3)).toEqual(["wait", "wait", "move e"]);
    expect(letPlay(hurt(BRUTE), "diver", 3)).toEqual(["move w", "move w", "up"]);
  });

  test("the brawler never retreats", () => {
    const game = facing(ROOM, BRUTE, { depth: 2 });
    expect(new Set(letPlay(game, "brawler", 20))).toEqual(new Set(["move e"]));
    expect(game.frame.status).toBe("lost");
  });

  test("with nowhere to run, the diver heals before the blow that would kill it", () => {
    const game = facing(ROOM, WEAKLING, { player: { hp: 15 }, pack: ["bead", "salve"] });
    expect(letPlay(game, "diver", 1)).toEqual(["use 2"]);
  });

  test.each(["fire", "ward", "haste", "fury", "thunder"])(
    "the diver spends %s on a fight that it would lose, and keeps it in one that it would win",
    (effect) => {
      expect(letPlay(facing(ROOM, BRUTE, { pack: [effect] }), "diver", 1)).toEqual(["use 1"]);
      expect(letPlay(facing(ROOM, WEAKLING, { pack: [effect] }), "diver", 1)).toEqual(["move e"]);
    },
  );

  test.each(["shooting", "charging", "slow and smashing"])(
    "the diver comes off better than the basher against a creature that is %s",
    (traits) => {
      const [diver, basher] = ["diver", "basher"].map((name) => {
        const game = facing(HALL, dummy(traits.split(" and "), { hp: 60, attack: 5 }));
        letPlay(game, name, 50);
        return { hp: game.player.hp, kills: game.player.kills };
      });
      expect(diver.kills).toBe(1);
      expect(diver.hp).toBeGreaterThan(basher.hp);
    },
  );

  test("the diver never strikes a raised shield", () => {
    const game = facing(HALL, dummy(["guarding"], { hp: 60, attack: 5 }));
    letPlay(game, "diver", 50);
    expect([game.player.kills, game.eventsOf("parried")]).toEqual([1, []]);
  });

  test("the diver reaches an archer who covers the only door", () => {
    const game = facing(
      `
      #########
      #...c...#
      #.......#
      #.......#
      ####.####
      #...@...#
      #########`,
      dummy(["shooting"], { hp: 20 }),
    );
    letPlay(game, "diver", 30);
    expect(game.player).toMatchObject({ kills: 1, hp: expect.toSatisfy((hp) => hp >= 80) });
  });

  test.each(["diver", "planner"])("the %s slays a king for fewer hp than the basher", (bot) => {
    const hall = `
      #########
      #.......#
      #.......#
      #..@.K..#
      #.......#
      #.......#
      #########`;
    const [diver, basher] = [bot, "basher"].map((name) => {
      const game = court(hall, {
        K: dummyKing([["whirling"], ["rending"]], { hp: 60, attack: 4 }),
      });
      letPlay(game, name, 30);
      return game.player;
    });
    expect(diver.kills).toBe(1);
    expect(diver.hp).toBeGreaterThan(basher.hp + 30);
  });

  test("the diver leaves a fight that goes nowhere", () => {
    const unkillable = dummy(["regenerating"], { hp: 200, attack: 0 });
    const player = { hp: 5000, maxHp: 5000 };
    const game = facing(ROOM, unkillable, { player, pack: ["fear"] });
    expect(letPlay(game, "diver", 130).indexOf("use 1")).toBeGreaterThan(100);
  });
});

describe("the cheats", () => {
  const CLEARED = "####\n#@>#\n####";

  test("the farmer stays on a cleared level that the diver leaves", () => {
    expect(letPlay(arena(CLEARED), "diver", 2)).toEqual(["move e", "down"]);
    expect(letPlay(arena(CLEARED), "farmer", 500)).not.toContain("down");
  });

  test("the stair-dancer leaves a fight that the diver would finish", () => {
    const hurt = () => facing(ROOM, WEAKLING, { depth: 2, player: { hp: 60 } });
    expect(letPlay(hurt(), "diver", 1)).toEqual(["move e"]);
    expect(letPlay(hurt(), "stair-dancer", 3)).toEqual(["move w", "move w", "up"]);
  });

  test("the runner takes the stairs down with a hunter at its heels", () => {
    expect(letPlay(facing("#>.@c#", WEAKLING), "runner", 3)).toEqual(["move w", "move w", "down"]);
  });
});

describe("at peace", () => {
  test("the diver fetches better gear and wears it, and leaves the worse", () => {
    const game = arena(
      `
      #######
      #k.@a>#
      #######`,
      { k: "sword", a: "axe" },
    );
    expect(letPlay(game, "diver", 5)).toEqual(["move e", "pickup", "equip 1", "move e", "down"]);
  });

  test("the diver tempers a weapon with a good rule, rather than give it up", () => {
    const game = arena("#@>#", {}, { pack: ["axe"], wearing: ["reach"] });
    expect(letPlay(game, "diver", 1)).toEqual(["temper 1"]);
  });

  test("the diver rests off a middling wound only while the wrath is cheap", () => {
    const first = (turns) => {
      const content = { resting: { percent: 10, turns } };
      return letPlay(arena("#@>#", {}, { content, player: { hp: 60 } }), "diver", 1);
    };
    expect([first(1), first(5000)]).toEqual([["wait"], ["move e"]]);
  });

  test("a bot that cannot rest prays", () => {
    const game = arena("#_.@>#", {}, { player: { hp: 20 }, pack: ["vigil"] });
    expect(letPlay(game, "glutton", 3)).toEqual(["move w", "move w", "pray"]);
  });

  test("the diver lays a snare in a corridor between the stairs", () => {
    const game = arena("#######\n#<@..>#\n#######", {}, { pack: ["snare", "snare"] });
    expect(letPlay(game, "diver", 5)).toEqual(["use 1", "move e", "move e", "move e", "down"]);
  });

  test("the diver rests when hurt, and saves its doses", () => {
    const game = arena("####\n#@>#\n####", {}, { player: { hp: 10 }, pack: ["salve"] });
    expect(letPlay(game, "diver", 100)).toEqual(Array(100).fill("wait"));
  });

  test("the diver does not leave before it has some experience", () => {
    const repopulation = { every: 200, chance: 100, limit: 1 };
    const game = arena(
      `
      ######################
      #<@..................#
      ######################`,
      {},
      { content: { repopulation, creatures: { plain: WEAKLING } } },
    );
    expect(finish("diver:1", game.run).status).toBe("won");
  });

  test("where there is no experience to be had, the diver leaves in the end", () => {
    const game = arena("####\n#<@#\n####");
    expect(finish("diver:1", game.run).events).toMatchObject([{ type: "escape", xp: 0 }]);
  });
});

describe("whole games", () => {
  test("diver:3 goes to depth 3 and no deeper", () => {
    const frames = seeds(4).map((seed) => finish("diver:3", start("rogue", { seed })));
    const escapes = frames.filter(({ status }) => status === "won");
    expect(new Set(escapes.map(({ view }) => view.deepest))).toEqual(new Set([3]));
  });

  test.each(["basher:5", "glutton:5", "ascetic:5", "blood-diver:5", "reckoner"])(
    "%s plays a practice game to its end, by commands that the frames offer",
    (name) => {
      const run = start("rogue", { seed: 1, depth: 4 });
      const bot = botPlayer("rogue", name);
      const commands = playOut(run, (frame) => frame.commands.find(equalTo(bot(frame))) ?? "quit");
      expect(commands).not.toContain("quit");
      expect(run.frame.status).not.toBe("playing");
    },
  );

  test("above a king, the reckoner goes on if it is strong or well supplied, and else turns back", () => {
    const goes = (baseAttack, pack = []) => {
      const player = { baseAttack, baseDefense: 24, xp: 100 };
      const content = { waking: { turns: 1000, strength: 100, chance: 0 } };
      const game = arena("#<.@.>#", {}, { depth: 11, player, pack, content });
      return letPlay(game, "reckoner", 3).find((command) => /^(up|down)/.test(command));
    };
    const doses = Array(30).fill("salve");
    expect([goes(28), goes(40), goes(28, doses)]).toEqual(["up", "down", "down"]);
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
    expect(run.frame.view.depth).toBeLessThan(4);
  });

  test("a fresh diver can take over at any time, on the way down or up", () => {
    const escapes = (seed) => {
      const run = start("rogue", { seed });
      playOut(run, botPlayer("rogue", "random"), 50);
      for (let spell = 0; spell < 100; spell++) {
        playOut(run, botPlayer("rogue", "diver:3"), 37);
      }
      expect(run.frame.status).not.toBe("playing");
      return run.frame.status === "won" && run.frame.view.deepest === 3;
    };
    expect(seeds(3).map(escapes)).toContain(true);
  });
});
