import { describe, expect, test } from "vitest";
import {
  GRID,
  SNARE_TURNS,
  TRAP_PERCENT,
  WATER,
} from "../../../../../src/games/rogue/frame/terrain.js";
import { AMBUSH_BLOWS } from "../../../../../src/games/rogue/rules/items/powers.js";
import { dummy } from "../../../../support/arena.js";
import { chargesOf, commandsOf, hpsOf, knowing } from "../../../../support/runes.js";

describe("with each other", () => {
  test("a lunge between two foes sets off the fray", () => {
    const game = knowing("lunge fray", "###r##\n#@..r#");
    expect(game.view.moves[0].runes).toEqual(["lunge", "fray"]);
    expect(hpsOf(game.play("invoke lunge e"))).toEqual([80, 50]);
  });

  test("a foe that is hurled against a wall is pinned there", () => {
    expect(knowing("hurl pin", "#.@c.#").play("invoke hurl e").foe.hp).toBe(80);
  });

  test("one sidestep is both a passing strike and a decoy", () => {
    expect(hpsOf(knowing("passing decoy", "#c@c#\n##.##").play("move s"))).toEqual([80, 80]);
  });

  test("a step ends where it was meant to, even if it slays", () => {
    const game = knowing("fray rampage", "#rw.w#\n###@##").play("move n");
    expect([game.player.x, game.player.y, hpsOf(game)]).toEqual([3, 0, [100]]);
  });
});

describe("with gear", () => {
  test("a sweeping weapon hits all where a lunge lands", () => {
    const game = knowing("lunge", "###r##\n#@..r#", { wearing: ["sweep"] });
    expect(hpsOf(game.play("invoke lunge e"))).toEqual([90, 70]);
  });

  test("knockback follows a vault, back the way that the player came", () => {
    const game = knowing("vault", "#@c.#", { wearing: ["knockback"] }).play("invoke vault e");
    expect([game.foe.x, game.player.x]).toEqual([1, 3]);
  });

  test("a spear's thrust cleaves", () => {
    const game = knowing("cleave", "#r@.w#", { wearing: ["reach"] }).play("move e");
    expect([game.player.x, hpsOf(game)]).toEqual([2, [80]]);
  });

  test("an ambush follows a swap", () => {
    const game = knowing("swap", "#@c#", { wearing: ["ambush"] }).play("invoke swap e", "move w");
    expect(game.foe.hp).toBe(100 - 10 * AMBUSH_BLOWS);
  });
});

describe("with terrain", () => {
  test.each([
    ["shove", "#@c.:.#"],
    ["hurl", "#:@c#"],
    ["hook", "#@:.c#"],
  ])("%s drops a foe into a chasm, which is no killing blow", (rune, drawing) => {
    const game = knowing(rune, drawing).play(`invoke ${rune} e`);
    expect([game.creatures, game.player.xp, chargesOf(game)]).toEqual([[], 8, [0]]);
  });

  test("neither a flier nor a king falls", () => {
    const legend = { k: dummy(["kingly"]) };
    expect(knowing("hurl", "#:@f#").play("invoke hurl e").foe.hp).toBe(90);
    expect(knowing("shove", "#@k:#", { legend }).play("invoke shove e").foe.hp).toBe(90);
    expect(commandsOf(knowing("hurl", "#:@k#", { legend }))).toEqual([]);
  });

  test("a trap or a snare stops a foe that is driven onto it", () => {
    const [{ hits }] = knowing("shove", "#@c^..#").view.moves;
    expect(hits).toMatchObject([{ x: 3, damage: 10 + TRAP_PERCENT }]);
    const snared = knowing("shove", "#@c;..#").play("wait").view.moves;
    expect(snared[0].hits).toMatchObject([{ x: 3, dazed: SNARE_TURNS }]);
  });

  test("a foe that is hurled into water is struck with its defense halved", () => {
    const legend = { c: dummy([], { defense: 8 }) };
    const game = knowing("hurl", "#~@c#", { legend }).play("invoke hurl e");
    expect([game.state.level.tiles[GRID.tileAt(1, 0)], game.foe.hp]).toEqual([WATER, 94]);
  });

  test("no rune reaches through a door, and a foe is driven no farther than into one", () => {
    expect(commandsOf(knowing("lunge hook swap lance stalk", "#@.+c#"))).toEqual([]);
    const [{ hits }] = knowing("shove", "#@c+c#").view.moves;
    expect(hits).toMatchObject([{ x: 3, damage: 10 }]);
  });
});

describe("with what lies on the player", () => {
  test("a leap slips a grasp, but not a web", () => {
    const legend = { c: dummy(["holding"]) };
    const held = knowing("vault", "#.@c.#", { legend }).play("wait", "move w", "invoke vault e");
    expect([held.eventsOf("refused").length, held.player.x]).toEqual([1, 4]);
    const player = { conditions: { stuck: 3 } };
    expect(commandsOf(knowing("vault swap stalk", "#@c.#", { player }))).toEqual([]);
  });

  test("no step gives away a player who is unseen", () => {
    const player = { conditions: { unseen: 9 } };
    const game = knowing("parting", "#.@r#", { player }).play("move w");
    expect([game.foe.hp, game.player.conditions.unseen]).toEqual([100, 8]);
  });
});
