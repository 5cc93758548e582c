import { expect, test } from "vitest";
import { KINGLY_HARM_PERCENT } from "../../../../../src/games/rogue/rules/creatures/traits/royal.js";
import { arena, dummy, FACE_TO_FACE } from "../../../../support/arena.js";

const facing = (drawing, changes) => arena(drawing, { c: dummy(["kingly", "whirling"]) }, changes);

export const ROYAL = {
  kingly() {
    test("closes in after his attack, and strikes even a player who goes on backing away", () => {
      const game = facing("#....@c#").play("wait", "move w");
      expect([game.foe.x, game.player.hp]).toEqual([5, 100]);
      expect([game.play("move w").foe.x, game.player.hp]).toEqual([4, 90]);
    });

    test("strikes twice where he has nothing to announce", () => {
      expect(facing(FACE_TO_FACE).play("wait").player.hp).toBe(80);
    });

    test.each(["thunder", "fear"])("a wound ends what %s began", (effect) => {
      const game = facing(FACE_TO_FACE, { pack: [effect] }).play("use 1");
      expect(game.foe.mood).not.toBe("hunting");
      expect(game.play("move e").foe.mood).toBe("hunting");
    });

    test("is not driven into a chasm", () => {
      const game = facing("#@c:#", { wearing: ["knockback"] }).play("move e");
      expect(game.foe).toMatchObject({ x: 2, hp: 90 });
    });

    test.each([
      ["fire", "#@...c#", "use 1"],
      ["a trap", "#@..^c#", "wait"],
      ["a snare", "#@..;c#", "wait"],
    ])("loses little to %s", (_, drawing, command) => {
      const game = facing(drawing, { pack: ["fire"] }).play(command);
      expect(game.foe.hp).toBe(100 - KINGLY_HARM_PERCENT);
    });
  },
};
