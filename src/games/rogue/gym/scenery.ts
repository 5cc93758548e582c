import { unfrozen } from "../../../engine/freeze.js";
import type { Point } from "../../../engine/grid.js";
import { GRID } from "../frame/terrain.js";
import type { CreatureView, FloorItemView, RogueView } from "../frame/view.js";
import { isBreathing } from "../play/sightings.js";
import { TERRAIN, TERRAIN_IDS } from "./vocabulary.js";

const LANDMARKS = ["up", "down", "shrine", "runestone"] as const;

export interface Landmark extends Point {
  readonly type: string;
}

/** By terrain id. */
const IS_LANDMARK = new Uint8Array(TERRAIN.size);
for (const name of LANDMARKS) {
  IS_LANDMARK[TERRAIN.idOf(name)] = 1;
}

/** An item on the floor. Views of items come in many shapes, and V8 reads one shape far faster. */
export type Find = Required<Pick<FloorItemView, "x" | "y" | "type" | "kind">> & {
  readonly [Key in OptionalFact]: FloorItemView[Key];
} & { readonly isBreathing: boolean };

type OptionalFact =
  "attack" | "defense" | "heals" | "traits" | "effect" | "curse" | "worth" | "price" | "wrath";

function findOf(item: FloorItemView): Find {
  const { x, y, type, kind, attack, defense, heals, traits, effect, curse, worth, price, wrath } =
    item;
  return {
    x,
    y,
    type,
    kind,
    attack,
    defense,
    heals,
    traits,
    effect,
    curse,
    worth,
    price,
    wrath,
    isBreathing: isBreathing(item),
  };
}

/** What lies still on a level, in the form that is quickest to write. Only what has changed is read again. */
export class Scenery {
  /** As ids, by tile. */
  readonly terrain = new Uint8Array(GRID.size);
  readonly terrainView = new DataView(this.terrain.buffer);
  /** In the order of `LANDMARKS`, with a gap for each that is not known. */
  landmarks: readonly (Landmark | undefined)[] = [];
  items: readonly Find[] = [];
  /** Those that lie in tombs. */
  guards: readonly CreatureView[] = [];

  /** `last` is the view that it was given before. */
  follow(view: RogueView, last: RogueView | undefined): void {
    if (view.map !== last?.map) {
      this.#readMap(view.map, last?.map ?? []);
    }
    if (view.items !== last?.items) {
      this.items = unfrozen(view.items).map(findOf);
    }
    if (view.tombs !== last?.tombs) {
      this.guards = view.tombs.flatMap(({ guards }) => guards);
    }
  }

  #readMap(map: readonly string[], old: readonly string[]): void {
    let hasMoved = false;
    for (let y = 0; y < GRID.height; y++) {
      if (map[y] !== old[y]) {
        hasMoved = this.#readRow(y, map[y] ?? "") || hasMoved;
      }
    }
    if (hasMoved) {
      this.landmarks = LANDMARKS.map((type) => {
        const tile = this.terrain.indexOf(TERRAIN.idOf(type));
        return tile < 0 ? undefined : { type, x: GRID.x(tile), y: GRID.y(tile) };
      });
    }
  }

  /** Tells whether a landmark has come or gone. */
  #readRow(y: number, row: string): boolean {
    const ids = this.terrain;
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
