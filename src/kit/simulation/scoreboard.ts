import type { Outcome } from "./game.js";
import { type Plan, roundsIn, type Scenario } from "./plan.js";
import type { BotResults, MapResults, Results, Where } from "./results.js";
import { Tally } from "./tally.js";

/** A tally for each contestant. */
interface Sheet {
  games: number;
  readonly tallies: readonly Tally[];
}

/** Every contestant's games, counted in all and map by map. */
export class Scoreboard {
  readonly #plan: Plan;
  readonly #overall: Sheet;
  readonly #byMap = new Map<NonNullable<Scenario["map"]>, Sheet>();

  constructor(plan: Plan) {
    this.#plan = plan;
    this.#overall = this.#newSheet();
  }

  get rounds(): number {
    return this.#overall.games;
  }

  add({ map }: Scenario, where: Where, outcomes: Outcome[]): void {
    const sheets = [this.#overall];
    if (map) {
      const sheet = this.#byMap.get(map) ?? this.#newSheet();
      this.#byMap.set(map, sheet);
      sheets.push(sheet);
    }
    for (const sheet of sheets) {
      sheet.games++;
      outcomes.forEach((outcome, index) => {
        sheet.tallies[index]?.add(where, outcome, outcomes[0] ?? outcome);
      });
    }
  }

  results(seconds: number): Results {
    const [{ recipe, map }] = this.#plan.scenarios;
    const maps = [...this.#byMap].map(([{ file, name }, sheet]): MapResults => {
      return { file, name, games: sheet.games, results: resultsOn(sheet) };
    });
    return {
      game: recipe.game,
      games: this.rounds,
      seed: this.#plan.firstSeed,
      seconds,
      interrupted: this.rounds < roundsIn(this.#plan),
      results: resultsOn(this.#overall),
      ...(map && { maps, brokenMaps: this.#plan.brokenMaps ?? [] }),
    };
  }

  #newSheet(): Sheet {
    const { contestants } = this.#plan;
    const tallies = contestants.map(({ name }, index) => {
      return new Tally(name, index === 0 ? undefined : contestants[0]?.name);
    });
    return { games: 0, tallies };
  }
}

function resultsOn(sheet: Sheet): BotResults[] {
  return sheet.tallies.map((tally) => tally.results);
}
