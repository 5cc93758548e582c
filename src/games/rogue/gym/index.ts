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
import { GRID } from "../frame/terrain.js";
import type { CreatureView, RogueView } from "../frame/view.js";
import type { Rogue } from "../types.js";
import { ACTIONS, Actions } from "./actions.js";
import { GridWriter, gridArrays, guardsIn, KnownTerrain } from "./grids.js";
import { denseReward } from "./reward.js";
import {
  CREATURE,
  ITEM,
  OFFER,
  PACK,
  PLAYER,
  PREVIEW,
  type Preview,
  RUNE,
  TOMB,
} from "./tables.js";

export const rogueEncoding: Encoding<Rogue> = {
  actions: ACTIONS,
  arrays: (framing) => [
    ...gridArrays(framing),
    ...arraysOf(PLAYER),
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
  readonly known: KnownTerrain;
  last: RogueView | undefined;
}

function createEncoder(block: Block, { crop, wholeMap }: Framing): Encoder<Rogue> {
  const masks = block.uint8(ACTION_MASK);
  const reach = (crop - 1) / 2;
  const near = new GridWriter(block, "crop_", { width: crop, height: crop });
  const whole = wholeMap ? new GridWriter(block, "map_", GRID) : undefined;
  const player = new TableWriter(PLAYER, block);
  const creatures = new TableWriter(CREATURE, block);
  const items = new TableWriter(ITEM, block);
  const tombs = new TableWriter(TOMB, block);
  const pack = new TableWriter(PACK, block);
  const runes = new TableWriter(RUNE, block);
  const offers = new TableWriter(OFFER, block);
  const previews = new TableWriter(PREVIEW, block);
  const memories: Memory[] = [];

  function memoryOf(game: number): Memory {
    memories[game] ??= { actions: new Actions(), known: new KnownTerrain(), last: undefined };
    return memories[game];
  }

  function observe(game: number, frame: Frame<Rogue>): void {
    const memory = memoryOf(game);
    const { actions, known, last } = memory;
    const { view } = frame;
    const { x, y } = view.player;
    const hasMoved = x !== last?.player.x || y !== last.player.y;
    memory.last = view;
    actions.follow(view);
    actions.writeMask(frame, masks, game * ACTIONS.length);
    known.follow(view.map);
    near.turnTo(game, x - reach, y - reach);
    near.write(view, known, last, hasMoved);
    whole?.turnTo(game, 0, 0);
    whole?.write(view, known, last, false);
    player.write(game, [frame], known);
    creatures.write(game, creaturesOf(view), view);
    previews.write(game, previewsOf(view, actions), view);
    if (hasMoved || view.items !== last?.items) {
      items.write(game, nearestFirst(view.items, view.player), view);
    }
    if (hasMoved || view.tombs !== last?.tombs) {
      tombs.write(game, nearestFirst(view.tombs, view.player), view);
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

/** Those in sight, and then the guards that lie in tombs. */
function creaturesOf(view: RogueView): readonly CreatureView[] {
  const creatures = nearestFirst(view.creatures, view.player);
  if (view.tombs.length > 0) {
    creatures.push(...nearestFirst(guardsIn(view), view.player));
  }
  return creatures;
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
function nearestFirst<Thing extends Point>(things: readonly Thing[], player: Point): Thing[] {
  const sorted: Thing[] = [];
  for (let index = 0; index < things.length; index++) {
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
