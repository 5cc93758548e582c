// The Barrow as barrow/Rogue-v1.
import type { Frame } from "../../../engine/game.js";
import { type Point, stepsApart } from "../../../engine/grid.js";
import type { GameArrays } from "../../../kit/gym/block.js";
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
import { GridWriter, gridArrays, KnownTerrain } from "./grids.js";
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

function createEncoder(arrays: GameArrays, { crop, wholeMap }: Framing): Encoder<Rogue> {
  const mask = arrays.uint8(ACTION_MASK);
  const reach = (crop - 1) / 2;
  const actions = new Actions();
  const known = new KnownTerrain();
  const near = new GridWriter(arrays, "crop_", crop, crop);
  const whole = wholeMap ? new GridWriter(arrays, "map_", GRID.width, GRID.height) : undefined;
  const player = new TableWriter(PLAYER, arrays);
  const creatures = new TableWriter(CREATURE, arrays);
  const items = new TableWriter(ITEM, arrays);
  const tombs = new TableWriter(TOMB, arrays);
  const pack = new TableWriter(PACK, arrays);
  const runes = new TableWriter(RUNE, arrays);
  const offers = new TableWriter(OFFER, arrays);
  const previews = new TableWriter(PREVIEW, arrays);
  let last: RogueView | undefined;

  function observe(frame: Frame<Rogue>): void {
    const { view } = frame;
    const { x, y } = view.player;
    const hasMoved = x !== last?.player.x || y !== last.player.y;
    actions.follow(view);
    actions.writeMask(frame, mask);
    known.follow(view.map);
    near.write(view, known, x - reach, y - reach);
    whole?.write(view, known, 0, 0);
    player.write([frame], known);
    creatures.write(creaturesOf(view), view);
    previews.write(previewsOf(view, actions), view);
    if (hasMoved || view.items !== last?.items) {
      items.write(nearestFirst(view.items, view.player), view);
    }
    if (hasMoved || view.tombs !== last?.tombs) {
      tombs.write(nearestFirst(view.tombs, view.player), view);
    }
    if (view.inventory !== last?.inventory) {
      pack.write(actions.pack, view);
    }
    if (view.runes !== last?.runes) {
      runes.write(actions.runes, view);
    }
    if (view.runestone !== last?.runestone) {
      offers.write(actions.offers, view);
    }
    last = view;
  }

  return {
    observe,
    commandOf: (action) => actions.commandOf(action),
    actionOf: (command) => actions.actionOf(command),
  };
}

/** Those in sight, and then the guards that lie in tombs. */
function creaturesOf({ creatures, tombs, player }: RogueView): readonly CreatureView[] {
  const seen = nearestFirst(creatures, player);
  if (tombs.length === 0) {
    return seen;
  }
  const guards = tombs.flatMap((tomb) => tomb.guards);
  return [...seen, ...nearestFirst(guards, player)];
}

function previewsOf({ moves }: RogueView, actions: Actions): Preview[] {
  const previews: Preview[] = [];
  for (const move of moves) {
    const action = actions.actionOf(move.command);
    if (action !== undefined) {
      previews.push({ action, move });
    }
  }
  return previews;
}

function nearestFirst<Thing extends Point>(
  things: readonly Thing[],
  player: Point,
): readonly Thing[] {
  if (things.length < 2) {
    return things;
  }
  return [...things].sort((a, b) => stepsApart(a, player) - stepsApart(b, player));
}
