import { expect, test } from "vitest";
import { struckByStep, tileOf } from "../../../../../src/games/rogue/frame/reading.js";
import { RUNE_POWERS } from "../../../../../src/games/rogue/rules/runes/powers.js";
import { dummy, proveEach } from "../../../../support/arena.js";
import { commandsOf, hpsOf, knowing } from "../../../../support/runes.js";

const ROOM = `
  #####
  #...#
  #.@c#
  #...#
  #####`;

/** The player's hp after each of so many turns, the first of which is `command`. */
function hpAfter(game, command, turns) {
  const first = game.play(command).player.hp;
  return [first, ...game.watch(turns - 1, "wait", ({ player }) => player.hp)];
}

proveEach(RUNE_POWERS, {
  lunge() {
    test.each(["#@...r#", "#@::.r#"])("leaps at a foe and strikes thrice: %s", (drawing) => {
      const game = knowing("lunge", drawing).play("invoke lunge e");
      expect([game.player.x, game.foe.hp]).toEqual([4, 70]);
    });

    test.each(["#@r#", "#@....r#", "#@.:r#", "#@p.r#", "#@.z#", "#@=.r#"])("not %s", (drawing) => {
      const game = knowing("lunge", drawing).play("invoke lunge e");
      expect([commandsOf(game), game.frame.turn]).toEqual([[], 0]);
    });
  },

  vault() {
    test("leaps a foe, strikes it, and dazes it for two turns", () => {
      const game = knowing("vault", "#@c.#");
      expect(hpAfter(game, "invoke vault e", 3)).toEqual([100, 100, 90]);
      expect([game.player.x, game.foe.hp]).toEqual([3, 90]);
    });

    test("leaps a chasm, but not bare floor, and never onto a seal", () => {
      expect(commandsOf(knowing("vault", "#r..@:.#"))).toEqual(["invoke vault e"]);
      expect(commandsOf(knowing("vault", "#@c=#"))).toEqual([]);
    });
  },

  dash() {
    test("strikes those that it passes through or by, and not the one that it stops at", () => {
      const game = knowing("dash", "###r#####\n#@r....r#").play("invoke dash e");
      expect([game.player.x, hpsOf(game)]).toEqual([6, [80, 80, 100]]);
    });
  },

  passing() {
    test("a sidestep strikes, but not again until the foe has struck", () => {
      const game = knowing("passing", ROOM).play("move n", "move s");
      expect([game.foe.hp, game.player.hp]).toEqual([90, 100]);
      expect(game.play("wait", "move n").foe.hp).toBe(80);
    });

    test("a step back is only a step", () => {
      expect(knowing("passing", ROOM).play("move w").foe.hp).toBe(100);
    });
  },

  parting() {
    test("a step straight back strikes twice, while it has a charge", () => {
      const game = knowing("parting", "#..@c#").play("move w", "move w");
      expect([game.player.x, game.foe.hp, game.player.hp]).toEqual([1, 80, 100]);
    });

    test("leaves a raised shield alone", () => {
      const game = knowing("parting", "#..@g#").play("wait");
      expect([game.foe.intent.type, commandsOf(game)]).toEqual(["guard", []]);
    });
  },

  kick() {
    test("a step into the wall strikes the foe opposite, and drives it", () => {
      const game = knowing("kick", "#@c...#");
      expect(struckByStep(game.view, tileOf({ x: 0, y: 0 }))).toBe(game.foe);
      expect(game.frame.commands).toContain("move w");
      game.play("move w");
      expect([game.player.x, game.foe.x, game.foe.hp, game.player.hp]).toEqual([1, 2, 80, 100]);
    });

    test("with no foe there, a wall is a wall", () => {
      const { events } = knowing("kick", "#@.c#").play("move w");
      expect(events).toEqual([{ type: "refused", reason: "wall" }]);
    });
  },

  shove() {
    test("drives a foe into another, and both lose a blow and a turn", () => {
      const game = knowing("shove", "#@c.c.#").play("invoke shove e");
      expect(game.view.creatures.map(({ x, hp }) => [x, hp])).toEqual([
        [3, 80],
        [4, 90],
      ]);
    });

    test("a wall is as hard, and open floor is not", () => {
      expect(knowing("shove", "#@c.#").play("invoke shove e").foe.hp).toBe(80);
      expect(knowing("shove", "#@c.....#").play("invoke shove e").foe.hp).toBe(90);
    });
  },

  hurl() {
    test("throws a foe behind the player", () => {
      const game = knowing("hurl", "#.@c#");
      expect(hpAfter(game, "invoke hurl e", 4)).toEqual([100, 100, 100, 90]);
      expect([game.foe.x, game.foe.hp]).toEqual([1, 90]);
    });

    test.each(["#@c#", "#.@r#", "#=@c#"])("needs room, and a foe that moves: %s", (drawing) => {
      expect(commandsOf(knowing("hurl", drawing))).toEqual([]);
    });
  },

  hook() {
    test("drags an archer in", () => {
      const game = knowing("hook", "#@....a#").play("invoke hook e");
      expect([game.foe.x, game.foe.hp, game.foe.mood]).toEqual([2, 90, "dazed"]);
    });
  },

  quake() {
    test("hurts and dazes foes within two steps, and spares the sleeping", () => {
      const game = knowing("quake", "#.z@crr#");
      expect(hpAfter(game, "invoke quake", 3)).toEqual([100, 100, 90]);
      expect(hpsOf(game)).toEqual([100, 90, 90, 100]);
    });
  },

  pin() {
    test.each([
      ["#@c#", 80],
      ["#@c.#", 90],
      ["#@cc#", 80],
    ])("%s leaves %i hp", (drawing, hp) => {
      expect(knowing("pin", drawing).play("move e").foe.hp).toBe(hp);
    });
  },

  millstone() {
    test("cracks two heads, but not again until both have struck", () => {
      const game = knowing("millstone", "#c@c#").play("move e");
      expect([hpsOf(game), game.player.hp]).toEqual([[90, 80], 100]);
      expect([hpsOf(game.play("move e")), game.player.hp]).toEqual([[90, 70], 100]);
      expect([hpsOf(game.play("move e")), game.player.hp]).toEqual([[90, 60], 80]);
      expect(hpsOf(game.play("move e"))).toEqual([80, 40]);
    });
  },

  bulwark() {
    test("drives off each foe beside the player", () => {
      const game = knowing("bulwark", "#.c@c.....#").play("invoke bulwark");
      expect(game.view.creatures.map(({ x, hp }) => [x, hp])).toEqual([
        [1, 90],
        [7, 100],
      ]);
    });
  },

  whirl() {
    test("costs hp, and strikes all around twice", () => {
      const game = knowing("whirl", "#r.r.#\n#.@.r#").play("invoke whirl");
      expect([hpsOf(game), game.player.hp]).toEqual([[80, 80, 100], 92]);
    });

    test("cannot be paid for with the last hp", () => {
      expect(commandsOf(knowing("whirl", "#@r#", { player: { hp: 8 } }))).toEqual([]);
    });
  },

  lance() {
    test("costs hp, and strikes each foe in a line twice", () => {
      const game = knowing("lance", "#@.rprr#").play("invoke lance e");
      expect([hpsOf(game), game.player.hp]).toEqual([[80, 100, 80, 100], 92]);
    });
  },

  execute() {
    test("slays a foe at half of its hp, and is not recharged by that", () => {
      const game = knowing("execute", "#@r#").repeat(4, "move e");
      expect(commandsOf(game)).toEqual([]);
      game.play("move e", "invoke execute e");
      expect([game.creatures, game.player.xp, game.view.runes[0].charges]).toEqual([[], 8, 0]);
    });

    test("not a king", () => {
      const game = knowing("execute", "#@k#", { legend: { k: dummy(["kingly"]) } });
      game.creatures[0].hp = 1;
      expect(game.play("invoke execute e").creatures).toHaveLength(1);
    });
  },

  feast() {
    test.each([
      ["#@w#", 75],
      ["#@r#", 40],
    ])("heals only by a kill: %s", (drawing, hp) => {
      const game = knowing("feast", drawing, { player: { hp: 50 } });
      expect(game.play("invoke feast e").player.hp).toBe(hp);
    });
  },

  cleave() {
    test("goes on from kill to kill, the weakest first", () => {
      const game = knowing("cleave", "#r.w#\n#.@w#").play("move e");
      expect(hpsOf(game)).toEqual([80]);
    });
  },

  rampage() {
    test("wades down a file of foes", () => {
      const game = knowing("rampage", "#@wwr#").play("move e");
      expect([game.player.x, hpsOf(game)]).toEqual([3, [80]]);
    });

    test("stays put after the last", () => {
      expect(knowing("rampage", "#@w.r#").play("move e").player.x).toBe(1);
    });
  },

  fray() {
    test("a step between two foes strikes both, and one beside a single foe does not", () => {
      expect(hpsOf(knowing("fray", "#r.r#\n#.@.#").play("move n"))).toEqual([80, 80]);
      expect(hpsOf(knowing("fray", "#r.z#\n#.@.#").play("move n"))).toEqual([100, 100]);
    });
  },

  swap() {
    test("changes places over a chasm, and dazes for three turns", () => {
      const game = knowing("swap", "#@::c#").play("invoke swap e");
      expect([game.player.x, game.foe.x]).toEqual([4, 1]);
      expect(hpAfter(knowing("swap", "#@c#"), "invoke swap e", 4)).toEqual([100, 100, 100, 90]);
    });

    test("puts a foe in the way of its friend's arrow", () => {
      const game = knowing("swap", "#a..@c#").play("wait", "invoke swap e");
      expect([game.eventsOf("missed").length, game.player.hp]).toEqual([1, 90]);
    });
  },

  stalk() {
    test("appears behind the farthest foe", () => {
      const game = knowing("stalk", "#@r..r.#").play("invoke stalk");
      expect([game.player.x, hpsOf(game)]).toEqual([6, [100, 70]]);
    });
  },

  discord() {
    test("a foe hits those around it with its own attack", () => {
      const legend = { o: dummy([], { attack: 35 }) };
      const game = knowing("discord", "#..r..#\n#@.orr#", { legend }).play("invoke discord e");
      expect([hpsOf(game), game.creatures[1].dazed]).toEqual([[65, 100, 65, 100], 1]);
    });
  },

  smoke() {
    test("dazes foes nearby for three turns", () => {
      expect(hpAfter(knowing("smoke", "#c@c#"), "invoke smoke", 4)).toEqual([100, 100, 100, 80]);
    });
  },

  riposte() {
    test("a dodge strikes the archer, but not again until it has struck", () => {
      const legend = { a: dummy(["shooting", "rooted"]) };
      const game = knowing("riposte", "#....a#\n#@....#", { legend });
      game.play("wait", "move n", "move s", "move n", "move s", "move n", "move s");
      expect(game.eventsOf("missed").length).toBeGreaterThan(1);
      expect([game.foe.hp, game.player.hp]).toEqual([70, 100]);
    });
  },

  decoy() {
    test("two foes hit each other as the player slips away", () => {
      const game = knowing("decoy", "#c@c#\n##.##").play("move s");
      expect([hpsOf(game), game.player.y]).toEqual([[90, 90], 1]);
    });
  },

  cutthroat() {
    test("adds a blow against a foe that is dazed", () => {
      expect(knowing("cutthroat", "#@c#").play("move e").foe.hp).toBe(90);
      expect(knowing("cutthroat smoke", "#@c#").play("invoke smoke", "move e").foe.hp).toBe(80);
    });
  },
});
