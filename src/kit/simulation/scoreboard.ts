import { BotStats } from "./bot-stats.js";
import type { GameOutcome } from "./game.js";
import { roundsIn, type Scenario, type SimulationPlan } from "./plan.js";
import type { BotResults, MapResults, Results, RoundId } from "./results.js";

/** `stats` has one for each contestant. */
interface Totals {
  games: number;
  readonly stats: readonly BotStats[];
}

/** Every contestant's games, counted in all and map by map. */
export class Scoreboard {
  readonly #plan: SimulationPlan;
  readonly #overall: Totals;
  readonly #byMap = new Map<NonNullable<Scenario["map"]>, Totals>();

  constructor(plan: SimulationPlan) {
    this.#plan = plan;
    this.#overall = this.#newTotals();
  }

  get rounds(): number {
    return this.#overall.games;
  }

  add({ map }: Scenario, where: RoundId, outcomes: GameOutcome[]): void {
    const all = [this.#overall];
    if (map) {
      const totals = this.#byMap.get(map) ?? this.#newTotals();
      this.#byMap.set(map, totals);
      all.push(totals);
    }
    for (const totals of all) {
      totals.games++;
      outcomes.forEach((outcome, index) => {
        totals.stats[index]?.add(where, outcome, outcomes[0] ?? outcome);
      });
    }
  }

  results(seconds: number): Results {
    const [{ recipe, map }] = this.#plan.scenarios;
    const maps = [...this.#byMap].map(([{ file, name }, totals]): MapResults => {
      return { file, name, games: totals.games, results: resultsOn(totals) };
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

  #newTotals(): Totals {
    const { contestants } = this.#plan;
    const stats = contestants.map(({ name }, index) => {
      return new BotStats(name, index === 0 ? undefined : contestants[0]?.name);
    });
    return { games: 0, stats };
  }
}

function resultsOn(totals: Totals): BotResults[] {
  return totals.stats.map((bot) => bot.results);
}
