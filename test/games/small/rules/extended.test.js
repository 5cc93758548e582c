// Whole games under the extended rules.
import { expect, test } from "vitest";
import { start } from "../../../../src/apps/library/index.js";
import { describeChoice } from "../../../../src/games/small/play/choices.js";
import { seeds } from "../../../support/drawing.js";
import { botPlayer, playOut } from "../../../support/players.js";
import { extendedGame, fightWith } from "../../../support/small.js";

const game = (seed, options) => start("small", { seed, rules: "extended", ...options });

function framesOf(run, bot) {
  const choose = botPlayer("small", bot, run.setup.seed);
  const frames = [run.frame];
  while (run.frame.status === "playing") {
    frames.push(run.send(choose(run.frame)));
  }
  return frames;
}

const played = Object.fromEntries(
  ["tactician", "random"].map((bot) => [bot, seeds(300).map((seed) => framesOf(game(seed), bot))]),
);
const allFrames = Object.values(played).flat(2);

test("choices matter: the tactician wins 45-75%, and random under 15%", () => {
  const rate = (bot) => played[bot].filter((frames) => frames.at(-1).status === "won").length / 300;
  expect(rate("tactician")).toBeGreaterThan(0.45);
  expect(rate("tactician")).toBeLessThan(0.75);
  expect(rate("random")).toBeLessThan(0.15);
});

test("every command listed takes a turn, and the hero's figures stay within their limits", () => {
  const faults = Object.values(played)
    .flat()
    .flatMap((frames) => {
      return frames.filter(({ turn, status, view: { hero } }, index) => {
        const isNegative = Object.values(hero).some((figure) => figure < 0);
        const isOver = hero.hp > hero.maxHp || hero.focus > hero.maxFocus;
        return turn !== index || isNegative || isOver || (hero.hp === 0) !== (status === "lost");
      });
    });
  expect(faults).toEqual([]);
});

test("the figures of a choice in a fight hold, and no special comes unannounced", () => {
  const faults = [];
  for (const seed of seeds(150)) {
    const choose = botPlayer("small", seed % 2 ? "random" : "tactician", seed);
    const run = game(seed);
    playOut(run, (frame) => {
      const command = choose(frame);
      const { deals, takes } = frame.view.choices.find((choice) => choice.command === command);
      for (const blow of run
        .clone()
        .send(command)
        .events.filter(({ type }) => type === "attack")) {
        const { min, max } = blow.attacker === "hero" ? deals : takes;
        const isUnannounced =
          blow.attacker === "enemy" && blow.special !== frame.view.enemy.announced;
        faults.push(
          ...(blow.damage < min || blow.damage > max || isUnannounced ? [{ seed, blow }] : []),
        );
      }
      return command;
    });
  }
  expect(faults).toEqual([]);
});

test("every event and every choice is put into whole words", () => {
  const lines = allFrames.flatMap(({ text, view }) => {
    return [...text, ...view.choices.map((choice) => describeChoice(choice, view))];
  });
  expect(lines.filter((line) => /^$|[{}]|undefined|NaN/.test(line))).toEqual([]);
  expect(allFrames.filter(({ text, events }) => text.length < events.length)).toEqual([]);
});

test("a choice's number is its place in commands", () => {
  const [byWords, byNumber] = [game(4), game(4)];
  playOut(byWords, ({ commands, turn }) => {
    const index = turn % commands.length;
    byNumber.send(String(index + 1));
    return commands[index];
  });
  expect(byNumber.frame).toEqual(byWords.frame);
  expect(game(4).send("3")).toMatchObject({
    turn: 0,
    text: [expect.stringContaining('"left" or "right"')],
  });
});

test("with auto, next plays the tactician's game", () => {
  for (const seed of seeds(5)) {
    const told = framesOf(game(seed, { auto: true }), "random");
    expect(told[0].commands).toEqual(["next"]);
    expect(told.map(({ text }) => text)).toEqual(
      played.tactician[seed - 1].map(({ text }) => text),
    );
  }
});

test("a choice says whether it kills, and whom", () => {
  const labelsOf = ({ frame: { view } }) =>
    view.choices.map((choice) => describeChoice(choice, view));
  const options = { hero: { hp: 15 }, enemy: { hp: 50 }, extended: { enemySpread: 5 } };
  expect(labelsOf(fightWith(null, options))).toEqual([
    "deal 25, take 15-25; certain death",
    "take 3-6",
    "deal 50, a sure kill, -4 focus",
    "not hurt",
  ]);
  const dangers = { enemy: 0, lair: 0, trap: 1 };
  const trapped = extendedGame({ hero: { hp: 6, attack: 99 }, extended: { dangers } });
  trapped.send("left");
  expect(labelsOf(trapped)).toEqual([
    "-6 hp; certain death",
    "+20 gold, 50% risk of 40 damage; you may die",
  ]);
});
