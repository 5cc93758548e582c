// A whole game that agrees with a frame. Unlike the forecast's world, it has the real content and can be played to its end.
import { freeze } from "../../../../engine/freeze.js";
import type { Frame, Recipe, Setup } from "../../../../engine/game.js";
import { createStream, draw, roll, type Stream } from "../../../../engine/random.js";
import { DOWN_STAIRS, SNARE_TURNS, UP_STAIRS } from "../../frame/terrain.js";
import type { MoveView, RogueView } from "../../frame/view.js";
import type { Rogue } from "../../types.js";
import { createCache } from "../cache.js";
import { TRAIT_REGISTRY } from "../creatures/traits.js";
import { tilesOf } from "../forecast/world.js";
import { gearOf } from "../player.js";
import { wrathOfRest } from "../rest.js";
import { moveViews } from "../runes/view.js";
import type { Creature, RogueState } from "../state.js";
import type { RogueWorld } from "../world.js";
import { leaveLevels } from "./other-levels.js";
import { keepPromises } from "./promises.js";
import { placePursuers } from "./pursuers.js";
import { shownCreature, shownItem, shownPlayer, shownTomb } from "./shown.js";
import { imagineUnexplored } from "./unexplored.js";
import { placeUnseenFoes } from "./unseen-foes.js";

/** A creature is worth at most so many times the experience of the next level. */
const MOST_XP_SHARE = 10_000_000;

/** Throws a RangeError if the frame names something that the content lacks, or makes no sense. */
export function imagineWorld(
  recipe: Recipe<Rogue>,
  frame: Frame<Rogue>,
  givenSeed: string,
): { setup: Setup<Rogue>; state: RogueState } {
  const { view, turn } = frame;
  const { depth, deepest, style } = view;
  checkExperience(view);
  const random = createStream(givenSeed, "rogue imagined");
  const player = shownPlayer(recipe.content, view);
  const { seed, content } = keepPromises(recipe.content, view, givenSeed);
  const setup = freeze({ ...recipe, content, seed });
  const source = { random, content, depth, style, traits: TRAIT_REGISTRY };
  const known = tilesOf(view.map).slice();
  const { tiles, ...unseen } = imagineUnexplored(source, seed, view, known);
  const seen = view.creatures.map((creature) => shownCreature(source, frame, creature));
  const ids = [...view.creatures, ...frame.events].map((it) =>
    "id" in it ? Number(it.id) || 0 : 0,
  );
  const state: RogueState = {
    turn,
    status: "playing",
    score: 0,
    random: createStream(seed, "rogue play"),
    hero: view.hero.id,
    oaths: Object.freeze(view.oaths.map(({ id }) => id)),
    player,
    level: {
      depth,
      style,
      tiles,
      known,
      up: tiles.indexOf(UP_STAIRS),
      down: tiles.indexOf(DOWN_STAIRS),
      // A frame does not tell in which order they act.
      creatures: [...view.creatures.map(() => draw(random, seen)), ...unseen.creatures],
      items: [...view.items.map((item) => shownItem(source, item)), ...unseen.items],
      tombs: unseen.tombs,
      risen: 0,
      gloating: view.gloating,
      stepsAbove: null,
    },
    levelsLeft: {},
    deepest,
    stirred: 0,
    climbTurns: view.climbTurns,
    creaturesSeen: Math.max(player.kills, ...ids),
    pursuits: [],
    heralded: view.kingBelow || depth < deepest ? deepest + 1 : 0,
  };

  // The rest takes the rules' own word for what is lit, how far it is, and what the gear does.
  const world = { setup, state, cache: createCache(state) };
  const tombs = view.tombs.map((tomb) => shownTomb(world, source, frame, tomb));
  state.level.tombs = [...tombs, ...unseen.tombs];
  stirToWrath(world, view, random);
  leaveLevels(world, view);
  placePursuers(world, source, frame);
  placeUnseenFoes(world, source, view);
  for (const creature of state.level.creatures) {
    fitDaze(world, view, creature);
  }
  return { setup, state };
}

/** A turn that brought a million levels would never end. */
function checkExperience({ player, creatures, tombs }: RogueView): void {
  const foes = [...creatures, ...tombs.flatMap(({ guards }) => guards)];
  if (
    player.xp >= player.nextLevelXp ||
    foes.some(({ xp }) => xp > MOST_XP_SHARE * player.nextLevelXp)
  ) {
    throw new RangeError("its experience is out of all proportion");
  }
}

/** Where a turn counts as several, the view rounds the time that is left. */
function stirToWrath(world: RogueWorld, view: RogueView, random: Stream): void {
  const { state } = world;
  const { turns } = world.setup.content.waking;
  const rate = gearOf(world).hooks.timeRate;
  const due = (view.wrath - view.deepest + 1) * turns - state.turn;
  const first = roll(random, 0, rate - 1);
  for (let tries = 0; tries < rate; tries++) {
    const left = view.turnsToWrath * rate - ((first + tries) % rate);
    state.stirred = due - Math.min(turns, left);
    if (wrathOfRest(world) === view.restWrath) {
      return;
    }
  }
}

/** A rune's preview tells whether it would daze a creature for longer than it is dazed already. */
function fitDaze(world: RogueWorld, view: RogueView, creature: Creature): void {
  const dazesIn = (moves: readonly MoveView[]): string => {
    return moves.map(({ hits }) => hits.find(({ id }) => id === creature.id)?.dazed).join();
  };
  const fits = (): boolean => {
    world.cache.moves = null;
    return dazesIn(moveViews(world)) === dazesIn(view.moves);
  };
  if (creature.dazed === 0 || creature.id === 0 || view.moves.length === 0) {
    return;
  }
  const guessed = creature.dazed;
  for (let turns = 1; turns <= SNARE_TURNS; turns++) {
    if (fits()) {
      return;
    }
    creature.dazed = turns;
  }
  creature.dazed = guessed;
}
