// How often the rows that content files add were met, used or fatal.
import type { Frame } from "../../engine/game.js";
import type { Encounter, Encounters } from "../content/encounters.js";
import type { AddedRow } from "../content/fields.js";
import type { AddedThing } from "./results.js";

/** What came of each row in one game, by its place in the list of added rows. */
export type Sightings = readonly (readonly [number, readonly Encounter[]])[];

/** Watches one game after another. */
export class Lookout {
  readonly #encounters: Encounters | undefined;
  readonly #places = new Map<string, Map<string, number>>();
  readonly #sightings = new Map<number, Set<Encounter>>();

  constructor(encounters: Encounters | undefined, added: readonly AddedRow[]) {
    this.#encounters = encounters;
    added.forEach(({ table, id }, index) => {
      this.#places.set(table, (this.#places.get(table) ?? new Map()).set(id, index));
    });
  }

  watch(frame: Frame): void {
    this.#encounters?.scan(frame, (table, id, how) => {
      const index = this.#places.get(table)?.get(id);
      if (index !== undefined) {
        this.#sightings.set(index, (this.#sightings.get(index) ?? new Set(["met"])).add(how));
      }
    });
  }

  /** Those since it was last asked. */
  takeSightings(): Sightings {
    const sightings = [...this.#sightings].map(([index, how]) => [index, [...how]] as const);
    this.#sightings.clear();
    return sightings;
  }
}

/** One bot's sightings, counted in games. */
export class AddedStats {
  readonly #things: (AddedRow & Record<Encounter, number | null>)[];

  constructor(encounters: Encounters | undefined, added: readonly AddedRow[]) {
    this.#things = added.map((row) => {
      const start = (how: Encounter): number | null => {
        return encounters?.tables[row.table]?.includes(how) ? 0 : null;
      };
      return { ...row, met: 0, used: start("used"), fatal: start("fatal") };
    });
  }

  add(sightings: Sightings): void {
    for (const [index, encounters] of sightings) {
      const thing = this.#things[index];
      for (const how of encounters) {
        if (thing) {
          thing[how] = (thing[how] ?? 0) + 1;
        }
      }
    }
  }

  get results(): AddedThing[] {
    return this.#things.map((thing) => ({ ...thing, met: thing.met ?? 0 }));
  }
}
