// Each preview in a frame, against what its command then does; and the forecast of a player with runes.
import { expect, test } from "vitest";
import { clone } from "../../../../../src/engine/codec.js";
import { readCommandLine } from "../../../../../src/engine/command-line.js";
import { DIRECTIONS } from "../../../../../src/engine/grid.js";
import { chance, createStream, pick, roll } from "../../../../../src/engine/random.js";
import { GRID, SEAL } from "../../../../../src/games/rogue/frame/terrain.js";
import { rogue } from "../../../../../src/games/rogue/index.js";
import {
  isAtCloseQuarters,
  planInvocation,
  planMove,
} from "../../../../../src/games/rogue/rules/actions.js";
import { costOfTurn, damageIn } from "../../../../../src/games/rogue/rules/forecast/danger.js";
import { WEAPON_TRAITS } from "../../../../../src/games/rogue/rules/items/powers.js";
import { enact } from "../../../../../src/games/rogue/rules/plans/enact.js";
import { knownRunes, RUNE_POWERS } from "../../../../../src/games/rogue/rules/runes/powers.js";
import { dummy } from "../../../../support/arena.js";
import { seeds } from "../../../../support/drawing.js";
import { FUZZ } from "../../../../support/random-games.js";
import { knowing } from "../../../../support/runes.js";

const POWERS = Object.keys(RUNE_POWERS);
/** A preview stops short of a creature's answer, so none of these splits or gets up again. */
const TRAITS =
  "flying rooted dormant shooting charging smashing guarding slow holding kingly".split(" ");
const MARKS = [...`${".".repeat(24)}##::^~+=;"ABCDE`];

/** A small room, strewn at random, and a player with a handful of runes. */
function brawl(number) {
  const random = createStream(String(number), "brawl");
  const rows = seeds(5).map(() => ["#", ...seeds(7).map(() => pick(random, MARKS)), "#"]);
  rows[roll(random, 0, 4)][roll(random, 1, 7)] = "@";
  const drawing = ["#########", ...rows.map((row) => row.join("")), "#########"].join("\n");
  const kinds = [..."ABCDE"].map((letter) => {
    const figures = {
      hp: roll(random, 5, 70),
      attack: roll(random, 1, 9),
      defense: roll(random, 0, 6),
    };
    return [letter, dummy(chance(random, 60) ? [pick(random, TRAITS)] : [], figures)];
  });
  const runes = new Set([
    POWERS[number % POWERS.length],
    ...seeds(5).map(() => pick(random, POWERS)),
  ]);
  const wearing = [pick(random, Object.keys(WEAPON_TRAITS))];
  const game = knowing([...runes].join(" "), drawing, {
    legend: Object.fromEntries(kinds),
    wearing,
  });
  return { game, random };
}

function copyOf({ run, state }) {
  const copy = clone(state);
  return { setup: run.setup, state: copy, cache: rogue.createCache(copy) };
}

function expectPreview(game, { command, runes, to, hits }, label) {
  const world = copyOf(game);
  const creatures = world.state.level.creatures.map((it) => [it, { ...it }]);
  const { type, rune, direction } = rogue.parse(readCommandLine(command));
  const known = knownRunes(world);
  const invoked = known.find((it) => it.rune.type === rune);
  enact(
    type === "move"
      ? planMove(world, known, direction)
      : planInvocation(world, known, invoked, direction),
  );
  const { events } = world.cache;
  // A parry is an answer, and so is a knock through a door into the dark.
  const isLit = (at) => game.view.visible.includes(at);
  if (
    events.some((it) => it.type === "parried") ||
    creatures.some(([now, old]) => now.at !== old.at && !isLit(now.at))
  ) {
    return;
  }
  expect(GRID.pointOf(world.state.player.at), label).toEqual(to);
  expect([...new Set(events.flatMap((it) => it.rune ?? []))], label).toEqual(runes);
  for (const [now, old] of creatures) {
    const dazed = now.hp > 0 && now.dazed > old.dazed ? now.dazed : 0;
    const untouched = { id: old.id, ...GRID.pointOf(old.at), damage: 0, dazed: 0 };
    const real = { id: now.id, ...GRID.pointOf(now.at), damage: old.hp - now.hp, dazed };
    expect(real, label).toEqual(hits.find(({ id }) => id === old.id) ?? untouched);
  }
  if (type === "invoke") {
    expect(sealsOf(world.state), label).toBe(sealsOf(game.state));
  }
}

function sealsOf({ level }) {
  return level.tiles.filter((terrain) => terrain === SEAL).length;
}

/** Gives each frame of a fight in which every turn is a whim. */
function* turnsOf(number) {
  const { game, random } = brawl(number);
  for (let turn = 0; turn < 12 && game.frame.status === "playing"; turn++) {
    yield [game, `brawl ${number}, turn ${turn}`];
    game.play(
      pick(
        random,
        game.frame.commands.filter((it) => /^(move|invoke|wait)/.test(it)),
      ),
    );
  }
}

test("a preview is what its command does, and every rune is previewed", () => {
  const seen = new Set();
  for (const number of seeds(250 * FUZZ)) {
    for (const [game, label] of turnsOf(number)) {
      for (const move of game.view.moves) {
        expectPreview(game, move, `${label}: ${move.command}`);
        move.runes.forEach(seen.add, seen);
      }
    }
  }
  expect([...seen].sort()).toEqual(POWERS.toSorted());
});

test("no command sets off a rune without a preview, or fails with one", () => {
  for (const number of seeds(15 * FUZZ)) {
    for (const [game, label] of turnsOf(number)) {
      const verbs = ["move", ...game.view.runes.map(({ type }) => `invoke ${type}`)];
      for (const [index, verb] of verbs.entries()) {
        const isAimed = index === 0 || game.view.runes[index - 1].use === "aimed";
        for (const command of isAimed ? DIRECTIONS.map((way) => `${verb} ${way}`) : [verb]) {
          const events = rogue.step(copyOf(game), rogue.parse(readCommandLine(command)));
          const isPreviewed = game.view.moves.some((move) => move.command === command);
          expect(
            events.some(({ type }) => type === "rune"),
            `${label}: ${command}`,
          ).toBe(isPreviewed);
        }
      }
    }
  }
});

test("no passive rune could go off except at close quarters, where alone they are asked", () => {
  let checked = 0;
  for (const number of seeds(100 * FUZZ)) {
    for (const [game, label] of turnsOf(number)) {
      const world = copyOf(game);
      for (const direction of isAtCloseQuarters(world) ? [] : DIRECTIONS) {
        const { acts = [] } = planMove(world, knownRunes(world), direction);
        expect(
          acts.filter(({ type }) => type === "rune"),
          label,
        ).toEqual([]);
        checked++;
      }
    }
  }
  expect(checked).toBeGreaterThan(100);
});

test("a step that sets off a rune costs what the forecast allows", () => {
  let checked = 0;
  for (const number of seeds(15 * FUZZ)) {
    for (const [game, label] of turnsOf(number)) {
      const isAllSeen = game.view.creatures.length === game.creatures.length;
      const steps = game.view.moves.filter(
        ({ command }) => isAllSeen && command.startsWith("move"),
      );
      for (const direction of steps.map(({ command }) => command.at(-1))) {
        const real = damageIn(rogue.step(copyOf(game), { type: "move", direction }));
        expect(costOfTurn(game.frame, direction).most, label).toBeGreaterThanOrEqual(real);
        checked++;
      }
    }
  }
  expect(checked).toBeGreaterThan(10);
});
