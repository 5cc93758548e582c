import { expect, test } from "vitest";
import { LIGHT_RADIUS } from "../../../../src/games/rogue/frame/terrain.js";
import {
  AMBUSH_BLOWS,
  GEAR_TRAITS,
  REAPING_PERCENT,
  SPIKES_PERCENT,
} from "../../../../src/games/rogue/rules/items/powers.js";
import { arena, dummy, FACE_TO_FACE, post, proveEach } from "../../../support/arena.js";

function wearing(gear, drawing, kind, changes) {
  return arena(drawing, { c: kind, p: post() }, { wearing: [gear], ...changes });
}

/** The farthest that a creature with a sight of 4 notices a player in this armor. */
function noticedFrom(armor) {
  return [8, 7, 6, 5, 4, 3, 2, 1].find((steps) => {
    const drawing = `#@${".".repeat(steps - 1)}c#`;
    return wearing(armor, drawing, dummy(["rooted"], { sight: 4 })).play("wait").view.hunted;
  });
}

proveEach(GEAR_TRAITS, {
  reach() {
    test.each(["#@.c#", "#@:c#"])("strikes a foe 2 tiles away: %s", (drawing) => {
      const game = wearing("reach", drawing, dummy(["rooted"])).play("move e");
      expect([game.player.x, game.foe.hp]).toEqual([1, 90]);
    });

    test.each([
      ["farther off", "#@..c#", dummy(["rooted"])],
      ["behind a door", "#@+c#", dummy(["rooted"])],
      ["asleep", "#@.c#", dummy(["dormant"])],
      ["passive", "#@.c#", post()],
    ])("is a plain step toward one that is %s", (_, drawing, kind) => {
      const game = wearing("reach", drawing, kind).play("move e");
      expect([game.player.x, game.foe.hp]).toEqual([2, 100]);
    });
  },

  sweep() {
    test("hits every foe beside the player, and spares the passive", () => {
      const game = wearing("sweep", "##p##\n#c@cc#", dummy()).play("move e");
      expect(game.creatures.map(({ hp }) => hp)).toEqual([100, 90, 90, 100]);
    });

    test("ends when a parry drives the player away from the rest", () => {
      const legend = { g: dummy(["guarding", "shoving"]), c: dummy(["rooted"]) };
      const game = arena("##c##\n#.@g#", legend, { wearing: ["sweep"] }).play("wait", "move e");
      expect([game.player.x, game.creatures[0].hp]).toEqual([1, 100]);
    });
  },

  knockback() {
    test("knocks a foe back, but not again until it has struck", () => {
      const game = wearing("knockback", "#@c..#", dummy());
      const knocks = game.watch(3, "move e", () => game.eventsOf("knockedBack").length);
      expect([knocks, game.player.hp]).toEqual([[1, 1, 2], 90]);
    });

    test.each([
      [[], 8],
      [["undying"], 8],
      [["flying"], 0],
    ])("into a chasm, with %j, gives %i experience", (traits, xp) => {
      expect(wearing("knockback", "#@c:#", dummy(traits)).play("move e").player.xp).toBe(xp);
    });

    test.each(["#@c#", "#@cp#"])("needs room: %s", (drawing) => {
      expect(wearing("knockback", drawing, dummy()).play("move e").player.hp).toBe(90);
    });
  },

  ambush() {
    const blowsOf = (game) => game.play("move e").blowsOn(1).length;

    test("strikes several times at a creature that is unaware or dazed, but once at a hunter", () => {
      const game = () => wearing("ambush", FACE_TO_FACE, dummy(), { pack: ["thunder"] });
      expect(game().foe.blowsFromYou).toBe(AMBUSH_BLOWS);
      const games = [game(), game().play("use 1"), game().play("wait")];
      expect(games.map(blowsOf)).toEqual([AMBUSH_BLOWS, AMBUSH_BLOWS, 1]);
    });
  },

  pierce() {
    test("ignores a quarter of the defense", () => {
      const game = wearing("pierce", FACE_TO_FACE, dummy([], { defense: 8 })).play("move e");
      expect(game.blowsOn(1)).toMatchObject([{ defense: 6, damage: 4 }]);
    });
  },

  reap() {
    test.each([
      ["a kill heals", 8, {}, 50 + REAPING_PERCENT],
      ["not one that is worth nothing", 0, {}, 50],
      ["not while withered", 8, { withered: 3 }, 50],
    ])("%s", (_, xp, conditions, hp) => {
      const changes = { player: { hp: 50, conditions } };
      const game = wearing("reap", FACE_TO_FACE, dummy([], { hp: 1, xp }), changes);
      expect(game.play("move e").player.hp).toBe(hp);
    });
  },

  stun() {
    test("costs an unhurt creature its next turn, and a hurt one nothing", () => {
      const game = wearing("stun", FACE_TO_FACE, dummy());
      expect(game.watch(3, "move e", ({ player }) => player.hp)).toEqual([100, 90, 80]);
    });
  },

  desperate() {
    test("adds a blow from half of max hp down", () => {
      const game = wearing("desperate", FACE_TO_FACE, dummy(), { player: { hp: 60 } });
      expect(game.watch(2, "move e", ({ foe }) => foe.hp)).toEqual([90, 70]);
    });
  },

  stealth() {
    test("halves the distance from which the player is noticed", () => {
      expect([noticedFrom("mail"), noticedFrom("stealth")]).toEqual([4, 2]);
    });
  },

  noisy() {
    test("is noticed from as far as the light reaches", () => {
      expect(noticedFrom("noisy")).toBe(LIGHT_RADIUS);
    });
  },

  spiked() {
    test("pricks a creature that strikes from beside the player, but not from afar", () => {
      const kind = dummy(["reaching"], { attack: 100 });
      const after = (drawing) => {
        return wearing("spiked", drawing, kind, { player: { hp: 200 } }).play("wait").foe.hp;
      };
      expect([FACE_TO_FACE, "#@.c#"].map(after)).toEqual([100 - SPIKES_PERCENT, 100]);
    });
  },

  deflect() {
    test.each(["shooting", "webbing"])("foils %s", (trait) => {
      const game = wearing("deflect", "#@..c#", dummy([trait]));
      expect(game.play("wait").foe.intent.damage).toBe(0);
      expect(game.play("wait").eventsOf("deflected")).toHaveLength(1);
      expect([game.player.hp, game.player.conditions]).toEqual([100, {}]);
    });
  },

  slippery() {
    test("foils a grip, a shove and a theft", () => {
      const kind = dummy(["holding", "shoving", "thieving"]);
      const game = wearing("slippery", "#.@c#", kind, { pack: ["salve"] }).play("wait");
      expect([game.player.x, game.player.hp, game.pack[0]]).toEqual([2, 90, "1 salve"]);
      expect(game.play("move w").player.x).toBe(1);
    });
  },

  antivenom() {
    test("foils poison and withering", () => {
      const game = wearing("antivenom", FACE_TO_FACE, dummy(["venomous", "withering"])).play(
        "wait",
      );
      expect([game.player.hp, game.player.conditions]).toEqual([90, {}]);
    });
  },

  featherlight() {
    test("springs no trap, and keeps its defense in water", () => {
      const game = wearing("featherlight", "#@^~c#", dummy(["rooted"]), {
        player: { baseDefense: 4 },
      });
      expect(game.repeat(2, "move e").player.hp).toBe(94);
      expect(game.view.map[0]).toContain("^");
    });
  },

  bright() {
    test("keeps the light from being dimmed", () => {
      const { view } = wearing("bright", FACE_TO_FACE, dummy(["snuffing"])).play("wait");
      expect(view).toMatchObject({ hunted: true, lightRadius: LIGHT_RADIUS });
    });
  },
});
