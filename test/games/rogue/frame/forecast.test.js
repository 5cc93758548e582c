import { describe, expect, test } from "vitest";
import { start } from "../../../../src/apps/library/index.js";
import { forecast } from "../../../../src/apps/library/rogue.js";
import { forecastsOf, perilOf } from "../../../../src/games/rogue/play/predicament.js";
import { arena, dummy, FACE_TO_FACE, post } from "../../../support/arena.js";
import { position } from "../../../support/positions.js";

const lookAt = (run) => run.send("look").text.join("\n");
const panelOf = ({ frame }, index = 0) => {
  return forecastsOf(frame, frame.view.creatures[index], true).map(([text]) => text);
};

describe("positions from real games", () => {
  function fightWith({ frame }, type) {
    const { id } = frame.view.creatures.find((creature) => creature.type === type);
    return forecast(frame).foes.find((foe) => foe.id === id);
  }

  test("a draugr crushes you against a wall", () => {
    const run = position("draugr");
    expect(forecast(run.frame).danger).toBe(58);
    expect(fightWith(run, "draugr")).toMatchObject({ wins: false, turns: 3 });
    expect(lookAt(run)).toContain(
      "It hits you for 58 in one turn. If you only strike, you die in 3 turns.",
    );
  });

  test("a charge ends in a crush", () => {
    const run = position("crush");
    expect(perilOf(run.frame).text).toBe("48 damage lands here. Step off its line.");
    expect(lookAt(run)).toContain("It will hit you for 48 if you stay.");
  });

  test("two attackers are deadly together", () => {
    const run = position("two-attackers");
    expect(forecast(run.frame).danger).toBe(15);
    expect(perilOf(run.frame).alarm).toBe("DEADLY");
    expect(run.send("wait").status).toBe("lost");
  });

  test("a bat in an archer's line shields you only if it stays there", () => {
    const run = position("blocked-shot");
    expect(lookAt(run)).toContain(
      "It may hit you for 12 if you stay, unless the bat stays in its way.",
    );
    expect(perilOf(run.frame).text).toBe("Up to 12 damage lands here. Step off its line.");
  });

  test("a bloated corpse only bursts", () => {
    expect(lookAt(position("bloat"))).toContain(
      "It bursts for 13. If you only strike, you lose 13 hp. Better: step back when it swells.",
    );
  });

  test("one strike on a huscarl's shield kills you", () => {
    const run = position("huscarl");
    expect(fightWith(run, "huscarl")).toMatchObject({ wins: false, turns: 1 });
    expect(lookAt(run)).toContain("you die in 1 turn. Better: never strike its shield.");
    expect(run.send("move w").status).toBe("lost");
  });

  test("a giant's one attack is three blows", () => {
    expect(lookAt(position("giant"))).toContain(
      "It hits you for 69 in one turn. If you only strike, you die in 4 turns. Better: step back when it winds up.",
    );
  });
});

test("it has the promised shape, and lists only the hostile", () => {
  const game = arena("#####\n#p@c#\n#####", { c: dummy([], { hp: 30 }), p: post() });
  const { id } = game.view.creatures.find(({ hostile }) => hostile);
  expect(forecast(game.frame)).toStrictEqual({
    danger: 10,
    foes: [{ id, wins: true, turns: 3, hpLost: 20 }],
  });
});

test("a parsed frame that is changed gets a new forecast", () => {
  const frame = JSON.parse(JSON.stringify(arena(FACE_TO_FACE, { c: dummy() }).frame));
  expect(forecast(frame).danger).toBe(10);
  frame.view.creatures[0].attack = 25;
  expect(forecast(frame).danger).toBe(25);
});

test("after death there is nothing to forecast", () => {
  const game = arena(FACE_TO_FACE, { c: dummy([], { attack: 100 }) }).play("wait");
  expect(forecast(game.frame)).toEqual({ danger: 0, foes: [] });
});

test("an archer's card and the tile under you give the same figure", () => {
  const game = arena("#######\n#@...c#\n#######", { c: dummy(["shooting"], { hp: 10 }) });
  game.play("wait");
  expect(perilOf(game.frame).text).toBe("20 damage lands here. Step off its line.");
  expect(panelOf(game)[1]).toMatch(/^It hits 20:/);
  expect(panelOf(game)[2]).toBe("Better: step aside when it aims.");
});

test("a shot misses if a creature that cannot move has come into its line", () => {
  const game = arena("#######\n#@...c#\n###p###\n#######", { c: dummy(["shooting"]), p: post() });
  game.play("wait").creatures.find(({ type }) => type === "p").at = game.state.player.at + 2;
  expect(forecast(game.restart().frame).danger).toBe(0);
  expect(perilOf(game.frame)).toBeUndefined();
  expect(lookAt(game.run)).toContain("It will miss you where you stand.");
});

test("a slow blow is told with the turn on which it lands", () => {
  const game = arena(FACE_TO_FACE, { c: dummy(["slow", "smashing"]) }).repeat(2, "wait");
  expect(forecast(game.frame).danger).toBe(0);
  expect(perilOf(game.frame).text).toBe("30 damage lands here in 2 turns. Step back.");
  expect(forecast(game.play("wait").frame).danger).toBe(30);
});

test("plain blows that would kill are deadly too", () => {
  const game = arena("#####\n#c@c#\n#####", { c: dummy() }, { player: { hp: 20 } });
  expect(perilOf(game.frame)).toEqual({ alarm: "DEADLY", text: "20 damage lands here." });
});

test("a crowd that has too many orders to try still counts in full", () => {
  const game = arena("#######\n#.ccc.#\n#cc@cc#\n#.ccc.#\n#######", { c: dummy(["reaching"]) });
  expect(forecast(game.frame).danger).toBe(40);
});

test.each([2, 3, 4, 5, 6, 7])("a wanderer beyond %i tiles may get the first blow", (gap) => {
  const rows = ["####", `#@${".".repeat(gap)}c#`, `#.${".".repeat(gap)}.#`];
  const game = arena(rows.join("\n"), { c: dummy([], { hp: 10 }) });
  expect(forecast(game.frame).foes).toMatchObject([{ wins: true, hpLost: 10 }]);
});

test("a fight that never ends is no win", () => {
  const game = arena("######\n#@::c#\n######", { c: dummy(["rooted"]) });
  expect(forecast(game.frame).foes).toMatchObject([{ wins: false, hpLost: 0 }]);
  expect(panelOf(game)).toEqual(["You hit 10", "No blow reaches you: you never slay it"]);
});

test("a card counts the halves that fight on", () => {
  const game = arena("#####\n#@c.#\n#####", { c: dummy(["splitting"], { hp: 30 }) });
  expect(forecast(game.frame).foes).toMatchObject([{ wins: true, turns: 2, hpLost: 10 }]);
  expect(panelOf(game)[0]).toBe("You hit 10: slay it in 3 blows");
});

test("help of unknown strength is no win", () => {
  const game = arena("#####\n#@c.#\n#####", { c: dummy(["summoning"], { hp: 40 }) });
  expect(forecast(game.frame).foes).toMatchObject([{ wins: false, hpLost: 100 }]);
});

test("a creature unseen behind a door may leave no room to split", () => {
  const creatures = { c: dummy(["splitting"], { hp: 30 }), p: post() };
  const game = arena("#####\n#@+p#\n#####", creatures);
  game.state.level.creatures.push(...arena("#####\n#@c.#\n#####", creatures).creatures);
  const { frame } = game.restart();
  expect(frame.view.creatures).toHaveLength(1);
  expect(game.play("move e", "move e", "move e").player.hp).toBe(80);
  expect(forecast(frame).foes).toMatchObject([{ wins: true, turns: 3, hpLost: 20 }]);
});

test.each([
  ["two-ways", "you lose up to 28 hp"],
  ["two-ways-rat", "you lose up to 13 hp"],
])("%s: the cost covers each shortest way to the creature", (name, cost) => {
  expect(lookAt(position(name))).toContain(cost);
});

test.each([
  [20, "Step back, or slay it."],
  [21, "Step back."],
])("a swollen corpse that had %i hp is answered by %j", (hp, answer) => {
  const game = arena("#####\n#.@c#\n#####", { c: dummy(["bursting"], { hp }) }).play("move e");
  expect(perilOf(game.frame).text).toBe(`30 damage lands here. ${answer}`);
});

test("anything but a frame of the roguelike is refused by name", () => {
  const run = start("rogue");
  for (const wrong of [undefined, run, run.frame.view, start("doom").frame]) {
    expect(() => forecast(wrong)).toThrow('forecast takes a frame of the game "rogue"');
  }
});
