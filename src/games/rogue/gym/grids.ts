// The map as layers of ids: a crop around the player, and the whole level if that is asked for.
import { unfrozen } from "../../../engine/freeze.js";
import type { Point, Size } from "../../../engine/grid.js";
import type { Block } from "../../../kit/gym/block.js";
import type { Framing, ObservedArray } from "../../../kit/gym/encoding.js";
import { GRID } from "../frame/terrain.js";
import type { CreatureView, FloorItemView, RogueView } from "../frame/view.js";
import { CREATURES, INTENTS, ITEMS, MOODS, TERRAIN, TERRAIN_IDS } from "./vocabulary.js";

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

const LANDMARKS = ["up", "down", "shrine", "runestone"] as const;

export type Landmark = (typeof LANDMARKS)[number];

/** By terrain id. */
const IS_LANDMARK = new Uint8Array(TERRAIN.size);
for (const name of LANDMARKS) {
  IS_LANDMARK[TERRAIN.idOf(name)] = 1;
}

/** `view.map` as ids. Only the rows that have changed are read again. */
export class KnownTerrain {
  readonly ids = new Uint8Array(GRID.size);
  /** Where each is, once it is known. */
  readonly landmarks: Record<Landmark, Point | undefined> = {
    up: undefined,
    down: undefined,
    shrine: undefined,
    runestone: undefined,
  };
  #map: readonly string[] = [];

  follow(map: readonly string[]): void {
    if (map === this.#map) {
      return;
    }
    let hasMoved = false;
    for (let y = 0; y < GRID.height; y++) {
      if (map[y] !== this.#map[y]) {
        hasMoved = this.#readRow(y, map[y] ?? "") || hasMoved;
      }
    }
    this.#map = map;
    for (const name of hasMoved ? LANDMARKS : []) {
      const tile = this.ids.indexOf(TERRAIN.idOf(name));
      this.landmarks[name] = tile < 0 ? undefined : GRID.pointOf(tile);
    }
  }

  /** Tells whether a landmark has come or gone. */
  #readRow(y: number, row: string): boolean {
    const { ids } = this;
    let hasMoved = false;
    for (let x = 0, tile = y * GRID.width; x < GRID.width; x++, tile++) {
      const id = TERRAIN_IDS[row.charCodeAt(x)] ?? 0;
      const old = ids[tile] ?? 0;
      if (id !== old) {
        ids[tile] = id;
        hasMoved ||= IS_LANDMARK[id] === 1 || IS_LANDMARK[old] === 1;
      }
    }
    return hasMoved;
  }
}

/** The layers of any rectangle of the level, for all the games of a block. */
export class GridWriter {
  readonly #width: number;
  readonly #height: number;
  readonly #terrain: Uint8Array;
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
  write(
    view: RogueView,
    known: KnownTerrain,
    last: RogueView | undefined,
    hasMoved: boolean,
  ): void {
    if (hasMoved || view.map !== last?.map) {
      this.#writeTerrain(known.ids);
    }
    if (hasMoved || view.visible !== last?.visible) {
      this.#writeVisible(view.visible);
    }
    if (view.items !== last?.items || (hasMoved && view.items.length > 0)) {
      this.#writeItems(view.items);
    }
    if (last && hasCreatures(last)) {
      this.#clear(this.#creature);
      this.#clear(this.#mood);
      this.#clear(this.#mark);
    }
    if (hasCreatures(view)) {
      this.#writeCreatures(view);
    }
  }

  #writeTerrain(ids: Uint8Array): void {
    const terrain = this.#terrain;
    const left = this.#left;
    const top = this.#top;
    const width = this.#width;
    const firstX = Math.max(0, left);
    const endX = Math.min(GRID.width, left + width);
    const endY = Math.min(GRID.height, top + this.#height);
    this.#clear(terrain);
    for (let y = Math.max(0, top); y < endY; y++) {
      const from = y * GRID.width;
      const to = this.#start + (y - top) * width - left;
      for (let x = firstX; x < endX; x++) {
        terrain[to + x] = ids[from + x] ?? 0;
      }
    }
  }

  #writeVisible(tiles: readonly number[]): void {
    this.#clear(this.#visible);
    for (const tile of unfrozen(tiles)) {
      this.#put(this.#visible, GRID.x(tile), GRID.y(tile), 1);
    }
  }

  /** The last of a pile is on top, as on the screen. */
  #writeItems(items: readonly FloorItemView[]): void {
    this.#clear(this.#item);
    for (const { x, y, type } of unfrozen(items)) {
      this.#put(this.#item, x, y, ITEMS.idOf(type));
    }
  }

  #writeCreatures(view: RogueView): void {
    for (const guard of guardsIn(view)) {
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

export function guardsIn({ tombs }: RogueView): CreatureView[] {
  const guards: CreatureView[] = [];
  for (const tomb of unfrozen(tombs)) {
    guards.push(...tomb.guards);
  }
  return guards;
}

function hasCreatures({ creatures, tombs }: RogueView): boolean {
  return creatures.length > 0 || tombs.length > 0;
}
