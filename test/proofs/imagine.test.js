// `imagine` gives a run only if the rules compute the frame's own view and commands from its state.
import { expect, test } from "vitest";
import { imagine as imagineDoom } from "../../src/apps/library/doom.js";
import { imagine } from "../../src/apps/library/rogue.js";
import { MAP_NAMES } from "../../src/games/doom/content/built-in-maps.js";
import { generateMap } from "../../src/games/doom/content/generate/index.js";
import { HUNTER_KINDS } from "../../src/games/doom/content/hunters.js";
import { fileLinesOf } from "../../src/games/doom/content/map/map.js";
import { regionsOf } from "../../src/games/doom/content/map/regions.js";
import { HEROES } from "../../src/games/rogue/content/heroes.js";
import { TRIALS } from "../../src/games/rogue/content/trials/index.js";
import { marks } from "../../src/games/rogue/frame/reading.js";
import { rogue } from "../../src/games/rogue/index.js";
import { seeds } from "../support/drawing.js";
import { momentsOf, stateOf } from "../support/imagining.js";
import { FUZZ, randomGame } from "../support/random-games.js";

const TIME_LIMIT = 120_000 * FUZZ;
const inTurn = (list, number) => list[number % list.length];

const SIGHTS = {
  "an announced attack": (view) => view.creatures.some(({ intent }) => intent),
  "a king": (view) => view.creatures.some(({ king }) => king),
  "an unseen pursuer": (view) => view.pursuers.length > 0 && view.creatures.length === 0,
  "an unseen hunter": (view) => view.hunted && view.creatures.length === 0,
  "a king below, and a runestone": (view) => view.kingBelow && view.runestone,
  "a tomb": (view) => view.tombs.length > 0,
  "a mimic": (view) => view.items.some(({ description }) => description.endsWith("breathing.")),
  "a condition": (view) => Object.keys(view.player.conditions).length > 0,
  "a rune's move": (view) => view.moves.length > 0,
  treasure: (view) => view.stake > view.player.xp,
  "the climb": (view) => view.climbTurns > 0 && view.stepsToExit !== null,
};

function expectAgreement(run, frame) {
  expect(JSON.stringify(run.frame)).toBe(JSON.stringify(frame));
}

/** With one creature in sight and none that hunts unseen, nothing hidden has a say in the blow. */
function isLoneAttack({ creatures: [foe, other], player }) {
  return !other && foe?.intent?.damage > 0 && marks(foe.intent, player) && foe.mood === "hunting";
}

function lossesTo({ id }, { events }) {
  const isBy = (event) =>
    event.attacker === id || (event.target === "player" && event.type === "harm");
  return events.filter(isBy).map(({ damage }) => damage);
}

test(
  "the roguelike's frames, of every hero and of many bots, oaths and depths",
  () => {
    const BOTS = ["glutton", "shade-diver", "runner", "stone-diver", "basher"];
    const unmet = new Set(Object.keys(SIGHTS));
    let landings = 0;
    for (const seed of seeds(30 * FUZZ)) {
      const depth = inTurn([1, 1, 3, 7, 1, 11, 39], seed);
      const options = {
        seed,
        depth,
        hero: inTurn(Object.keys(HEROES), seed),
        oaths: inTurn([0, 0, 4, 10], seed),
      };
      for (const { run, frame } of momentsOf(
        "rogue",
        options,
        `${inTurn(BOTS, seed)}:${depth + 4}`,
        1500,
      )) {
        const isFirst =
          [...unmet].filter((name) => SIGHTS[name](frame.view) && unmet.delete(name)).length > 0;
        if (isFirst || frame.turn % 10 === 0 || isLoneAttack(frame.view)) {
          const imagined = imagine(frame, frame.turn);
          expectAgreement(imagined, frame);
          if (isLoneAttack(frame.view)) {
            const [foe] = frame.view.creatures;
            expect(lossesTo(foe, imagined.send("wait"))).toEqual(
              lossesTo(foe, run.clone().send("wait")),
            );
            landings++;
          }
        }
      }
    }
    expect([...unmet]).toEqual([]);
    expect(landings).toBeGreaterThan(20);
  },
  TIME_LIMIT,
);

test(
  "the frames of games with jumbled content, whose views a saved state gives again",
  () => {
    for (const number of seeds(12 * FUZZ)) {
      const { run, choose } = randomGame(number, { oaths: number % 11 });
      for (let count = 0; count < 200 && run.frame.status === "playing"; count++) {
        if (count % 10 === 0) {
          const imagined = imagine(run.frame, count, run.setup);
          const state = stateOf(imagined);
          const world = { setup: imagined.setup, state, cache: rogue.createCache(state) };
          expect(JSON.stringify(rogue.view(world))).toBe(JSON.stringify(run.frame.view));
          expect(rogue.commands(world)).toEqual(run.frame.commands);
        }
        run.send(choose());
      }
    }
  },
  TIME_LIMIT,
);

test(
  "the frames of every trial",
  () => {
    for (const seed of seeds(FUZZ)) {
      for (const trialName of Object.keys(TRIALS)) {
        for (const { frame } of momentsOf("rogue", { seed, trialName }, "random", 25)) {
          expectAgreement(imagine(frame, frame.turn), frame);
        }
      }
    }
  },
  TIME_LIMIT,
);

test(
  "Dungeon of Doom's frames: the map can be won, and each hunter could have got to where it is",
  () => {
    const large = { size: { width: 150, height: 90 }, gold: 20 };
    const maps = [
      ...MAP_NAMES.map((mapName) => ({ mapName })),
      { map: fileLinesOf(generateMap("large", large)).join("\n") },
    ];
    for (const seed of seeds(30 * FUZZ)) {
      const rules = {
        hunter: inTurn(HUNTER_KINDS, seed),
        hunters: inTurn([1, 3, 1, 0, 12, 1, 2], seed),
        lantern: seed % 4 === 0,
      };
      const bot = seed % 7 === 1 ? "random" : "explorer";
      for (const { frame } of momentsOf(
        "doom",
        { seed, ...rules, ...inTurn(maps, seed) },
        bot,
        300,
      )) {
        if (frame.turn % 3 > 0) {
          continue;
        }
        const run = imagineDoom(frame, frame.turn);
        expectAgreement(run, frame);
        const { player, hunters, sightings, gold } = stateOf(run);
        const regions = regionsOf(run.setup.content.rows);
        const home = regions.regionOf(regions.grid.tileAt(player.at.x, player.at.y));
        expect(regions.isWinnable(home, run.setup.content.win - gold)).toBe(true);
        expect(player.steps.length).toBeLessThanOrEqual(frame.turn);
        sightings.forEach(({ x, y, turn }, index) => {
          const { at } = hunters[index];
          expect(Math.abs(at.x - x) + Math.abs(at.y - y)).toBeLessThanOrEqual(frame.turn - turn);
        });
      }
    }
  },
  TIME_LIMIT,
);
