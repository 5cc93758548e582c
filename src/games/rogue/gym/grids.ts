// The map as layers of ids: a crop around the player, and the whole level if that is asked for.
import type { Point } from "../../../engine/grid.js";
import type { GameArrays } from "../../../kit/gym/block.js";
import type { Framing, ObservedArray } from "../../../kit/gym/encoding.js";
import { GRID } from "../frame/terrain.js";
import type { CreatureView, RogueView } from "../frame/view.js";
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

/** One game's layers, of any rectangle of the level. */
export class GridWriter {
  readonly #width: number;
  readonly #height: number;
  readonly #terrain: Uint8Array;
  readonly #visible: Uint8Array;
  readonly #creature: Uint8Array;
  readonly #mood: Uint8Array;
  readonly #item: Uint8Array;
  readonly #mark: Uint8Array;
  #left = 0;
  #top = 0;
  #view: RogueView | undefined;

  constructor(arrays: GameArrays, prefix: "crop_" | "map_", width: number, height: number) {
    this.#width = width;
    this.#height = height;
    this.#terrain = arrays.uint8(`${prefix}terrain`);
    this.#visible = arrays.uint8(`${prefix}visible`);
    this.#creature = arrays.uint8(`${prefix}creature`);
    this.#mood = arrays.uint8(`${prefix}mood`);
    this.#item = arrays.uint8(`${prefix}item`);
    this.#mark = arrays.uint8(`${prefix}mark`);
  }

  /** Frames share what has not changed, so most layers are left as they are on most steps. */
  write(view: RogueView, known: KnownTerrain, left: number, top: number): void {
    const last = left === this.#left && top === this.#top ? this.#view : undefined;
    const before = this.#view;
    this.#left = left;
    this.#top = top;
    this.#view = view;
    if (view.map !== last?.map) {
      this.#writeTerrain(known.ids);
    }
    if (view.visible !== last?.visible) {
      this.#writeVisible(view.visible);
    }
    if (view.items !== last?.items) {
      this.#writeItems(view);
    }
    if (before && hasCreatures(before)) {
      this.#creature.fill(0);
      this.#mood.fill(0);
      this.#mark.fill(0);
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
    terrain.fill(0);
    for (let y = Math.max(0, top); y < endY; y++) {
      const from = y * GRID.width;
      const to = (y - top) * width - left;
      for (let x = firstX; x < endX; x++) {
        terrain[to + x] = ids[from + x] ?? 0;
      }
    }
  }

  #writeVisible(tiles: readonly number[]): void {
    this.#visible.fill(0);
    for (const tile of [...tiles]) {
      this.#put(this.#visible, GRID.x(tile), GRID.y(tile), 1);
    }
  }

  /** The last of a pile is on top, as on the screen. */
  #writeItems({ items }: RogueView): void {
    this.#item.fill(0);
    for (const { x, y, type } of [...items]) {
      this.#put(this.#item, x, y, ITEMS.idOf(type));
    }
  }

  #writeCreatures({ creatures, tombs }: RogueView): void {
    for (const { guards } of tombs) {
      for (const guard of guards) {
        this.#writeCreature(guard);
      }
    }
    for (const creature of creatures) {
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

  #put(layer: Uint8Array, x: number, y: number, id: number): void {
    const column = x - this.#left;
    const row = y - this.#top;
    if (column >= 0 && column < this.#width && row >= 0 && row < this.#height) {
      layer[row * this.#width + column] = id;
    }
  }
}

function hasCreatures({ creatures, tombs }: RogueView): boolean {
  return creatures.length > 0 || tombs.length > 0;
}
