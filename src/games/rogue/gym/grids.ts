// The map as layers of ids: a crop around the player, and the whole level if that is asked for.
import { unfrozen } from "../../../engine/freeze.js";
import type { Size } from "../../../engine/grid.js";
import type { Block } from "../../../kit/gym/block.js";
import type { Framing, ObservedArray } from "../../../kit/gym/encoding.js";
import { GRID } from "../frame/terrain.js";
import type { CreatureView, RogueView } from "../frame/view.js";
import type { Find, Scenery } from "./scenery.js";
import { CREATURES, INTENTS, ITEMS, MOODS, TERRAIN } from "./vocabulary.js";

const LAYERS = [
  { name: "terrain", vocabulary: TERRAIN },
  { name: "visible" },
  { name: "creature", vocabulary: CREATURES },
  { name: "mood", vocabulary: MOODS },
  { name: "item", vocabulary: ITEMS },
  { name: "mark", vocabulary: INTENTS },
];

export function gridArrays({ crop, wholeMap }: Framing): ObservedArray[] {
  const layers = (prefix: string, shape: number[]): ObservedArray[] => {
    return LAYERS.map((layer) => ({ ...layer, name: prefix + layer.name, type: "uint8", shape }));
  };
  const whole = wholeMap ? layers("map_", [GRID.height, GRID.width]) : [];
  return [...layers("crop_", [crop, crop]), ...whole];
}

/** Only a guard that has not risen has no id. */
export function moodOf(creature: CreatureView): string {
  return creature.id === 0 ? "buried" : creature.mood;
}

/** The layers of any rectangle of the level, for all the games of a block. */
export class GridWriter {
  readonly #width: number;
  readonly #height: number;
  readonly #terrain: Uint8Array;
  readonly #terrainView: DataView;
  readonly #visible: Uint8Array;
  readonly #creature: Uint8Array;
  readonly #mood: Uint8Array;
  readonly #item: Uint8Array;
  readonly #mark: Uint8Array;
  // Of the game in hand: where its part of each layer starts, and its rectangle's corner.
  #start = 0;
  #left = 0;
  #top = 0;

  constructor(block: Block, prefix: "crop_" | "map_", { width, height }: Size) {
    this.#width = width;
    this.#height = height;
    this.#terrain = block.uint8(`${prefix}terrain`);
    this.#terrainView = new DataView(this.#terrain.buffer, this.#terrain.byteOffset);
    this.#visible = block.uint8(`${prefix}visible`);
    this.#creature = block.uint8(`${prefix}creature`);
    this.#mood = block.uint8(`${prefix}mood`);
    this.#item = block.uint8(`${prefix}item`);
    this.#mark = block.uint8(`${prefix}mark`);
  }

  turnTo(game: number, left: number, top: number): void {
    this.#start = game * this.#width * this.#height;
    this.#left = left;
    this.#top = top;
  }

  /** `last` is the view that was written before. Frames share what has not changed, and that is left alone. */
  write(view: RogueView, scenery: Scenery, last: RogueView | undefined, hasMoved: boolean): void {
    if (hasMoved || view.map !== last?.map) {
      this.#writeTerrain(scenery.terrainView);
    }
    if (hasMoved || view.visible !== last?.visible) {
      this.#writeVisible(view.visible);
    }
    if (view.items !== last?.items || (hasMoved && scenery.items.length > 0)) {
      this.#writeItems(scenery.items);
    }
    if (!hasMoved && view.creatures === last?.creatures && view.tombs === last.tombs) {
      return;
    }
    if (last && hasCreatures(last)) {
      this.#clear(this.#creature);
      this.#clear(this.#mood);
      this.#clear(this.#mark);
    }
    if (hasCreatures(view)) {
      this.#writeCreatures(view, scenery);
    }
  }

  /** Four tiles at a time. */
  #writeTerrain(ids: DataView): void {
    const terrain = this.#terrainView;
    const left = this.#left;
    const top = this.#top;
    const firstX = Math.max(0, left);
    const length = Math.min(GRID.width, left + this.#width) - firstX;
    const endY = Math.min(GRID.height, top + this.#height);
    this.#clear(this.#terrain);
    for (let y = Math.max(0, top); y < endY; y++) {
      const from = y * GRID.width + firstX;
      const to = this.#start + (y - top) * this.#width + firstX - left;
      let x = 0;
      for (; x + 4 <= length; x += 4) {
        terrain.setInt32(to + x, ids.getInt32(from + x, true), true);
      }
      for (; x < length; x++) {
        terrain.setUint8(to + x, ids.getUint8(from + x));
      }
    }
  }

  /** They are in ascending order, so their rows are found without a division. */
  #writeVisible(tiles: readonly number[]): void {
    const visible = this.#visible;
    let y = 0;
    let rowStart = 0;
    this.#clear(visible);
    for (const tile of unfrozen(tiles)) {
      for (; tile >= rowStart + GRID.width; rowStart += GRID.width) {
        y++;
      }
      this.#put(visible, tile - rowStart, y, 1);
    }
  }

  /** The last of a pile is on top, as on the screen. */
  #writeItems(items: readonly Find[]): void {
    this.#clear(this.#item);
    for (const { x, y, type } of items) {
      this.#put(this.#item, x, y, ITEMS.idOf(type));
    }
  }

  #writeCreatures(view: RogueView, { guards }: Scenery): void {
    for (const guard of guards) {
      this.#writeCreature(guard);
    }
    for (const creature of unfrozen(view.creatures)) {
      this.#writeCreature(creature);
    }
  }

  #writeCreature(creature: CreatureView): void {
    const { x, y, type, intent } = creature;
    this.#put(this.#creature, x, y, CREATURES.idOf(type));
    this.#put(this.#mood, x, y, MOODS.idOf(moodOf(creature)));
    for (const tile of intent?.tiles ?? []) {
      this.#put(this.#mark, tile.x, tile.y, INTENTS.idOf(intent?.type));
    }
  }

  #clear(layer: Uint8Array): void {
    layer.fill(0, this.#start, this.#start + this.#width * this.#height);
  }

  #put(layer: Uint8Array, x: number, y: number, id: number): void {
    const column = x - this.#left;
    const row = y - this.#top;
    if (column >= 0 && column < this.#width && row >= 0 && row < this.#height) {
      layer[this.#start + row * this.#width + column] = id;
    }
  }
}

function hasCreatures({ creatures, tombs }: RogueView): boolean {
  return creatures.length > 0 || tombs.length > 0;
}
