// The Barrow as barrow/Rogue-v1.
import { unfrozen } from "../../../engine/freeze.js";
import type { Frame } from "../../../engine/game.js";
import { type Point, stepsApart } from "../../../engine/grid.js";
import type { Block } from "../../../kit/gym/block.js";
import {
  ACTION_MASK,
  type Encoder,
  type Encoding,
  type Framing,
} from "../../../kit/gym/encoding.js";
import { arraysOf, TableWriter } from "../../../kit/gym/table.js";
import type { Condition } from "../frame/conditions.js";
import { GRID } from "../frame/terrain.js";
import type { CreatureView, RogueView } from "../frame/view.js";
import type { Rogue } from "../types.js";
import { ACTIONS, Actions } from "./actions.js";
import { GridWriter, gridArrays } from "./grids.js";
import { denseReward } from "./reward.js";
import { Scenery } from "./scenery.js";
import {
  CONDITION,
  CREATURE,
  GAME,
  ITEM,
  LANDMARK,
  OFFER,
  PACK,
  PLAYER,
  PREVIEW,
  type Preview,
  RUNE,
  TOMB,
} from "./tables.js";
import { CONDITIONS } from "./vocabulary.js";

export const rogueEncoding: Encoding<Rogue> = {
  actions: ACTIONS,
  arrays: (framing) => [
    ...gridArrays(framing),
    ...arraysOf(PLAYER),
    ...arraysOf(GAME),
    ...arraysOf(CONDITION),
    ...arraysOf(LANDMARK),
    ...arraysOf(CREATURE),
    ...arraysOf(ITEM),
    ...arraysOf(TOMB),
    ...arraysOf(PACK),
    ...arraysOf(RUNE),
    ...arraysOf(OFFER),
    ...arraysOf(PREVIEW),
  ],
  createEncoder,
  denseReward,
};

/** What is kept of one game from frame to frame. */
interface Memory {
  readonly actions: Actions;
  readonly scenery: Scenery;
  last: RogueView | undefined;
}

function createEncoder(block: Block, { crop, wholeMap }: Framing): Encoder<Rogue> {
  const masks = block.uint8(ACTION_MASK);
  const reach = (crop - 1) / 2;
  const near = new GridWriter(block, "crop_", { width: crop, height: crop });
  const whole = wholeMap ? new GridWriter(block, "map_", GRID) : undefined;
  const player = new TableWriter(PLAYER, block);
  const games = new TableWriter(GAME, block);
  const conditions = new TableWriter(CONDITION, block);
  const landmarks = new TableWriter(LANDMARK, block);
  const creatures = new TableWriter(CREATURE, block);
  const items = new TableWriter(ITEM, block);
  const tombs = new TableWriter(TOMB, block);
  const pack = new TableWriter(PACK, block);
  const runes = new TableWriter(RUNE, block);
  const offers = new TableWriter(OFFER, block);
  const previews = new TableWriter(PREVIEW, block);
  const memories: Memory[] = [];

  function memoryOf(game: number): Memory {
    memories[game] ??= { actions: new Actions(), scenery: new Scenery(), last: undefined };
    return memories[game];
  }

  function observe(game: number, frame: Frame<Rogue>): void {
    const memory = memoryOf(game);
    const { actions, scenery, last } = memory;
    const { view } = frame;
    const { x, y } = view.player;
    const hasMoved = x !== last?.player.x || y !== last.player.y;
    memory.last = view;
    actions.follow(view);
    actions.writeMask(frame, masks, game * ACTIONS.length);
    scenery.follow(view, last);
    near.turnTo(game, x - reach, y - reach);
    near.write(view, scenery, last, hasMoved);
    whole?.turnTo(game, 0, 0);
    whole?.write(view, scenery, last, false);
    player.write(game, [frame], view);
    // A guard's figures go by the player's hp too.
    if (
      view.creatures !== last?.creatures ||
      view.tombs !== last.tombs ||
      hasMoved ||
      view.player.hp !== last.player.hp
    ) {
      creatures.write(game, creaturesOf(view, scenery), view);
    }
    if (view.moves !== last?.moves) {
      previews.write(game, previewsOf(view, actions), view);
    }
    if (!isSameGame(view, last)) {
      games.write(game, [frame], view);
    }
    if (view.player.conditions !== last?.player.conditions) {
      conditions.write(game, conditionsOf(view), view);
    }
    if (hasMoved || view.map !== last?.map) {
      landmarks.write(game, scenery.landmarks, view);
    }
    if (hasMoved || view.items !== last?.items) {
      items.write(game, nearestFirst(scenery.items, view.player), view);
    }
    if (hasMoved || view.tombs !== last?.tombs) {
      tombs.write(game, nearestFirst(unfrozen(view.tombs), view.player), view);
    }
    if (view.inventory !== last?.inventory) {
      pack.write(game, actions.pack, view);
    }
    if (view.runes !== last?.runes) {
      runes.write(game, actions.runes, view);
    }
    if (view.runestone !== last?.runestone) {
      offers.write(game, actions.offers, view);
    }
  }

  return {
    observe,
    commandOf: (game, action) => memoryOf(game).actions.commandOf(action),
    actionOf: (game, command) => memoryOf(game).actions.actionOf(command),
  };
}

function isSameGame({ hero, oaths, style, trial }: RogueView, last?: RogueView): boolean {
  return (
    hero === last?.hero && oaths === last.oaths && style === last.style && !trial && !last.trial
  );
}

function conditionsOf({ player }: RogueView): (Condition | undefined)[] {
  const names = CONDITIONS.words.slice(2) as Condition[];
  return names.map((name) => (player.conditions[name] ? name : undefined));
}

/** Those in sight, and then the guards that lie in tombs. */
function creaturesOf(
  { creatures, player }: RogueView,
  { guards }: Scenery,
): readonly CreatureView[] {
  const buried = nearestFirst(guards, player);
  return creatures.length > 0 ? nearestFirst(unfrozen(creatures), player).concat(buried) : buried;
}

function previewsOf({ moves }: RogueView, actions: Actions): Preview[] {
  const previews: Preview[] = [];
  for (const move of unfrozen(moves)) {
    const action = actions.actionOf(move.command);
    if (action !== undefined) {
      previews.push({ action, move });
    }
  }
  return previews;
}

/** By insertion, since there are few, and V8's own sort is slow to start. */
function nearestFirst<Thing extends Point>(
  things: readonly Thing[],
  player: Point,
): readonly Thing[] {
  if (things.length < 2) {
    return things;
  }
  const sorted = [...things];
  for (let index = 1; index < things.length; index++) {
    const thing = things[index] as Thing;
    const steps = stepsApart(thing, player);
    let place = index;
    for (; place > 0 && stepsApart(sorted[place - 1] as Thing, player) > steps; place--) {
      sorted[place] = sorted[place - 1] as Thing;
    }
    sorted[place] = thing;
  }
  return sorted;
}
