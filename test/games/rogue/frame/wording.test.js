import { describe, expect, test } from "vitest";
import { blowsToSlay } from "../../../../src/games/rogue/frame/blows.js";
import { INTENTS } from "../../../../src/games/rogue/frame/wording/creatures.js";
import {
  examineCreature,
  examineGuard,
} from "../../../../src/games/rogue/frame/wording/examine.js";
import { summarizeFight } from "../../../../src/games/rogue/frame/wording/fights.js";
import { saidOf } from "../../../../src/games/rogue/frame/wording/pronouns.js";
import { examineTomb } from "../../../../src/games/rogue/frame/wording/tombs.js";
import { movesOf } from "../../../../src/games/rogue/play/runes.js";
import { tombCard } from "../../../../src/games/rogue/play/tombs.js";
import { ONSLAUGHTS } from "../../../../src/games/rogue/rules/creatures/traits/onslaughts.js";
import { TRAITS } from "../../../../src/games/rogue/rules/creatures/traits.js";
import { arena, dummy, FACE_TO_FACE, post } from "../../../support/arena.js";
import { beforeTomb } from "../../../support/heists.js";
import { court, dummyKing } from "../../../support/kings.js";
import { knowing } from "../../../support/runes.js";

/** A view of a tomb whose one guard is this creature. */
function guardedBy(guard) {
  const { view } = beforeTomb();
  return { view, tomb: { ...view.tombs[0], guards: [guard] } };
}

describe("the blows that a guard takes", () => {
  const traitLists = [[], ["undying"], ["regenerating"], ["undying", "regenerating"]];
  const cases = traitLists.flatMap((traits) => [7, 20, 61, 100].map((hp) => [traits, hp]));

  test.each(cases)("are those of a real fight, for %j with %i hp", (traits, hp) => {
    const game = arena(FACE_TO_FACE, { c: post(traits, { hp }) });
    const told = blowsToSlay(game.view.creatures[0]);
    let blows = 0;
    for (; game.view.creatures.length > 0; blows++) {
      game.play("move e");
    }
    expect(told).toBe(blows);
  });

  test.each([
    [["undying"], 100, "15", "takes 15 blows"],
    [["regenerating"], 200, "never", "heals as fast as you hit"],
  ])("are told alike on every screen, for %j with %i hp", (traits, hp, figure, words) => {
    const [guard] = arena(FACE_TO_FACE, { c: dummy(traits, { hp }) }).view.creatures;
    const { view, tomb } = guardedBy(guard);
    expect(tombCard(view, tomb).guards[0].blows).toBe(figure);
    expect(examineTomb(view, tomb).join(" ")).toContain(words);
    expect(examineGuard(view, guard).join(" ")).toContain(words);
  });
});

describe("a rune's preview", () => {
  const outcomesIn = (room) => {
    const { view } = knowing("quake", room, { legend: { c: dummy() } });
    return movesOf(view, view.runes[0]).map(({ outcome }) => outcome);
  };

  test("places each of two foes that have one name", () => {
    const [outcome] = outcomesIn("######\n#c@.c#\n######");
    expect(outcome).toContain("the dummy (1 west) takes 10");
    expect(outcome).toContain("the dummy (2 east) takes 10");
  });

  test.each([
    ["lunge", 100, true],
    ["lunge", 10, false],
    ["hook", 100, false],
  ])("warns of an archer's marks only if it will still shoot: %s at %i hp", (rune, hp, shoots) => {
    const legend = { c: dummy(["shooting"], { hp }) };
    const game = knowing(rune, "######\n#@..c#\n######", { legend }).play("wait");
    const [{ outcome, command }] = movesOf(game.view, game.view.runes[0]);
    expect(outcome.includes("marked tile")).toBe(shoots);
    expect(game.play(command).player.hp < 100).toBe(shoots);
  });

  test("gives only the name of one that is alone", () => {
    expect(outcomesIn(FACE_TO_FACE)).toEqual(["the dummy takes 10 and loses 2 turns"]);
  });
});

describe("a king", () => {
  const NEUTER = /\bits?\b/i;
  const HALL = `
    #######
    #.....#
    #..@K.#
    #.....#
    #######`;

  test.each(Object.keys(ONSLAUGHTS))(
    "is never it, from his grave to his death, when %s",
    (trait) => {
      const king = dummyKing([[trait], [trait, "reaching"]], {
        hp: 40,
        attack: 1,
        dropChance: 100,
      });
      const game = court(HALL, { K: king }, { player: { hp: 1000, maxHp: 1000 } });
      const [guard] = game.view.creatures;
      const { view, tomb } = guardedBy(guard);
      const said = [...examineGuard(view, guard), tombCard(view, tomb).guards[0].ways];
      while (game.view.creatures.length > 0 && game.run.frame.turn < 20) {
        const { frame } = game.run;
        const [foe] = frame.view.creatures;
        said.push(
          ...examineCreature(frame, foe),
          ...Object.values(summarizeFight(frame, foe, true)),
        );
        said.push(...game.play("move e").run.frame.text);
      }
      expect(said).toContain("He dies, and you gain 8 experience.");
      expect(said.filter((line) => NEUTER.test(line))).toEqual([]);
    },
  );

  test("is he before a verb and him after one, in every trait's rule and every answer", () => {
    const texts = [
      ...Object.values(TRAITS).map(({ rule }) => rule),
      ...Object.values(INTENTS).flatMap(({ sign, answer, advice }) => [sign, answer, advice]),
    ];
    const misplaced = /\bhe\b(?! (\w+s|can|also|never|then)\b)|(^|[.,] |\b(when|while|if) )him\b/i;
    const said = texts.map((text) => saidOf({ king: true }, text));
    expect(said.filter((text) => NEUTER.test(text) || misplaced.test(text))).toEqual([]);
    expect(said).toContain("He crosses chasms, and traps and water do not touch him.");
    expect(texts.map((text) => saidOf({}, text))).toEqual(texts);
  });
});
