import { expect, test } from "vitest";
import { CONDITIONS } from "../../../../../src/games/rogue/frame/conditions.js";
import { LIGHT_RADIUS } from "../../../../../src/games/rogue/frame/terrain.js";
import { describeClimb } from "../../../../../src/games/rogue/frame/wording/stakes.js";
import {
  CLAMOR,
  CURSE_PERCENTS,
  CURSES,
  GLOOM_RADIUS,
  HASTENING_RATE,
} from "../../../../../src/games/rogue/rules/treasure/curses.js";
import { arena, dummy, FACE_TO_FACE, post, proveEach } from "../../../../support/arena.js";

/** The treasure is in slot 1. A `p` dies of one blow. */
function bearing(curse, drawing, kind = dummy(), { pack = [], ...changes } = {}) {
  const legend = { c: kind, p: post([], { hp: 1 }) };
  return arena(drawing, legend, { pack: [curse, ...pack], ...changes });
}

const blind = (traits = []) => dummy(traits, { sight: 0 });
const hunters = (game) => game.creatures.map(({ trail }) => trail > 0);
const blowsInWait = (game) => game.play("wait").blowsOn("player").length;

/** On depth 1, with room out of sight for hunters to rise in. They never get out of it. */
function amongGraves(treasure, deepest, chance) {
  const content = { repopulation: { chance, limit: 100 }, creatures: { plain: dummy() } };
  const cells = `#${".#".repeat(38)}`;
  const game = bearing(treasure, `#<@#\n####\n${`${cells}\n`.repeat(6)}`, dummy(), { content });
  game.state.deepest = deepest;
  return game.restart();
}

proveEach(CURSES, {
  clamor() {
    test("a kill sets the foes in earshot hunting, through walls, and no others", () => {
      const drawing = `#p@#c${"#".repeat(CLAMOR.steps)}c#`;
      expect(hunters(bearing("clamor", drawing, blind()).play("wait"))).not.toContain(true);
      expect(hunters(bearing("clamor", drawing, blind()).play("move w"))).toEqual([true, false]);
    });
  },

  hastening() {
    test("the wrath grows that much sooner, on the turn that the view foretold", () => {
      const game = bearing("hastening", "#@#", dummy(), { content: { waking: { turns: 20 } } });
      const turns = Math.ceil(20 / HASTENING_RATE);
      expect(game.view.turnsToWrath).toBe(turns);
      expect(game.repeat(turns - 1, "wait").view.wrath).toBe(1);
      expect(game.play("wait").view.wrath).toBe(2);
    });
  },

  hounded() {
    test("a foe notices from the edge of the light, even a player in stealthy armor", () => {
      const drawing = `#@${":".repeat(LIGHT_RADIUS - 1)}c#`;
      const game = bearing("hounded", drawing, dummy([], { sight: 2 }), { wearing: ["stealth"] });
      expect(game.play("wait").view.hunted).toBe(true);
    });

    test.each([
      ["hounded", true],
      ["bead", false],
    ])("with %s, a hunter that is long out of sight still hunts: %s", (pack, hunted) => {
      const game = bearing(pack, "#.+@:c#").play("wait", "move w", "move w");
      expect(game.repeat(40, "wait").view.hunted).toBe(hunted);
    });
  },

  gloom() {
    test("the light shrinks, and comes back with the drop", () => {
      const game = bearing("gloom", `#@${".".repeat(10)}#`);
      expect(game.view.lightRadius).toBe(GLOOM_RADIUS);
      expect(Math.max(...game.view.visible.filter((tile) => tile < 79))).toBe(1 + GLOOM_RADIUS);
      expect(game.play("drop 1").view.lightRadius).toBe(LIGHT_RADIUS);
    });

    test("bright armor keeps it off", () => {
      const game = bearing("gloom", "#@#", dummy(), { wearing: ["bright"] });
      expect(game.play("wait").view.lightRadius).toBe(LIGHT_RADIUS);
    });
  },

  hollow() {
    test("a new level adds max hp, heals nothing, and says so", () => {
      const changes = { player: { hp: 40 }, content: { player: { xpStep: 4 } } };
      const game = bearing("hollow", "#@p#", dummy(), changes).play("move e");
      expect(game.player).toMatchObject({ level: 2, hp: 40, maxHp: 110 });
      expect(game.frame.text.at(-1)).toContain("keeps your wounds open");
    });
  },

  tarnish() {
    test("gear keeps its figure and loses its rule, in the view too, until the drop", () => {
      const game = bearing("tarnish", "#@..c#", dummy(["rooted"]), { wearing: ["reach", "mail"] });
      expect(game.play("move e", "move e").player).toMatchObject({ x: 3, defense: 4 });
      expect(game.view.inventory[1].traits).toBeUndefined();
      expect(game.view.inventory[1].rule).toContain("sleep");
      expect(game.play("move w", "drop 1", "move e").foe.hp).toBe(90);
      expect(game.view.inventory[0].traits).toEqual(["reach"]);
    });

    test("a spare shows no rule either", () => {
      const { view } = bearing("tarnish", "#@#", dummy(), { pack: ["sweep"] });
      expect(view.inventory[1].traits).toBeUndefined();
    });
  },

  erasure() {
    test("a deed gives no charge back, until the drop", () => {
      const game = bearing("erasure", "#p@p#", dummy(), { runes: ["vault"] });
      game.state.player.runes[0].charges = 0;
      expect(game.restart().play("move e").view.runes[0].charges).toBe(0);
      expect(game.play("drop 1", "move w").view.runes[0].charges).toBe(1);
    });
  },

  forewarning() {
    test.each([
      ["forewarning", "hunting"],
      ["bead", "dazed"],
    ])("with %s, a hunter in a door is %s", (pack, mood) => {
      const game = bearing(pack, "#.+@..c#").play("wait", "move w", "move w", "wait");
      expect(game.foe).toMatchObject({ x: 2, mood });
    });

    test("a hunter that has just struck cannot be knocked back", () => {
      const game = bearing("forewarning", "#@c..#", dummy(), { wearing: ["knockback"] });
      expect(game.play("wait", "move e").eventsOf("knockedBack")).toEqual([]);
    });
  },

  toll() {
    test("stairs take their share, down and up, but never the last hp", () => {
      const game = bearing("toll", "#@>#", dummy(), { player: { hp: CURSE_PERCENTS.toll + 5 } });
      expect(game.play("move e", "down").player.hp).toBe(5);
      expect(game.play("up").player.hp).toBe(1);
    });

    test("the way out is free", () => {
      const game = bearing("toll", "#@<#").play("move e", "up");
      expect([game.frame.status, game.player.hp]).toEqual(["won", 100]);
    });
  },

  spite() {
    test("a kill beside the player hurts them, and one at a spear's length does not", () => {
      const kill = (drawing) => {
        const frail = dummy(["rooted"], { hp: 1 });
        return bearing("spite", drawing, frail, { wearing: ["reach"] }).play("move e").player;
      };
      expect(kill("#@c#")).toMatchObject({ kills: 1, hp: 100 - CURSE_PERCENTS.spite });
      expect(kill("#@.c#")).toMatchObject({ kills: 1, hp: 100 });
    });
  },

  unquiet() {
    test.each([
      ["unquiet", true],
      ["bead", false],
    ])("with %s, what rises on the deepest level hunts: %s", (pack, hunts) => {
      const game = amongGraves(pack, 1, 100).play("wait");
      expect(hunters(game)).toEqual([hunts]);
    });
  },

  thorns() {
    test("an attack costs hp, unless it slays", () => {
      const game = bearing("thorns", FACE_TO_FACE, post([], { hp: 30 })).repeat(3, "move e");
      expect(game.player).toMatchObject({ kills: 1, hp: 100 - 2 * CURSE_PERCENTS.thorns });
    });
  },

  vigil() {
    test("waiting neither heals nor costs wrath, until the drop", () => {
      const content = { regeneration: { percent: 1 }, resting: { percent: 10, turns: 1000 } };
      const game = bearing("vigil", "#@#", dummy(), { player: { hp: 50 }, content });
      expect(game.repeat(5, "wait").view).toMatchObject({ wrath: 1, restWrath: 0 });
      expect(game.player.hp).toBe(50);
      expect(game.play("drop 1", "wait").player.hp).toBe(62);
    });
  },

  thirst() {
    const thirsty = (drawing, changes) => {
      const hurt = { pack: ["salve"], player: { hp: 50 }, ...changes };
      return bearing("thirst", drawing, dummy([], { hp: 1, attack: 0 }), hurt).play("wait");
    };
    const healed = (game) => game.play("use 2").eventsOf("use")[0].healed;

    test("a salve does nothing in a chase, and heals again some turns after it", () => {
      expect(healed(thirsty("#@c#").repeat(10, "wait"))).toBe(0);
      const after = (turns) => thirsty("#@c#").play("move e").repeat(turns, "wait");
      expect(healed(after(CONDITIONS.withered.turns - 1))).toBe(0);
      expect(healed(after(CONDITIONS.withered.turns))).toBe(20);
    });

    test("armor against withering keeps it off", () => {
      expect(healed(thirsty("#@c#", { wearing: ["antivenom"] }))).toBe(20);
    });
  },

  fetters() {
    test("a hunter beside the player holds them, until they drop it", () => {
      const game = bearing("fetters", "#.@c#").play("wait", "move w");
      expect(game.frame.events).toEqual([{ type: "refused", reason: "held" }]);
      expect(game.play("drop 1", "move w").player.x).toBe(1);
    });

    test("slippery armor keeps it off", () => {
      const game = bearing("fetters", "#.@c#", dummy(), { wearing: ["slippery"] });
      expect(game.play("wait", "move w").player.x).toBe(1);
    });
  },

  spurs() {
    test.each([[[]], [["fast"]]])("a hunter that is %j takes two steps, and no more", (traits) => {
      expect(bearing("spurs", "#@.....c#", dummy(traits)).play("wait").foe.x).toBe(5);
    });
  },

  loyalty() {
    test("a foe strikes once more from a third of its hp down", () => {
      const game = bearing("loyalty", FACE_TO_FACE, dummy([], { hp: 30 }));
      expect(game.watch(2, "move e", ({ player }) => player.hp)).toEqual([90, 70]);
    });
  },

  muster() {
    test("where half of the tries would raise a hunter, all do", () => {
      const risen = (pack) => amongGraves(pack, 2, 50).repeat(30, "wait").creatures.length;
      expect(risen("muster")).toBe(30);
      expect(risen("bead")).toBeLessThan(25);
    });

    test("the stairs' account of the climb allows for it", () => {
      const told = ({ view, run }) => describeClimb(view, run.setup.content);
      expect(told(amongGraves("bead", 2, 10))).toContain("every 10 turns");
      expect(told(amongGraves("muster", 2, 10))).toContain("every 5 turns");
    });
  },

  silence() {
    test("only what heals at once is offered or used, and the rest is kept", () => {
      const changes = { pack: ["salve", "haste"], player: { hp: 50 } };
      const game = bearing("silence", "#@#", dummy(), changes);
      expect(game.frame.commands.filter((it) => it.startsWith("use"))).toEqual(["use 2"]);
      expect(game.play("use 3").frame).toMatchObject({ turn: 0, events: [{ reason: "cursed" }] });
      expect(game.play("use 2").pack).toEqual(["1 silence", "3 haste"]);
    });
  },

  venom() {
    test("a blow poisons only once it leaves half of the hp", () => {
      const game = bearing("venom", FACE_TO_FACE, dummy(), { player: { hp: 70 } });
      const poisoned = game.watch(2, "wait", ({ player }) => "poisoned" in player.conditions);
      expect(poisoned).toEqual([false, true]);
    });
  },

  rally() {
    test.each([
      ["#c@c#", 4],
      ["#@cc#", 1],
    ])("in %s the player takes %i blows a turn", (drawing, blows) => {
      const game = bearing("rally", drawing).play("wait");
      expect(game.play("wait").frame.events.filter(({ type }) => type === "attack")).toHaveLength(
        blows,
      );
    });
  },

  stifling() {
    test("a foe strikes twice in a tunnel, and once in the open", () => {
      expect(blowsInWait(bearing("stifling", "#.@c#"))).toBe(2);
      expect(blowsInWait(bearing("stifling", "#.@c#\n##.##"))).toBe(1);
    });
  },

  homage() {
    test("every foe that is awake and can walk hunts, from anywhere", () => {
      const legend = { c: blind(), d: blind(["dormant"]), r: blind(["rooted"]), p: post() };
      const game = arena(`#@${"#".repeat(60)}c#d#r#p#`, legend, { pack: ["homage"] });
      expect(hunters(game.repeat(20, "wait"))).toEqual([true, false, false, false]);
    });

    test("but not a player who is unseen", () => {
      const game = bearing("homage", "#@#c#", blind(), { pack: ["vanish"] });
      expect(game.play("wait", "use 2", "wait").view.hunted).toBe(false);
    });
  },
});
